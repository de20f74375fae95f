"""What is set off by another's deed is a quick action, and there is one of those a round."""

from bot.combat.rules.costs import Costs


class FiveTorchesCosts(Costs):
    kinds = ("standard", "move", "swift", "free", "reaction", "interrupt", "time")
    counted = ("swift", "reaction", "interrupt")
