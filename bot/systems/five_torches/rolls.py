"""The check behind a move."""

from bot.combat.check import Check, Result
from bot.combat.creature import Creature
from bot.combat.events import Fact
from bot.combat.phrases.mods import Mods
from bot.combat.rules.sheets import ABILITIES, Sheets
from bot.combat.scene import Scene
from bot.errors import Refusal

ABILITY_WORDS = (*ABILITIES, *(name for name, stat in Sheets.aliases.items() if stat in ABILITIES))


def ability_in(scene: Scene, mods: Mods, default: str) -> str:
    """The ability that `mod` names."""
    named = {scene.sheets.canonical(word) for word in mods.words if word in ABILITY_WORDS}
    if len(named) > 1:
        raise Refusal("Name one ability in `mod`, such as `dex`.")
    return named.pop() if named else default


def check(scene: Scene, actor: Creature, ability: str, dc: int, mods: Mods, purpose: Fact, task: str = "") -> Result:
    """An ability named in `mod` has been chosen by now, so it is not added again."""
    traits = frozenset([task] if task else [])
    mods = mods.without(*ABILITY_WORDS)
    return scene.checks.roll(Check(actor, "check", ability, dc=str(dc), mods=mods, traits=traits, purpose=purpose))


def doubles_harm(result: Result) -> bool:
    return result.natural == 1 and result.check.actor.character
