"""Moves and rests."""

from bot.combat.creature import Creature
from bot.combat.rules.sustaining import SUSTAIN
from bot.combat.scene import Scene
from bot.combat.system import Rest


def short_rest(scene: Scene, creature: Creature) -> None:
    scene.conditions.clear_timed(creature)
    scene.uses.end_fight(creature)


def long_rest(scene: Scene, creature: Creature) -> None:
    scene.conditions.clear_timed(creature)
    scene.uses.recover_all(creature)
    creature.temp_hp = 0
    if maximum := scene.health.max_hp(creature):
        scene.health.set_hp(creature, maximum)


MOVES = (SUSTAIN,)
RESTS = (
    Rest("short", "Timed effects end, and encounter uses come back.", short_rest),
    Rest("long", "Full HP, timed effects end, and all uses come back.", long_rest),
)
