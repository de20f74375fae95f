"""For games in which anyone may attack a foe who moves away."""

from bot.combat.ruleset import KnownFeature
from bot.combat.stat_block import Action

OPPORTUNITY_ATTACK = KnownFeature(
    "Opportunity Attack",
    reaction=Action(name="", when="foe leaves reach", does="melee attack", cost="opportunity"),
    aliases=["Attack of Opportunity"],
)
