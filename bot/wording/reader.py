"""What one reader may know, and the table of how each fact is worded."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import singledispatch
from inspect import signature
from itertools import pairwise
from string import Formatter

from bot.combat.effects import Title
from bot.combat.events import Event, Fact, Who
from bot.combat.events.effects import EffectGained
from bot.markup import code, escape, listing, plural


class _Unseen(Exception):
    """The words would name a creature that is hidden from this reader."""


@singledispatch
def words(fact: Fact | Title, reader: "Reader") -> str | list[str]:
    """Markdown: a line, a part of one, or several. Each kind of fact adds its own, with `@words.register`."""
    raise TypeError(f"{type(fact).__name__} has no wording")


@dataclass(frozen=True)
class Reader:
    numbers: bool  # may know monsters' numbers
    hidden: bool  # may know of hidden creatures

    def name(self, who: Who) -> str:
        """Whatever names a creature that is hidden from the reader is left out whole."""
        if who.hidden and not self.hidden:
            raise _Unseen
        return escape(who.name)

    def typed(self, who: Who) -> str:
        """The name for a command inside a code span, where nothing is escaped."""
        return self.name(who) and code(who.name).strip("`")

    def names(self, creatures: Iterable[Who]) -> str:
        return listing(map(self.name, creatures))

    def sees(self, who: Who) -> bool:
        return self.hidden or not who.hidden

    def knows(self, who: Who | None) -> bool:
        """Whether the reader may know this creature's numbers. Those of no one are open to all."""
        return who is None or who.character or self.numbers

    def secret(self, who: Who | None, text: str, otherwise: str = "") -> str:
        return text if self.knows(who) else otherwise

    def part(self, fact: Fact | Title) -> str:
        """For use inside other words."""
        text = words(fact, self)
        return text if isinstance(text, str) else "\n".join(text)

    def lines(self, facts: Iterable[Fact]) -> list[str]:
        """All that the reader may be told of these facts, and of what followed from them."""
        lines: list[str] = []
        for fact, following in pairwise([*facts, None]):
            if fact is None or _is_replaced_at_once(fact, following):
                continue
            try:
                text = words(fact, self)
            except _Unseen:
                text = ""
            lines += filter(None, [text] if isinstance(text, str) else text)
            if isinstance(fact, Event) and fact.children and not fact.encloses:
                lines += self.lines(fact.children)
        return lines


GM, PLAYER = Reader(numbers=True, hidden=True), Reader(numbers=False, hidden=False)


def _is_replaced_at_once(fact: Fact, following: Fact | None) -> bool:
    """As frightened 1 is by a critical result's frightened 2."""
    return (
        isinstance(fact, EffectGained)
        and isinstance(following, EffectGained)
        and (fact.who, fact.effect) == (following.who, following.replaced)
        and not fact.children
    )


def dotted(*parts: str) -> str:
    """Short facts on one line. An empty one takes its separator along."""
    return " · ".join(filter(None, parts))


def sentence(kind: type[Fact], template: str, *, secret: bool = False) -> None:
    """Words a kind of fact by a template of its fields: `{who} spends {count:action}.` gives `2 actions`.

    `{who:typed}` is the name for a command in a code span. With `secret`, the sentence is only for those who may know
    the numbers of its `who`.
    """
    sentences(kind, "stored_name", {kind.stored_name: template}, secret=secret)


def sentences(kind: type[Fact], field: str, templates: Mapping[str, str], *, secret: bool = False) -> None:
    """As `sentence`, with a template for each value of a field."""
    parsed = {value: list(Formatter().parse(template)) for value, template in templates.items()}
    named = {name for pieces in parsed.values() for _, name, _, _ in pieces if name}
    if unknown := named.difference(signature(kind).parameters):
        raise TypeError(f"{kind.__name__} has no {unknown}")

    def worded(fact: Fact, reader: Reader) -> str:
        if secret and not reader.knows(vars(fact)["who"]):
            return ""
        pieces = parsed[getattr(fact, field)]
        return "".join(
            text + (_value(getattr(fact, name), noun, reader) if name else "") for text, name, noun, _ in pieces
        )

    words.register(kind, worded)


def _value(value: object, noun: str | None, reader: Reader) -> str:
    if isinstance(value, Who):
        return reader.typed(value) if noun == "typed" else reader.name(value)
    if isinstance(value, Fact | Title):
        return reader.part(value)
    if isinstance(value, str):
        return escape(value)
    if isinstance(value, Sequence):
        return listing(_value(each, noun, reader) for each in value)
    return plural(value, noun) if noun and isinstance(value, int) else str(value)
