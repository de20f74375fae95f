"""Conditions."""

from bot.combat.creature import Creature
from bot.combat.effects import Change
from bot.combat.rules.conditions import Conditions
from bot.combat.ruleset import Condition
from bot.systems.five_torches.sheets import DC, overload

_HAMPERED = [Change(to="checks", levels=-1)]
CONDITIONS = (
    Condition("encumbered", "Load over the Strength score: disadvantage on all checks, and slower.", _HAMPERED),
    Condition(
        "exhausted",
        "Disadvantage on all checks and no speed, until a safe rest.",
        _HAMPERED,
        aliases=["exhaustion"],
        cannot_act=True,
    ),
    Condition("injured", "Disadvantage on all checks until a rest.", _HAMPERED),
    Condition("maimed", "That many body parts are lost; the GM says which.", valued=True),
    Condition(
        "corruption",
        "A disease, poison or venom at that stage. `/do move:corruption` ends a stage.",
        valued=True,
        aliases=["infected", "corrupted"],
    ),
    Condition("routed", "Failed a morale check: flees or surrenders."),
    Condition(
        "stealth", "Cannot be targeted directly. Ends with an attack.", aliases=["in stealth", "hidden"], helpful=True
    ),
    Condition("concentrating", "Keeping up a spell. Ends on a retreat.", aliases=["concentration"]),
    Condition("darksight", "What darkness hinders, it helps instead.", aliases=["darkvision"], helpful=True),
)


class FiveTorchesConditions(Conditions):
    save_targets = {"easy": DC - 5, "normal": DC, "hard": DC + 5}

    derives_changes = True

    def derived(self, creature: Creature) -> dict[str, int]:
        return {"encumbered": 1} if "load" in creature.stats and overload(self.scene.numbers(creature)) else {}
