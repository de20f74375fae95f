"""Damage, healing and falling."""

from dataclasses import field
from typing import Literal

from bot.combat.creature import Pool, Status
from bot.combat.effects import Resistance
from bot.combat.events import Event, Fact, Who

HealthWord = Literal["", "unhurt", "hurt", "bloodied", "staggered", "near death", "dying", "down", "dead"]


class Gauge(Fact, stored_as="gauge"):
    who: Who
    hp: int
    maximum: int  # 0 for something that has no HP
    word: HealthWord
    temp_hp: int = 0


# The steps by which an amount was worked out


class Part(Fact, stored_as="part"):
    """Something that is added."""

    working: str
    label: str = ""
    owner: Who | None = None  # whose numbers the working shows, if not those of the source of the whole


class RecoveryRoll(Part, stored_as="recovery roll"):
    pass


class ShareOfMaximum(Part, stored_as="share of maximum"):
    """Healing from which the maximum HP could be worked out."""


class Scaled(Fact, stored_as="scaled"):
    numerator: int
    denominator: int
    condition: str = ""  # that caused it


class Maximised(Fact, stored_as="maximised"):
    pass


class Harm(Fact, stored_as="harm"):
    """Damage before the target's defences, by type."""

    amounts: dict[str, int]
    steps: list[Fact] = field(default_factory=list)
    source: Who | None = None
    persistent: bool = False


# What changes damage on its way


class Resisted(Fact, stored_as="resisted"):
    resistance: Resistance


class Hardness(Fact, stored_as="hardness"):
    amount: int


# Events


class DamageTaken(Event, stored_as="damage taken"):
    who: Who
    harm: Harm
    total: int  # before defences
    taken: int
    health: Gauge  # once its children have happened
    defences: list[Fact] = field(default_factory=list)


class DamageWasted(Event, stored_as="damage wasted"):
    who: Who
    cause: Literal["dead", "no hp"]


class Healed(Event, stored_as="healed"):
    who: Who
    total: int
    health: Gauge
    steps: list[Fact] = field(default_factory=list)


class Regenerated(Event, stored_as="regenerated"):
    who: Who
    amount: int
    health: Gauge
    stat: Literal["regen", "fast healing"] = "regen"


class HpCorrected(Event, stored_as="hp corrected"):
    health: Gauge


class StatusChanged(Event, stored_as="status changed"):
    who: Who
    status: Status


class Staggered(Event, stored_as="staggered"):
    who: Who


class DeathSaveFailed(Event, stored_as="death save failed"):
    who: Who
    failures: Pool


class FailedDeathSaves(Fact, stored_as="failed death saves"):
    """On the tracker."""

    failures: Pool


class NotDying(Event, stored_as="not dying"):
    """So there was nothing to stabilize."""

    who: Who


class RecoveriesSpent(Event, stored_as="recoveries spent"):
    who: Who
    count: int
    left: Pool


class SpendRecovery(Fact, stored_as="spend recovery"):
    """An offer."""

    who: Who


class Rallied(Event, stored_as="rallied"):
    who: Who


class Rested(Event, stored_as="rested"):
    who: Who
    rest: str
    health: Gauge
