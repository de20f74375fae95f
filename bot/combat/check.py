"""One roll against a number, and how it came out."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from bot.combat.creature import Creature
from bot.combat.events import Fact
from bot.combat.phrases.mods import NO_MODS, Mods


class Degree(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3


@dataclass(slots=True)
class Check:
    """One roll to make. It adds `bonus` (dice text), or else the actor's `stat`.

    It is set against `dc` (dice text, read with the stats of `source`), or else the `defence` of `target`, or nothing.
    A `throw` is the bare save that ends an effect or staves off death.
    """

    actor: Creature
    kind: Literal["attack", "check", "save", "throw", "initiative"]
    stat: str = ""
    bonus: str = ""
    dc: str = ""
    target: Creature | None = None
    defence: str = ""
    mods: Mods = NO_MODS
    traits: frozenset[str] = frozenset()
    source: Creature | None = None  # who forces a save
    purpose: Fact | None = None  # if it is not plain from the rest
    name: str = field(default="", init=False)  # of its dice; spends refer to it


@dataclass(slots=True)
class Result:
    """`degree` is the roller's, and None if there was nothing to roll against."""

    check: Check
    total: int = 0
    natural: int | None = None
    degree: Degree | None = None
    dc: int | None = None
    successes: int = 0
    void: bool = False  # nothing comes of it, not even what a miss brings

    @property
    def succeeded(self) -> bool:
        return self.degree is not None and self.degree >= Degree.SUCCESS
