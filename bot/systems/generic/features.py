"""Features that need only their name."""

from bot.combat.rules.opportunity import OPPORTUNITY_ATTACK
from bot.combat.ruleset import KnownFeature
from bot.combat.stat_block import Action

FEATURES = (
    OPPORTUNITY_ATTACK,
    KnownFeature("Evasion", "success on dex saves is critical; success on reflex saves is critical"),
    KnownFeature("Improved Critical", "crit range 19 if it is weapon"),
    KnownFeature("Uncanny Dodge", reaction=Action(name="", when="I am hit", effect="takes half damage")),
)
