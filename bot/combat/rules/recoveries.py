"""For games in which healing spends the recoveries of whoever is healed."""

import re
from abc import ABC, abstractmethod
from typing import NamedTuple

from bot.combat.creature import Creature
from bot.combat.events.health import RecoveriesSpent, SpendRecovery
from bot.combat.rules.actions import Actions
from bot.combat.rules.dying import DyingHealth
from bot.combat.scene import Scene
from bot.combat.system import Move, MoveUse
from bot.dice import Roll
from bot.errors import Refusal

RECOVERIES = "recoveries"
_MAX_AT_ONCE = 20
_TERM = re.compile(
    r"(?:^|\+)\s*(?:spend\s+)?(?:(?:an?|(?P<count>\d{1,6}))\s*[*x]?\s*)?"
    r"(?P<free>free\s+)?recover(?:y|ies)(?P<value>\s+value)?\s*(?=$|[-+])",
    re.IGNORECASE,
)


class Healing(NamedTuple):
    """`2 recoveries + 1d6`. A `free recovery` or `recovery value` heals as much and spends nothing."""

    recoveries: int = 1
    free: bool = False
    extra: str = ""


def parse_healing(text: str) -> Healing:
    found = _TERM.search(text)
    extra = (text[: found.start()] + text[found.end() :] if found else text).strip().lstrip("+ ")
    count = int(found["count"] or 1) if found else 0
    if re.search(r"(?i)\brecover(y|ies)\b", extra.partition("#")[0]) or (found and not 0 < count <= _MAX_AT_ONCE):
        raise Refusal("Write recoveries as `recovery`, `2 recoveries`, `free recovery` or `recovery + 1d6`.")
    return Healing(count, bool(found and (found["free"] or found["value"])), extra)


class RecoveringHealth(DyingHealth, ABC):
    @abstractmethod
    def recover(self, target: Creature, healing: Healing, healer: Creature | None = None) -> None:
        """Spends the target's recoveries, and heals it by the game's rule."""

    def require_recoveries(self, creature: Creature, count: int = 1) -> None:
        """Refuses a creature that chooses to spend recoveries and cannot."""
        if creature.status == "dead" or not self.max_hp(creature):
            self.heal(creature, 0)  # which refuses, and says why

    def heal_by(self, target: Creature, text: str, healer: Creature | None) -> None:
        healing = parse_healing(text)
        if healing.recoveries:
            self.recover(target, healing, healer)
        else:
            super().heal_by(target, text, healer)

    def recoveries(self, creature: Creature) -> int:
        return pool.value if (pool := creature.pools.get(RECOVERIES)) else 0

    def spend_recoveries(self, creature: Creature, count: int) -> int:
        """Returns how many of them it had."""
        if spent := min(count, self.recoveries(creature)):
            pool = creature.pools[RECOVERIES]
            pool.value -= spent
            self.scene.emit(RecoveriesSpent(creature.who, spent, pool.copy_with()))
        return spent

    def roll_extra(self, healing: Healing, healer: Creature | None) -> Roll | None:
        """What the healer adds. The targets of one command share the roll."""
        if not healing.extra:
            return None
        return self.scene.formula(healing.extra, healer).roll_one(self.scene.dice.shared("heal"))

    def offer_recovery(self, creature: Creature) -> None:
        if creature.character and creature.hp < self.max_hp(creature) and self.recoveries(creature):
            self.scene.offer(RECOVERY.name, creature, "", SpendRecovery(creature.who))


class RecoveringActions(Actions):
    def validate_healing(self, creature: Creature | None, text: str) -> None:
        if extra := parse_healing(text).extra:
            super().validate_healing(creature, extra)


def _recovery(scene: Scene, move: MoveUse) -> None:
    health, count = scene.health, move.number("how many recoveries", 1, 1, _MAX_AT_ONCE)
    assert isinstance(health, RecoveringHealth)
    for creature in move.subjects:
        health.require_recoveries(creature, count)
        for _ in range(count):
            health.recover(creature, Healing())
        if not scene.slot(creature):  # at rest, they may go on
            health.offer_recovery(creature)


RECOVERY = Move(
    "recovery", "Spend a recovery to heal. `value` spends several.", _recovery, aliases=["spend a recovery", "recover"]
)
