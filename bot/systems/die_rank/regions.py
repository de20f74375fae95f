"""Moving between regions, which are the tracker's zones, and the opportunity attacks that it provokes."""

from typing import Literal

from bot.combat.creature import Creature
from bot.combat.scene import Scene
from bot.names import fold
from bot.systems.die_rank import action_points
from bot.systems.die_rank.events import Provoked
from bot.systems.die_rank.state import turn_of


def cross(scene: Scene, creature: Creature, old: str, new: str) -> None:
    """A plain step is a minor action. A run, a swim, a climb or a withdrawal has been paid for already."""
    if fold(old) == fold(new):
        return
    turn = turn_of(scene, creature)
    manner, turn.moving = turn.moving, ""
    if old and not manner and action_points.has_turn(scene, creature):
        action_points.take(scene, creature, "minor")
    if manner != "withdraw":
        provoke(scene, creature, old, "leaving")
        if old:
            scene.reactions.notice("move", creature, None, old)
    if manner == "run":
        provoke(scene, creature, new, "entering")


def provoke(scene: Scene, creature: Creature, region: str, how: Literal["leaving", "entering"]) -> None:
    if not region:
        return
    side = scene.side(creature)
    there = [
        scene.creatures[p.id] for p in scene.require_fight().order if fold(p.zone) == fold(region) and p.side != side
    ]
    if able := [enemy.who for enemy in there if not scene.conditions.hindrance(enemy)]:
        scene.emit(Provoked(creature.who, able, region, how))
