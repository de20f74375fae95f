"""Abilities that cost mastery points."""

from bot.combat.creature import Creature
from bot.combat.rules.uses import Uses
from bot.combat.stat_block import Action
from bot.systems.die_rank import mastery


class DieRankUses(Uses):
    def spend(self, creature: Creature, action: Action) -> None:
        points = self.scene.sheets.pools(creature).get("mp")
        before = points.value if points else 0
        super().spend(creature, action)
        if points and points.value < before:
            mastery.disturb(self.scene, creature)
