"""A mob of mooks is one creature: its `hp` stat is one mook's, and its pool counts those still standing."""

from collections.abc import Mapping

from bot.combat.creature import Creature, Pool
from bot.combat.scene import Scene
from bot.combat.stat_block import Stat
from bot.systems.thirteenth_age.events import MooksLost

MOOKS = "mooks"


def is_mook(numbers: Mapping[str, Stat]) -> bool:
    return numbers.get("rank") == "mook" or numbers.get("role") == "mook"


def mob(scene: Scene, mook: Creature, count: int) -> Creature:
    group = mook.clone()
    group.pools[MOOKS] = Pool(value=count, maximum=count)
    group.hp = scene.number(mook, "hp") * count
    return group


def pool(creature: Creature) -> Pool | None:
    """None for anything but a mob."""
    return creature.pools.get(MOOKS) if is_mook(creature.stats) else None


def recount(scene: Scene, creature: Creature) -> None:
    """After its hit points have changed: one mook is gone for each full share of them that is lost."""
    standing, each = pool(creature), scene.number(creature, "hp")
    if standing is None or not each:
        return
    before, standing.value = standing.value, -(-max(0, creature.hp) // each)
    if 0 < standing.value < before:
        scene.emit(MooksLost(creature.who, before - standing.value, standing.value))


def resize(scene: Scene, creature: Creature) -> None:
    """After the count has been set by hand."""
    if standing := pool(creature):
        standing.maximum = max(standing.maximum or 1, standing.value)
        scene.health.set_hp(creature, standing.value * scene.number(creature, "hp"))
