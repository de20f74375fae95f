"""Recharge powers, which are rolled for between battles."""

from bot.combat.abilities.ability import Ability, Limit
from bot.combat.creature import Creature
from bot.combat.rules.uses import Uses
from bot.combat.stat_block import Action
from bot.systems.thirteenth_age import escalation
from bot.systems.thirteenth_age.state import Battler


class ThirteenthAgeUses(Uses):
    def recharges_in_fight(self, creature: Creature, limit: Limit) -> bool:
        return limit.die != 20

    def keeps_cyclic(self) -> bool:
        return escalation.value(self.scene) in (2, 4, 6)

    def end_fight(self, creature: Creature) -> None:
        self.recover(creature, "encounter", "rounds", "cooldown")
        creature.state.of(Battler).failed_recharges.clear()

    def restore(self, creature: Creature, action: Action | Ability) -> None:
        super().restore(creature, action)
        if self.key(action) in (failed := creature.state.of(Battler).failed_recharges):
            failed.remove(self.key(action))

    def quick_rest(self, creature: Creature) -> None:
        """A power that fails its roll gets no other until after the next battle."""
        self.recover(creature, "encounter", "rounds", "cooldown")
        for action, limit in self.spent(creature):
            name, failed = self.key(action), creature.state.of(Battler).failed_recharges
            if limit.kind == "recharge" and name not in failed and not self.roll_recharge(creature, action, limit):
                failed.append(name)
