"""What a creature can do right now. A move is tried on copies, so that no menu offers one only to refuse it."""

from copy import deepcopy
from typing import NamedTuple

from bot.app import finding
from bot.app.commands.acting import needs_target
from bot.app.seat import Seat
from bot.combat.creature import Creature
from bot.combat.scene import Scene
from bot.combat.system import Call, Move
from bot.errors import Refusal

_MOST_TRIED = 12  # targets
_LARGEST_TRIED = 30  # combatants; in a larger fight it would take too long, and every move is offered


class Deed(NamedTuple):
    """An action, a move, or a step out of the order."""

    kind: str
    name: str
    label: str
    aimed: bool = False


def deeds(seat: Seat, actor: Creature) -> list[Deed]:
    scene, found = seat.scene, []
    for saved in scene.actions.of(actor):
        action = scene.actions.named(actor, saved.name)  # a game may fill it in
        if (left := scene.uses.left(actor, saved)) != 0:
            aimed = needs_target(action) or bool(action.heal or action.effect or action.always)
            found.append(Deed("use", saved.name, saved.name + (f" ({left})" if left else ""), aimed))
    if place := scene.place(actor):
        found += [Deed("resume", "", "Resume")] if place.delayed or place.ready else []
        found += [Deed("delay", "", "Delay")] if scene.is_turn_of(actor) else []
    for move in scene.system.moves:
        if move.run and move.shown != "typed" and (seat.is_gm or not move.gm_only):
            deed = Deed("do", move.name, move.name.capitalize(), move.targets != "own")
            aims = _candidates(seat, actor, deed)[:_MOST_TRIED] if deed.aimed else []
            if any(_possible(seat, move, actor, target) for target in aims):
                found.append(deed)
            elif move.targets != "other" and _possible(seat, move, actor, None):
                found.append(deed._replace(aimed=False))
    return found


def targets(seat: Seat, actor: Creature, deed: Deed) -> list[Creature]:
    """The likeliest first."""
    found, move = _candidates(seat, actor, deed), seat.scene.system.move_named.get(deed.name)
    if deed.kind == "do" and move:
        found[:_MOST_TRIED] = [target for target in found[:_MOST_TRIED] if _possible(seat, move, actor, target)]
    return found


def _candidates(seat: Seat, actor: Creature, deed: Deed) -> list[Creature]:
    scene = seat.scene
    if deed.kind == "do":
        harmful = scene.system.move_named[deed.name].targets == "other"
    else:
        harmful = needs_target(scene.actions.named(actor, deed.name))
    others = [c for c in finding.present(seat) if c is not actor and c.status != "dead"]
    return sorted(
        others if harmful else [*others, actor],
        key=lambda c: ((scene.side(c) == scene.side(actor)) == harmful and c.status == "up", c.status != "dying"),
    )


def _possible(seat: Seat, move: Move, actor: Creature, target: Creature | None) -> bool:
    scene = seat.scene
    if len(scene.creatures) > _LARGEST_TRIED:
        return True
    creatures = {key: _copy(creature) for key, creature in scene.creatures.items()}
    table = type(scene.table).model_validate_json(scene.table.model_dump_json())
    trial = Scene(scene.system, table, creatures, games=scene.games, switches=scene.switches, macros=scene.macros)
    try:
        assert move.run
        move.run(trial, Call(creatures[actor.id], [creatures[target.id]] if target else [], gm=seat.is_gm))
    except Refusal:
        return False
    return True


def _copy(creature: Creature) -> Creature:
    """A move changes no action or note, which are most of a creature."""
    pools = {name: pool.model_copy() for name, pool in creature.pools.items()}
    tallies = {name: dict(getattr(creature, name)) for name in ("stats", "spent", "waits", "memo")}
    return creature.model_copy(update={**tallies, "pools": pools, "effects": deepcopy(creature.effects)})
