"""What happened, as data. The rules emit it, history stores it, and `bot.wording` tells it to each reader."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import field, replace
from typing import ClassVar, NamedTuple

from bot.combat.model import Variant


class Who(NamedTuple):
    """A creature as it was at the time, so that the log still reads after it is renamed, revealed or gone."""

    id: str
    name: str
    character: bool
    hidden: bool


class Fact(Variant):
    """Anything that is put into words: an event, a part of one, or a line of the tracker."""


class Event(Fact):
    # Its children can only be told along with it, since it decides who reads them.
    encloses: ClassVar[bool] = False

    children: list["Event"] = field(default_factory=list, kw_only=True)  # what followed from it


def walk(events: Iterable[Event]) -> Iterator[Event]:
    """Each event, followed by its children."""
    for event in events:
        yield event
        yield from walk(event.children)


def flattened(events: Iterable[Event]) -> list[Event]:
    """In order, each apart from its children unless it encloses them."""
    flat: list[Event] = []
    for event in events:
        parted = event.children and not event.encloses
        flat += [replace(event, children=[]), *flattened(event.children)] if parted else [event]
    return flat


class EventLog:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self._open = self.events

    def emit(self, *events: Event) -> None:
        self._open += events

    @contextmanager
    def happening(self, event: Event) -> Iterator[None]:
        """Emits the event. What is emitted inside the block becomes its children."""
        self.emit(event)
        with self.collecting() as children:
            yield
        event.children = children

    @contextmanager
    def collecting(self) -> Iterator[list[Event]]:
        """What is emitted inside the block goes into the list that it gives, and nowhere else."""
        outer, self._open = self._open, []
        try:
            yield self._open
        finally:
            self._open = outer


def mentioned(value: object) -> Iterator[Who]:
    """Every creature in a fact, however deep."""
    if isinstance(value, Who):
        yield value
    elif isinstance(value, Fact | list):
        for part in vars(value).values() if isinstance(value, Fact) else value:
            yield from mentioned(part)
