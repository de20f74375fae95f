"""A saved encounter's map and regions, and where its monsters are on them."""

from collections.abc import Collection, Mapping

from bot.app.commands import maps
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.grid.squares import Space, Square
from bot.combat.grid.terrain import WALL, Terrain
from bot.combat.positions import RegionLinks, placement_of
from bot.combat.sizes import squares_across
from bot.markup import listing
from bot.names import fold
from bot.store.models import Places


def of_the_fight(context: CommandContext, ids: Collection[str]) -> Places | None:
    """None if there is nothing to keep."""
    scene, fight = context.scene, context.scene.require_fight()
    placement = placement_of(fight) if scene.terrain else None
    places = Places(
        terrain=scene.terrain,
        squares={key: square for key, square in placement.squares.items() if key in ids} if placement else {},
        regions={slot.id: slot.zone for slot in fight.order if slot.zone and slot.id in ids},
        links=list(fight.state.of(RegionLinks).links),
    )
    if places == Places():
        return None
    kept = [*["the map"] * bool(places.terrain), *["the regions"] * bool(places.links), "where the monsters are"]
    context.reply.advise(f"-# It keeps {listing(kept)}.")
    return places


async def bring_back(context: CommandContext, places: Places, monsters: Mapping[str, Creature]) -> None:
    """The monsters are by their ids in the encounter. What the fight has already, it keeps."""
    fight = context.scene.require_fight()
    links = fight.state.of(RegionLinks)
    if places.links and not context.scene.board.has_regions:
        context.reply.advise(f"{context.game.title} has no regions that touch, so the encounter's are not used.")
    elif places.links and links.links and links.links != places.links:
        context.reply.advise("This fight keeps its own regions. The encounter's links are not used.")
    elif places.links:
        links.links = list(places.links)
    spelt = {fold(name): name for name in [*(slot.zone for slot in fight.order), *sum(links.links, ())]}
    for key, region in places.regions.items():
        if key in monsters and (slot := fight.slot(monsters[key].id)):
            slot.zone = spelt.get(fold(region), region)
    if places.terrain and await _has_map(context, places.terrain):
        _place(context, [(monsters[key], square) for key, square in places.squares.items() if key in monsters])


def _outline(terrain: Terrain) -> object:
    """What stays the same while doors open and fog lifts."""
    walls = [[at for at, mark in enumerate(layer) if mark == WALL] for layer in terrain.layers]
    return terrain.columns, terrain.rows, terrain.picture, walls


async def _has_map(context: CommandContext, saved: Terrain) -> bool:
    """Whether the fight is on that map, once it has been given it if it had none."""
    scene = context.scene
    if scene.board.geometry is None:
        context.reply.advise(f"The encounter's map is not used. {maps.without_grid(context)}")
        return False
    if scene.terrain is None:
        await maps.lay_out(context, saved)
    elif _outline(scene.terrain) == _outline(saved):
        context.reply.advise("This fight is on the encounter's map already, and keeps its doors and fog as they are.")
    else:
        context.reply.advise(
            "This fight keeps the map that it has, so the new monsters are not placed: `/map place` does that. "
            "For the encounter's map, `/undo`, `/map end`, and start it again."
        )
        return False
    return True


def _place(context: CommandContext, wanted: list[tuple[Creature, Square]]) -> None:
    scene, placement = context.scene, placement_of(context.fight)
    assert placement and scene.terrain
    spaces = (scene.board.space(creature) for creature in scene.combatants if creature.status != "dead")
    taken = {square for space in spaces if space for square in space.squares}
    left_out = []
    for monster, corner in wanted:
        free = taken.isdisjoint(Space(corner, squares_across(monster)).squares)
        if free and maps.fits(scene, scene.terrain, monster, corner):
            placement.squares[monster.id] = corner
        else:
            left_out.append(f"{monster} ({corner})")
    if left_out:
        context.reply.advise(f"Not placed, since there is no room: {listing(left_out)}. `/map place` puts them down.")
