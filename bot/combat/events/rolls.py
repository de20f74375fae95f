"""Rolls against a number, and what they are for."""

from dataclasses import dataclass, field

from bot.combat.effects import Title
from bot.combat.events import Event, Fact, Who
from bot.combat.model import STORED


@dataclass(slots=True)
class Term:
    """A modifier as it counted in one roll."""

    __pydantic_config__ = STORED

    amount: int = 0
    label: str = ""
    type: str = ""
    levels: int = 0
    ranks: int = 0
    working: str = ""  # of a formula such as `Str+2`
    dice: str = ""  # their working, if it had any
    note: Fact | None = None  # why it is not what one would expect


@dataclass(slots=True)
class Modifiers:
    __pydantic_config__ = STORED

    counted: list[Term] = field(default_factory=list)
    beaten: list[Term] = field(default_factory=list)  # those that did not stack


class NotOnSheet(Fact, stored_as="not on sheet"):
    pass


class Against(Fact, stored_as="against"):
    """The number that a roll had to meet."""

    number: int
    owner: Who | None = None
    defence: str = ""  # none for a DC
    base: int = 0
    modifiers: Modifiers = field(default_factory=Modifiers)


# What a roll is for


class Attack(Fact, stored_as="attack"):
    target: Who | None
    action: str = ""


class StatCheck(Fact, stored_as="stat check"):
    stat: str
    target: Who | None = None


class Save(Fact, stored_as="save"):
    """With no stat, a bare d20."""

    stat: str = ""


class SaveAgainst(Fact, stored_as="save against"):
    effect: Title


class DeathSave(Fact, stored_as="death save"):
    pass


class Initiative(Fact, stored_as="initiative"):
    pass


# Rolls. An outcome is the rulebook's word for it, in lower case: `critical hit`.


class Rolled(Event):
    """A creature's attack, check or save."""

    who: Who
    purpose: Fact


class CheckRolled(Rolled, stored_as="check rolled"):
    die: str  # its working
    modifiers: Modifiers
    total: int
    against: Against | None = None
    outcome: str = ""


class CheckSettled(Rolled, stored_as="check settled"):
    """It came out so with no roll."""

    cause: Fact
    outcome: str


class CoupDeGrace(Fact, stored_as="coup de grace"):
    pass


class DiceRolled(Event, stored_as="dice rolled"):
    """A `/roll`."""

    text: str  # as `bot.dice` gives it
    totals: list[int]
    outcomes: list[str] = field(default_factory=list)
    who: Who | None = None
    stats: list[str] = field(default_factory=list)  # that it named
    diceless: bool = False


class WaitingForRolls(Event, stored_as="waiting for rolls"):
    creatures: list[Who]
    stats: list[str]  # an empty one is a bare save
