"""Abilities that cost mastery points."""

from bot.combat.abilities.ability import Ability
from bot.combat.creature import Creature
from bot.combat.rules.uses import Uses
from bot.systems.die_rank import mastery


class DieRankUses(Uses):
    def spend(self, creature: Creature, ability: Ability) -> None:
        points = self.scene.sheets.pools(creature).get("mp")
        before = points.value if points else 0
        super().spend(creature, ability)
        if points and points.value < before:
            mastery.disturb(self.scene, creature)
