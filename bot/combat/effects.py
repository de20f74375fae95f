"""Effects: what they change, and how long they last."""

from typing import Literal, NamedTuple

from pydantic import Field

from bot.combat.model import Model
from bot.combat.state import States
from bot.markup import signed

MAX_EFFECTS = 50


class Change(Model):
    """A bonus or penalty to whatever `to` selects.

    `to` is a stat, `attack`, `damage`, `checks`, `saves`, `defences`, `attacked` (attacks on the bearer),
    or a selector of the game's own. A circumstance also has `roll` and `defence`: this roll, and its target number.
    """

    to: str
    amount: int = 0
    type: str = ""
    dice: str = ""  # signed, as "+1d4"
    levels: int = 0  # of advantage
    ranks: int = 0
    trait: str = ""  # only for rolls that have this trait

    def __str__(self) -> str:
        size = self.dice or signed(self.amount)
        if self.levels or self.ranks:
            size = f"{signed(self.ranks)} rank" if self.ranks else "adv" if self.levels > 0 else "dis"
        return " ".join(filter(None, (size, self.type, self.trait, self.to)))


class Resistance(Model):
    """A resistance, weakness or immunity. With no amount it halves or doubles, in games that do so."""

    kind: Literal["resist", "weak", "immune"]
    type: str
    amount: int | None = None
    unless: list[str] = Field(default_factory=list)
    double: list[str] = Field(default_factory=list)  # traits against which the amount doubles

    def __str__(self) -> str:
        amount = "" if self.amount is None else f" {self.amount}"
        unless = f" except {' or '.join(self.unless)}" if self.unless else ""
        return f"{self.kind} {self.type}{amount}{unless}"


class Duration(Model):
    """A timed effect ends at an `edge` of a turn of its clock, once `turns` more of those turns have started."""

    kind: Literal["open", "save", "rounds", "turn", "sustained", "fight"] = "open"
    save: Literal["easy", "normal", "hard"] = "normal"
    edge: Literal["start", "end"] = "start"
    turns: int = 0
    clock: Literal["source", "target"] = "source"

    @property
    def timed(self) -> bool:
        return self.kind in ("rounds", "turn", "sustained")


class Title(NamedTuple):
    """What an effect is called."""

    name: str
    value: int | None = None
    damage: str = ""
    damage_type: str = ""


class Effect(Model):
    """A condition of the game, persistent damage, a named set of changes, or just a label."""

    name: str
    value: int | None = None
    damage: str = ""  # persistent, as dice text
    damage_type: str = ""
    changes: list[Change] = Field(default_factory=list)
    resistances: list[Resistance] = Field(default_factory=list)
    duration: Duration = Field(default_factory=Duration)
    source: str = ""  # a creature's id
    fight: str = ""  # the id of the fight in which a character gained it, for as long as they are in that fight
    bond: str = ""  # effects with the same bond end together, on one save
    aftereffects: list["Effect"] = Field(default_factory=list)
    failed_save: list["Effect"] = Field(default_factory=list)
    instant_damage: str = ""  # of an aftereffect that deals this once, and does not stay
    state: States = Field(default_factory=States)

    def clone(self) -> "Effect":
        """A copy with its own clock and state."""
        return self.copy_with(duration=self.duration.copy_with(), state=self.state.copy())

    @property
    def title(self) -> Title:
        return Title(self.name, self.value, self.damage, self.damage_type)

    def outline(self) -> "Effect":
        """For an event: what it does and how long it lasts, as they are now."""
        parts = {"changes": self.changes, "resistances": self.resistances, "duration": self.duration.copy_with()}
        return Effect.model_validate(self.title._asdict() | parts | {"fight": self.fight})
