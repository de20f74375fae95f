"""Short and long rests."""

from bot.combat.creature import Creature, Pool
from bot.combat.scene import Scene
from bot.combat.system import Rest
from bot.systems.orcus.health import OrcusHealth
from bot.systems.orcus.sheets import ACTION_POINTS
from bot.systems.orcus.state import OrcusCreature
from bot.systems.orcus.uses import OrcusUses


def _any_rest(scene: Scene, creature: Creature) -> None:
    scene.conditions.clear_timed(creature)
    OrcusUses(scene).rest(creature)
    OrcusHealth(scene).clear_death_saves(creature)
    creature.temp_hp = 0
    creature.state.of(OrcusCreature).action_point_round = None


def short_rest(scene: Scene, creature: Creature) -> None:
    health = OrcusHealth(scene)
    _any_rest(scene, creature)
    if health.is_knocked_out(creature):
        health.heal(creature, 1)
    health.offer_recovery(creature)


def long_rest(scene: Scene, creature: Creature) -> None:
    _any_rest(scene, creature)
    scene.uses.recover_all(creature)
    if maximum := scene.health.max_hp(creature):
        scene.health.set_hp(creature, maximum)
    scene.conditions.drop(creature, "prone")
    creature.state.of(OrcusCreature).encounters = 0
    if creature.character:
        creature.pools[ACTION_POINTS] = Pool(value=1)


RESTS = (
    Rest("short", "Encounter powers and Rally come back, and failed death saves are cleared.", short_rest),
    Rest("long", "Full HP and recoveries, every power back, and 1 action point.", long_rest, aliases=["extended"]),
)
