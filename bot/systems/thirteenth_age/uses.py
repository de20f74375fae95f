"""Recharge powers, which are rolled for between battles."""

from bot.combat.creature import Action, Creature
from bot.combat.phrases.uses import Limit
from bot.combat.rules.uses import Uses
from bot.names import fold

_FAILED = "failed to recharge "


class ThirteenthAgeUses(Uses):
    def recharges_in_fight(self, creature: Creature, limit: Limit) -> bool:
        return limit.die != 20

    def end_fight(self, creature: Creature) -> None:
        self.recover(creature, "encounter", "rounds", "cooldown")
        creature.memo = {key: value for key, value in creature.memo.items() if not key.startswith(_FAILED)}

    def restore(self, creature: Creature, action: Action) -> None:
        super().restore(creature, action)
        creature.memo.pop(_FAILED + fold(action.name), None)

    def quick_rest(self, creature: Creature) -> None:
        """A power that fails its roll gets no other until after the next battle."""
        self.recover(creature, "encounter", "rounds", "cooldown")
        for action, limit in self.spent(creature):
            failed = _FAILED + fold(action.name)
            if (
                limit.kind == "recharge"
                and failed not in creature.memo
                and not self.roll_recharge(creature, action, limit)
            ):
                creature.memo[failed] = 1
