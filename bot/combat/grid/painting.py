"""The squares and edges that `/map paint` names, and what it makes of them."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from bot.combat.grid.squares import Space, Square, direction_named, square_named
from bot.combat.grid.terrain import DOOR, OPEN_DOOR, Terrain
from bot.errors import Refusal
from bot.markup import code, listing, plural

_SQUARE = r"[a-z]{1,2} ?[0-9]{1,3}(?![0-9])"
_ENTRY = re.compile(
    rf"(?:(all)\b|({_SQUARE})(?: ?(?::|[-–—]|\.\.+|…|to\b) ?({_SQUARE}))?)"
    r"(?: (north|south|east|west|up|down|left|right|[nsew])\b(?! ?[0-9])(?: (?:side|edge))?)?"
    r"(?:[ ,;.&]|\band\b)*"
)
_NAMED = 6  # places; more are counted


class Edge(NamedTuple):
    """Between two squares of the map, the northern or western one first."""

    one: Square
    other: Square

    def __str__(self) -> str:
        return f"between {self.one} and {self.other}"

    @property
    def layer(self) -> str:
        return "north" if self.one.column == self.other.column else "west"


Place = Square | Edge


def places_named(terrain: Terrain, typed: str) -> list[Place]:
    """`C3`, `C3:E5`, `all`, a side of any of those such as `C3 east`, or a list."""
    text, at = " ".join(typed.lower().split()), 0
    places: dict[Place, None] = {}
    while at < len(text) or not places:
        if not (found := _ENTRY.match(text, at)):
            raise Refusal(
                f"{code(text[at:] or typed)} is not a square. Give `C3`, `C3:E5`, a list of those, `all`, "
                "or a side such as `C3 east`."
            )
        ends = (
            (Square(0, 0), Square(terrain.columns - 1, terrain.rows - 1))
            if found[1]
            else (_on_map(terrain, found[2]), _on_map(terrain, found[3] or found[2]))
        )
        block = _block(*ends)
        places |= dict.fromkeys(_side(terrain, block, found[4]) if found[4] else block)
        at = found.end()
    return list(places)


def _on_map(terrain: Terrain, name: str) -> Square:
    if (square := square_named(name)) is None or not terrain.has(square):
        last = Square(terrain.columns - 1, terrain.rows - 1)
        raise Refusal(f"{code(name.upper())} is off the map, which runs from A1 to {last}.")
    return square


def _block(one: Square, other: Square) -> list[Square]:
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    return [Square(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def _side(terrain: Terrain, block: list[Square], side: str) -> list[Edge]:
    direction, inside = direction_named(side), set(block)
    assert direction
    pairs = ((each, Square(each.column + direction.across, each.row + direction.down)) for each in block)
    if edges := [Edge(*sorted(pair)) for pair in pairs if pair[1] not in inside and terrain.has(pair[1])]:
        return edges
    raise Refusal(f"That side of {described(block)} is the map's border, which is always a wall.")


def edges_of(terrain: Terrain, square: Square) -> Iterator[Edge]:
    for across, down in ((0, -1), (-1, 0), (1, 0), (0, 1)):
        if terrain.has(beside := Square(square.column + across, square.row + down)):
            yield Edge(*sorted((square, beside)))


def kind_at(terrain: Terrain, place: Place) -> str:
    return terrain.between(*place) if isinstance(place, Edge) else terrain.kind(place)


def doors_at(terrain: Terrain, place: Place) -> list[Place]:
    """Of a square, also those on its edges."""
    places: list[Place] = [place] if isinstance(place, Edge) else [place, *edges_of(terrain, place)]
    return [each for each in places if kind_at(terrain, each) in (DOOR, OPEN_DOOR)]


def squares_of(place: Place) -> tuple[Square, ...]:
    return (place.one, place.other) if isinstance(place, Edge) else (place,)


def is_fogged(terrain: Terrain, place: Place) -> bool:
    """An edge can be seen from either side."""
    return all(terrain.is_fogged(Space(square)) for square in squares_of(place))


def touches(space: Space, place: Place) -> bool:
    """If only at a corner."""
    (left, top), size = space
    return all(left - 1 <= column <= left + size and top - 1 <= row <= top + size for column, row in squares_of(place))


def painted(terrain: Terrain, places: Collection[Place], kind: str) -> Terrain:
    terrain = terrain.painted("squares", (each for each in places if isinstance(each, Square)), kind)
    for layer in ("north", "west"):
        edges = (each for each in places if isinstance(each, Edge) and each.layer == layer)
        terrain = terrain.painted(layer, (edge.other for edge in edges), kind)
    return terrain


def described(places: Collection[Place]) -> str:
    squares = sorted(each for each in places if isinstance(each, Square))
    edges = sorted(each for each in places if isinstance(each, Edge))
    if len(squares) > 2 and set(squares) == set(_block(squares[0], squares[-1])):
        parts = [f"{squares[0]} to {squares[-1]}"]
    else:
        parts = [*map(str, squares)] if len(squares) <= _NAMED else [plural(len(squares), "square")]
    return listing(parts + ([*map(str, edges)] if len(edges) <= _NAMED else [f"{len(edges)} sides of squares"]))
