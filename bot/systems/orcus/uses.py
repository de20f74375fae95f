"""Limited uses: powers, and the universal actions that can be taken once an encounter."""

from bot.combat import advice
from bot.combat.creature import Creature
from bot.combat.rules.uses import Uses
from bot.errors import Refusal
from bot.systems.orcus.state import OrcusCreature


class OrcusUses(Uses):
    def end_fight(self, creature: Creature) -> None:
        """Encounter and recharge powers wait for a rest."""
        self.recover(creature, "rounds", "cooldown")

    def require_encounter_move(self, creature: Creature, move: str) -> None:
        if move in creature.state.of(OrcusCreature).used:
            raise Refusal(
                f"{creature} has used `{move}` this encounter. It comes back with {advice.rest('short', creature)}."
            )

    def spend_encounter_move(self, creature: Creature, move: str) -> None:
        self.require_encounter_move(creature, move)
        creature.state.of(OrcusCreature).used.append(move)

    def rest(self, creature: Creature) -> None:
        self.recover(creature, "encounter", "recharge", "rounds", "cooldown")
        creature.state.of(OrcusCreature).used.clear()
