"""One use of an action, and what it did to each target."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.combat.check import Degree, Result
from bot.combat.creature import Creature
from bot.combat.damage import Damage
from bot.combat.phrases import text as phrases
from bot.combat.phrases.effects import Clause
from bot.combat.phrases.mods import NO_MODS, Mods
from bot.combat.stat_block import Action


@dataclass(slots=True)
class Use:
    """One use of an action. Only a save may have no actor: a trap's."""

    actor: Creature | None
    action: Action
    targets: Sequence[Creature]
    mods: Mods = NO_MODS
    extra: str = ""  # more damage
    traits: frozenset[str] = field(init=False)
    rolled: Damage | None = field(default=None, init=False)  # the one damage roll that its targets share
    on_self: list[Clause] = field(default_factory=list, init=False)  # already applied

    def __post_init__(self) -> None:
        self.traits = phrases.traits(self.action.traits)


@dataclass(slots=True)
class TargetOutcome:
    """What an action did to one target. With no roll, it simply lands."""

    target: Creature
    result: Result | None = None

    @property
    def saved(self) -> bool:
        """Whether the roll was the target's."""
        return self.result is not None and self.result.check.kind == "save"

    @property
    def landed(self) -> bool:
        return self.result is None or self.result.succeeded != self.saved

    @property
    def critical(self) -> bool:
        worst = Degree.CRITICAL_FAILURE if self.saved else Degree.CRITICAL_SUCCESS
        return self.result is not None and self.result.degree == worst

    def matches(self, outcome: str) -> bool:
        degree = self.result.degree if self.result else None
        if outcome == "success":
            return degree == Degree.SUCCESS if self.saved else self.landed
        if outcome == "failure":
            return self.landed == self.saved
        if outcome.startswith("critical "):
            return degree == (Degree.CRITICAL_SUCCESS if outcome.endswith("success") else Degree.CRITICAL_FAILURE)
        return {"hit": self.landed, "miss": not self.landed, "crit": self.critical}.get(outcome, True)
