"""What every command is."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.app.context import CommandContext
from bot.combat.phrases.text import MAX_PHRASE
from bot.errors import Refusal
from bot.markup import printable


def clean(option: str, text: str) -> str:
    if len(text) > MAX_PHRASE:
        raise Refusal(f"`{option}` has {len(text):,} characters; the limit is {MAX_PHRASE:,}.")
    return printable(text).strip()


@dataclass(frozen=True)
class Command:
    """Its fields are its options, as typed. Most commands only define `run`."""

    named: ClassVar[dict[str, type["Command"]]] = {}
    setup: ClassVar[bool] = False  # it edits sheets, monsters or settings, and is not part of play
    needs_standing: ClassVar[bool] = False  # it is a creature's deed, and cannot stand if they turn out to have fallen
    repeatable: ClassVar[bool] = True  # its options are all that it takes to run it again

    def __init_subclass__(cls) -> None:
        Command.named[cls.__name__] = cls

    def cleaned(self) -> Self:
        return replace(self, **{name: clean(name, text) for name, text in vars(self).items() if isinstance(text, str)})

    async def run(self, context: CommandContext) -> None:
        """Edits the seat's scene and records. An exception throws the edits away."""
        raise NotImplementedError


def joined(*phrases: str, by: str = ", ") -> str:
    return by.join(filter(None, phrases))
