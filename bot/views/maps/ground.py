"""A grid with no one on it: floor or picture, terrain, walls, doors and fog."""

from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw

from bot.combat.grid.squares import Square
from bot.combat.grid.terrain import DIFFICULT, DOOR, FLOOR, FOG, OPEN_DOOR, WALL, Terrain
from bot.views.maps import brushes
from bot.views.maps.brushes import DARK, SMOOTH
from bot.views.maps.view import Frame, GridView

_STONE, _WOOD, _RUBBLE = "#565c6b", "#c47a2c", "#6b5a32"
_FOG, _FOG_TINT = (24, 26, 33, 255), (44, 36, 96, 105)


def draw(view: GridView, background: bytes | None, cell: int) -> Image.Image:
    terrain, frame = view.terrain, view.frame
    hiding = "" if view.sees_through_fog else terrain.fog
    picture = background and _backdrop(background, terrain.columns, terrain.rows, hiding, frame, cell)
    size = len(frame.columns) * cell, len(frame.rows) * cell
    image = picture.copy() if picture else Image.new("RGB", size, brushes.FLOOR)
    pen = ImageDraw.Draw(image, "RGBA")
    squares = [(each, corner(frame, each, cell)) for each in frame.squares]
    _rule(pen, frame, cell, on_picture=bool(picture))
    for square, (x, y) in squares if terrain.squares else ():
        if (kind := terrain.kind(square)) == WALL:
            _wall(pen, terrain, square, x, y, cell)
        elif kind != FLOOR:
            tile = _tile(kind, cell, kind != DIFFICULT and _is_upright(terrain, square))
            image.paste(tile, (x, y), tile)
    for square, (x, y) in squares if terrain.fog else ():
        if terrain.fog[terrain.index(square)] == FOG:
            pen.rectangle((x, y, x + cell - 1, y + cell - 1), _FOG if hiding else _FOG_TINT)
            pen.rectangle((x, y, x + 1, y + 1), "#4a4f5e")  # so that squares can still be counted
    _edges(image, terrain, frame, cell)
    return image


def corner(frame: Frame, square: Square, cell: int) -> tuple[int, int]:
    return (square.column - frame.columns.start) * cell, (square.row - frame.rows.start) * cell


@lru_cache(4)
def _backdrop(data: bytes, columns: int, rows: int, fog: str, frame: Frame, cell: int) -> Image.Image | None:
    """What is under fog is painted out before scaling, which would blend it into the squares next to it."""
    if not (picture := brushes.opened(data)):
        return None
    wide, high, pen = picture.width / columns, picture.height / rows, ImageDraw.Draw(picture)
    for row, column in (divmod(at, columns) for at, mark in enumerate(fog) if mark == FOG):
        far = ceil((column + 1) * wide) - 1, ceil((row + 1) * high) - 1
        pen.rectangle((int(column * wide), int(row * high), *far), _FOG[:3])
    right, bottom = min(frame.columns.stop * wide, picture.width), min(frame.rows.stop * high, picture.height)
    box = frame.columns.start * wide, frame.rows.start * high, right, bottom
    return picture.resize((len(frame.columns) * cell, len(frame.rows) * cell), Image.Resampling.BILINEAR, box)


def _rule(pen: ImageDraw.ImageDraw, frame: Frame, cell: int, on_picture: bool) -> None:
    """Every fifth line is stronger, to count by. A picture may be dark, so there each has a light edge."""
    width, height = len(frame.columns) * cell, len(frame.rows) * cell
    for numbers, across in ((frame.columns, False), (frame.rows, True)):
        for place, number in enumerate(numbers):
            strokes = [(0, (0, 0, 0, 110)), (1, (255, 255, 255, 70))]
            if not on_picture:
                strokes = [(offset, (90, 72, 40, 48 if number % 5 else 95)) for offset in (-1, 0)]
            for offset, colour in strokes:
                at = place * cell + offset
                pen.line((0, at, width, at) if across else (at, 0, at, height), colour)


def _wall(pen: ImageDraw.ImageDraw, terrain: Terrain, square: Square, x: int, y: int, cell: int) -> None:
    right, bottom, line = x + cell - 1, y + cell - 1, max(1, cell // 14)
    pen.rectangle((x, y, right, bottom), _STONE)
    faces = {
        (0, -1): (x, y, right, y + line),
        (0, 1): (x, bottom - line, right, bottom),
        (-1, 0): (x, y, x + line, bottom),
        (1, 0): (right - line, y, right, bottom),
    }
    for (across, down), face in faces.items():
        if terrain.kind(Square(square.column + across, square.row + down)) != WALL:
            pen.rectangle(face, "#2b2f39")


def _is_upright(terrain: Terrain, square: Square) -> bool:
    """Whether a door is in a wall that runs north and south."""

    def walled(across: int, down: int) -> int:
        ends = (Square(square.column + across * sign, square.row + down * sign) for sign in (-1, 1))
        return sum(terrain.kind(each) in (WALL, DOOR, OPEN_DOOR) for each in ends)

    return walled(0, 1) > walled(1, 0)


@lru_cache(64)
def _tile(kind: str, cell: int, upright: bool, thickness: float = 0.44) -> Image.Image:
    side = cell * SMOOTH
    tile = Image.new("RGBA", (side, side), (176, 150, 80, 110) if kind == DIFFICULT else 0)
    pen, line = ImageDraw.Draw(tile), max(SMOOTH, side // 20)
    top, bottom = side * (1 - thickness) / 2, side * (1 + thickness) / 2
    if kind == DIFFICULT:
        for x, y in ((0.28, 0.34), (0.72, 0.44), (0.42, 0.76)):
            pen.regular_polygon((x * side, y * side, side * 0.15), 3, 0, _RUBBLE, brushes.FLOOR, SMOOTH)
    elif kind == DOOR:
        pen.rectangle((0, top, side - 1, bottom), _WOOD, DARK, line)
        pen.circle((side / 2, side / 2), side * 0.06, DARK)
    else:  # its posts, and the leaf swung back
        pen.polygon(
            [(x * side, y * side) for x, y in ((0.03, 0.46), (0.42, 0), (0.58, 0.13), (0.19, 0.59))], _WOOD, DARK, line
        )
        for left in (0, side * 0.84):
            pen.rectangle((left, top, left + side * 0.16, bottom), _WOOD, DARK, line)
    tile = tile.reduce(SMOOTH)
    return tile.transpose(Image.Transpose.TRANSPOSE) if upright else tile


def _edges(image: Image.Image, terrain: Terrain, frame: Frame, cell: int) -> None:
    """Walls between squares have a light rim, so that they show on a dark picture and beside fog."""
    pen, half, walls, doors = ImageDraw.Draw(image), max(1, cell // 13), [], []
    # The frame's far sides are the near edges of the squares beyond it.
    beyond = Frame(*(range(each.start, each.stop + 1) for each in frame))
    for layer, upright in ((terrain.north, False), (terrain.west, True)):
        for square in filter(terrain.has, beyond.squares) if layer else ():
            kind, (x, y) = layer[terrain.index(square)], corner(frame, square, cell)
            if kind == WALL:
                walls.append((x, y, x, y + cell) if upright else (x, y, x + cell, y))
            elif kind != FLOOR:
                doors.append((_tile(kind, cell, upright, 0.32), (x - cell // 2, y) if upright else (x, y - cell // 2)))
    for grow, colour in ((half + 1, brushes.FLOOR), (half, "#2b2f39")):
        for left, top, right, bottom in walls:
            pen.rectangle((left - grow, top - grow, right + grow - 1, bottom + grow - 1), colour)
    for tile, at in doors:
        image.paste(tile, at, tile)
