"""Changing a map's squares, doors and fog."""

from bot.app.command import Command
from bot.app.commands.maps import fits, without_grid
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.events.maps import DoorMoved, MapPainted
from bot.combat.grid import painting
from bot.combat.grid.painting import Edge, Place
from bot.combat.grid.squares import Square
from bot.combat.grid.terrain import DIFFICULT, DOOR, FLOOR, FOG, OPEN_DOOR, WALL, Terrain
from bot.errors import Refusal
from bot.markup import code, listing
from bot.names import fold, pick

KINDS = {
    "floor": "open ground",
    "wall": "stops movement and effects",
    "difficult": "costs more to enter",
    "door": "a shut door",
    "open door": "a door that stands open",
    "fog": "hidden from players",
    "revealed": "lifts the fog",
}
_MARKS = {"floor": FLOOR, "wall": WALL, "difficult": DIFFICULT, "door": DOOR, "open door": OPEN_DOOR}
_FOG_MARKS = {"fog": FOG, "revealed": FLOOR}
_ALSO = {
    **dict.fromkeys(("shut", "shut door", "close", "closed", "close door", "closed door", "doors"), "door"),
    "walls": "wall",
    "difficult terrain": "difficult",
    "no fog": "revealed",
    **{mark: name for name, mark in _MARKS.items() if mark != OPEN_DOOR},
}


def _blocked(context: CommandContext, before: Terrain, after: Terrain) -> list[str]:
    """Those it would wall in. A player's door shuts even on one who is hidden, since a refusal would tell of it."""
    scene = context.scene
    return [
        f"{creature} at {space.corner}"
        for creature in scene.combatants
        if creature.status != "dead"
        and (context.rights.is_gm or scene.board.is_seen(creature))
        and (space := scene.board.space(creature))
        and fits(scene, before, creature, space.corner)
        and not fits(scene, after, creature, space.corner)
    ]


def _paint(context: CommandContext, terrain: Terrain, places: list[Place], kind: str) -> None:
    after = painting.painted(terrain, places, _MARKS[kind])
    if blocked := _blocked(context, terrain, after):
        what = "A wall cannot go" if kind == "wall" else "A door cannot shut"
        raise Refusal(f"{what} where someone is: {listing(blocked)}. Move them first.")
    context.scene.terrain = after


def _use_door(context: CommandContext, terrain: Terrain, places: list[Place], kind: str) -> None:
    """The refusal is the same whatever is under fog."""
    scene = context.scene
    own = [creature for creature in scene.combatants if context.rights.plays(creature) and creature.status == "up"]
    spaces = [(creature, space) for creature in own if (space := scene.board.space(creature))]
    openers: dict[Place, Creature] = {}
    for place in places:
        doors = [door for door in painting.doors_at(terrain, place) if not painting.is_fogged(terrain, door)]
        near = {door: creature for door in doors for creature, space in spaces if painting.touches(space, door)}
        if not near:
            raise Refusal(
                f"You can open or shut a door that your creature is next to, and there is none such: {place}. "
                "Only a GM can make one."
            )
        openers |= near
    if not (moving := [door for door in openers if painting.kind_at(terrain, door) != _MARKS[kind]]):
        raise Refusal("It is shut already. `kind:open door` opens it." if kind == "door" else "It is open already.")
    _paint(context, terrain, moving, kind)
    scene.emit(*(DoorMoved(openers[door].who, str(door), opened=kind != "door") for door in moving))


class PaintMap(Command, stored_as="PaintMap"):
    squares: str
    kind: str

    async def run(self, context: CommandContext) -> None:
        scene = context.scene
        scene.require_fight()
        if scene.board.geometry is None:
            raise Refusal(without_grid(context))
        if (terrain := scene.terrain) is None:
            raise Refusal("This fight has no map. A GM can give it one with `/map start`.")
        typed = fold(self.kind).replace("-", " ").replace("_", " ")
        kind = _ALSO.get(typed) or pick(typed, {name: name for name in KINDS}, "kind of square")
        is_door, places = kind.endswith("door"), painting.places_named(terrain, self.squares)
        if is_door and not context.rights.is_gm:
            return _use_door(context, terrain, places, kind)
        context.rights.require_gm("paint the map")
        context.reply.privately = True
        squares = [place for place in places if isinstance(place, Square)]
        if len(squares) < len(places) and kind in ("difficult", *_FOG_MARKS):
            raise Refusal(f"{code(kind)} is for whole squares. A side can be `floor`, `wall`, `door` or `open door`.")
        if kind in _FOG_MARKS:
            scene.terrain = terrain.painted("fog", squares, _FOG_MARKS[kind])
            return scene.emit(MapPainted(kind, painting.described(places)))
        if is_door:
            places = list({door: None for place in places for door in painting.doors_at(terrain, place) or [place]})
        _paint(context, terrain, places, kind)
        for fogged in (False, True):
            if some := [place for place in places if painting.is_fogged(terrain, place) == fogged]:
                scene.emit(MapPainted(kind, painting.described(some), fogged))
        if kind == "floor" and (edge := _wall_beside(terrain, squares, places)):
            side = f"{edge.one} {'south' if edge.layer == 'north' else 'east'}"
            context.reply.advise(f"-# Walls and doors between squares stay. `squares:{side}` names one of those.")
        return None


def _wall_beside(terrain: Terrain, squares: list[Square], painted: list[Place]) -> Edge | None:
    gone = set(painted)
    edges = (edge for square in squares for edge in painting.edges_of(terrain, square))
    return next((edge for edge in edges if painting.kind_at(terrain, edge) != FLOOR and edge not in gone), None)
