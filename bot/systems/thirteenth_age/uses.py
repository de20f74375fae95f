"""Recharge powers, which are rolled for between battles."""

from bot.combat.creature import Creature
from bot.combat.phrases.uses import Limit
from bot.combat.rules.uses import Uses
from bot.combat.stat_block import Action
from bot.names import fold
from bot.systems.thirteenth_age.state import Battler


class ThirteenthAgeUses(Uses):
    def recharges_in_fight(self, creature: Creature, limit: Limit) -> bool:
        return limit.die != 20

    def end_fight(self, creature: Creature) -> None:
        self.recover(creature, "encounter", "rounds", "cooldown")
        creature.state.of(Battler).failed_recharges.clear()

    def restore(self, creature: Creature, action: Action) -> None:
        super().restore(creature, action)
        if fold(action.name) in (failed := creature.state.of(Battler).failed_recharges):
            failed.remove(fold(action.name))

    def quick_rest(self, creature: Creature) -> None:
        """A power that fails its roll gets no other until after the next battle."""
        self.recover(creature, "encounter", "rounds", "cooldown")
        for action, limit in self.spent(creature):
            name, failed = fold(action.name), creature.state.of(Battler).failed_recharges
            if limit.kind == "recharge" and name not in failed and not self.roll_recharge(creature, action, limit):
                failed.append(name)
