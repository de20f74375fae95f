"""Harm keeps mastery points from returning, and anyone at 0 HP is down."""

from bot.combat.creature import Creature
from bot.combat.damage import Damage
from bot.combat.rules.health import Health
from bot.systems.die_rank import mastery


class DieRankHealth(Health):
    def hurt(self, target: Creature, amount: int, hp_before: int, damage: Damage) -> None:
        mastery.disturb(self.scene, target)
        super().hurt(target, amount, hp_before, damage)

    def fall(self, target: Creature, damage: Damage) -> None:
        self.set_status(target, "down")
