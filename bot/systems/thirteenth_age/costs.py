"""One interrupt action, and no other until the end of one's next turn. Opportunity attacks are free."""

from bot.combat.creature import Creature
from bot.combat.rules.costs import OffTurnCosts


class ThirteenthAgeCosts(OffTurnCosts):
    kinds = ("standard", "move", "swift", "free", "interrupt", "reaction", "opportunity", "time")
    counted = ("interrupt", "reaction")

    def start_turn(self, creature: Creature) -> None:
        pass

    def end_turn(self, creature: Creature) -> None:
        self.regain(creature)
