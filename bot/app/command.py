"""What every command is."""

from dataclasses import replace
from typing import ClassVar, Self

from bot.app.context import CommandContext
from bot.combat.model import Variant
from bot.combat.phrases.text import MAX_PHRASE
from bot.errors import Refusal
from bot.markup import printable


def clean(option: str, text: str) -> str:
    if len(text) > MAX_PHRASE:
        raise Refusal(f"`{option}` has {len(text):,} characters; the limit is {MAX_PHRASE:,}.")
    return printable(text).strip()


class Command(Variant):
    """Its fields are its options, as typed. With a stored name, they are all that it takes to run it again."""

    setup: ClassVar[bool] = False  # it edits sheets, monsters or settings, and is not part of play
    needs_standing: ClassVar[bool] = False  # a creature does it, so it cannot stand if they turn out to have fallen
    passes_turn: ClassVar[bool] = False
    # It moves turns or places. What the rules then do to anyone in the fight is not the caller's doing.
    runs_the_fight: ClassVar[bool] = False

    def cleaned(self) -> Self:
        typed = {name: text for name, text in vars(self).items() if text and isinstance(text, str)}
        changed = {name: cleaned for name, text in typed.items() if (cleaned := clean(name, text)) != text}
        return replace(self, **changed) if changed else self

    async def run(self, context: CommandContext) -> None:
        """Edits the context's scene and records. An exception throws the edits away."""
        raise NotImplementedError


def joined(*phrases: str, by: str = ", ") -> str:
    return by.join(filter(None, phrases))
