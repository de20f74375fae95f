"""Something that a creature may choose once it has seen a result."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from bot.combat.check import Result
from bot.combat.creature import Creature
from bot.combat.events import Event, Fact
from bot.combat.named_dice import REACT, Spend
from bot.names import fold


@dataclass
class Reaction:
    """It is offered on the result. Choosing it runs the command again, and this time it is taken at that point."""

    move: ClassVar[str] = REACT
    by_value: ClassVar[bool] = True  # its value tells it from others of its move on the same roll
    aims: ClassVar[bool] = False  # it can be given another target

    creature: Creature
    roll: str  # the key of what it answers
    value: str = ""
    about: Creature | None = field(default=None, kw_only=True)

    def is_chosen_by(self, spend: Spend) -> bool:
        alike = (spend.move, spend.creature, spend.roll) == (self.move, self.creature.id, self.roll)
        return alike and (not self.by_value or fold(spend.value) == fold(self.value))

    def obstacle(self, taken: int) -> str:
        """Why it cannot be taken, having been taken so many times on this roll."""
        return f"{self.creature} has done that already." if taken else ""

    def label(self) -> Fact | None:
        """Of its button, if its name is not enough."""
        return None

    def take(self, spend: Spend) -> None:
        """By default its caller acts on the choice."""


class Resolution(NamedTuple):
    """A roll as it stands, before anyone has been told. Reactions may yet change it."""

    result: Result
    events: list[Event]
    reactions: list[Reaction]  # the game's own
