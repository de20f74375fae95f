"""Features that need only their name."""

from bot.combat.ruleset import KnownFeature
from bot.combat.stat_block import Action

_SNEAKING = "target is off-guard and weapon is agile, finesse or ranged"
_SNEAK_DICE = ((1, 1, 4), (2, 5, 10), (3, 11, 16), (4, 17, 99))  # from and to a level


def _reaction(when: str, **phrases: str) -> Action:
    return Action.model_validate({"name": "", "when": when, "cost": "reaction", **phrases})


def _mastery(name: str, save: str, *aliases: str) -> KnownFeature:
    return KnownFeature(name, f"success on {save} saves is critical", aliases=aliases)


FEATURES = (
    KnownFeature(
        "Reactive Strike",
        reaction=_reaction(
            "foe leaves reach; foe in reach uses manipulate; foe in reach attacks with ranged", does="melee attack"
        ),
        aliases=["Attack of Opportunity"],
    ),
    KnownFeature("Nimble Dodge", reaction=_reaction("I am attacked", effect="+2 circumstance ac")),
    KnownFeature(
        "Ferocity",
        reaction=_reaction(
            "I drop to 0 hp if my wounded is at most 2",
            effect=(
                "self: heal 1; if my wounded is exactly 2: self: wounded 3; "
                "if my wounded is exactly 1: self: wounded 2; "
                "if my wounded is exactly 0: self: wounded 1"
            ),
        ),
        summary="A reaction on dropping to 0 HP: stay up at 1 HP, and wounded goes up by 1. Not at wounded 3.",
    ),
    _mastery("Evasion", "reflex", "Evasive Reflexes"),
    _mastery("Juggernaut", "fortitude"),
    _mastery("Resolve", "will"),
    KnownFeature(
        "Sneak Attack",
        "; ".join(
            f"+{dice}d6 precision damage if my level is at least {low} and my level is at most {high} and {_SNEAKING}"
            for dice, low, high in _SNEAK_DICE
        ),
        summary="1d6 precision damage to an off-guard target, with an agile, finesse or ranged weapon; "
        "2d6 from level 5, 3d6 from 11 and 4d6 from 17.",
    ),
)
