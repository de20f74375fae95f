"""Universal VTT, as Dungeondraft, DungeonFog and Arkenforge write it. Its lengths are in squares."""

import base64
import math
from itertools import pairwise
from typing import Any, NamedTuple

from bot.combat.grid.terrain import DOOR, FLOOR, OPEN_DOOR, WALL, Terrain
from bot.errors import Refusal
from bot.importers import decoding, documents, pictures
from bot.importers.maps import typed, walls
from bot.importers.maps.walls import Edge, Point
from bot.importers.nodes import Node
from bot.markup import code, plural

_WALLS = ("line_of_sight", "objects_line_of_sight")
_MAX_POINTS = _MAX_LENGTH = 200_000
_MAX_COORDINATE = 100_000


class MapFile(NamedTuple):
    terrain: Terrain
    picture: bytes
    remarks: list[str]  # markdown


def _broken(node: Node, should_be: str) -> Refusal:
    fault = "is missing" if node.value is None else f"should be {should_be}"
    return Refusal(f"That Universal VTT file is broken: {code(node.path)} {fault}. Export it again.")


def _number(node: Node) -> float:
    try:
        if type(node.value) in (int, float, str) and abs(number := float(node.value)) <= _MAX_COORDINATE:
            return number
    except (ValueError, OverflowError):
        pass
    raise _broken(node, f"a number up to {_MAX_COORDINATE:,}")


def _point(node: Node, origin: Point = (0, 0)) -> Point:
    return _number(node["x"]) - origin[0], _number(node["y"]) - origin[1]


def _members(node: Node) -> list[Node]:
    """A cave's wall has more points than `Node.members` allows."""
    members: Any = [] if node.value is None else node.value
    if not isinstance(members, list) or len(members) > _MAX_POINTS:
        raise _broken(node, f"a list of up to {_MAX_POINTS:,}")
    return [Node(value, f"{node.path}.{index}") for index, value in enumerate(members)]


def _document(data: bytes, what: str) -> Node:
    try:
        text = decoding.decode(data).text
    except Refusal:  # its advice is about sheets
        text = ""
    found = documents.parse(text) if "{" in text[:1000] else None
    if not (found and isinstance(found[0], dict) and "resolution" in found[0]):
        raise Refusal(f"{what} is neither a picture (PNG, JPEG, WebP or GIF) nor a Universal VTT map.")
    if len(found) > 1:
        raise Refusal(f"{what} has more in it than one map. Export it again.")
    return Node(found[0])


def read(data: bytes, what: str) -> MapFile:
    document = _document(data, what)
    width, height = _point(document["resolution.map_size"])
    corner = document["resolution.map_origin"]
    origin = (0, 0) if corner.value is None else _point(corner)
    terrain = typed.blank(math.ceil(round(width, 2)), math.ceil(round(height, 2)))
    edges = dict.fromkeys(_walls(document, origin, terrain), WALL)
    doors, remarks = _doors(document, origin, terrain)
    layers = {name: [FLOOR] * terrain.columns * terrain.rows for name in ("north", "west")}
    for (layer, index), kind in (edges | doors).items():
        layers[layer][index] = kind
    terrain = terrain.copy_with(**{name: "".join(marks) for name, marks in layers.items() if set(marks) != {FLOOR}})
    if not edges:
        remarks.append("The file has no walls between its squares.")
    if lights := len(_members(document["lights"])):
        remarks.append(f"Not used: its {plural(lights, 'light')}. `/map paint` can put fog where it is dark.")
    picture = _picture(document["image"], (width / terrain.columns, height / terrain.rows))
    return MapFile(terrain, picture, remarks if picture else [*remarks, "The file has no picture."])


def _walls(document: Node, origin: Point, terrain: Terrain) -> set[Edge]:
    edges: set[Edge] = set()
    points, length = 0, 0.0
    for line in (line for name in _WALLS for line in _members(document[name])):
        corners = [_point(node, origin) for node in _members(line)]
        points += len(corners)
        length += sum(min(math.dist(*ends), terrain.columns + terrain.rows) for ends in pairwise(corners))
        if points > _MAX_POINTS or length > _MAX_LENGTH:
            raise Refusal("That Universal VTT file has too many walls to read. Export a part of the map.")
        for start, end in pairwise(corners):
            edges.update(walls.crossed(start, end, terrain.columns, terrain.rows))
    return edges


def _doors(document: Node, origin: Point, terrain: Terrain) -> tuple[dict[Edge, str], list[str]]:
    doors: dict[Edge, str] = {}
    counts = {DOOR: 0, OPEN_DOOR: 0, "": 0}
    if not isinstance(document["portals"].value, list | None):
        raise _broken(document["portals"], "a list")
    for portal in document["portals"].members:
        if len(bounds := _members(portal["bounds"])) != 2:
            raise _broken(portal["bounds"], "two points")
        if (closed := str(portal["closed"].value).lower()) not in ("true", "false", "1", "0", "none"):
            raise _broken(portal["closed"], "true or false")
        kind = OPEN_DOOR if closed in ("false", "0") else DOOR
        edges = walls.of_door(_point(bounds[0], origin), _point(bounds[1], origin), terrain.columns, terrain.rows)
        doors |= {edge: kind for edge in edges if doors.get(edge) != DOOR}
        counts[kind if edges else ""] += 1
    remarks = {
        DOOR: f"It has {plural(counts[DOOR], 'shut door')}.",
        OPEN_DOOR: f"It has {plural(counts[OPEN_DOOR], 'open door')}. The file does not tell those from windows.",
        "": f"Not used: {plural(counts[''], 'door')} on or past the map's border.",
    }
    return doors, [remark for kind, remark in remarks.items() if counts[kind]]


def _picture(node: Node, covers: tuple[float, float]) -> bytes:
    if node.value in (None, ""):
        return b""
    try:
        data = base64.b64decode(f"{node.value.rpartition(',')[2]}==")  # it may be a `data:` address
    except (ValueError, AttributeError):
        raise _broken(node, "a picture in base64") from None
    return pictures.background(data, "The picture in that Universal VTT file", covers).data
