"""A grid's picture: the ground, then auras, zones and the area, then tokens, inside the labels."""

from collections.abc import Mapping
from math import ceil, sqrt
from zlib import crc32

from PIL import Image, ImageColor, ImageDraw

from bot.combat.grid.squares import Space, Square, column_name
from bot.markup import plural
from bot.views.charts import GROUND, INK
from bot.views.maps import ground, tokens
from bot.views.maps.brushes import GOLD, captioned, plain, write
from bot.views.maps.view import Frame, GridView, Overlay, Token

_SIDE = 1_200  # pixels that the longer side aims for
_SMALLEST_CELL, _LARGEST_CELL = 24, 96
_AREA = "#ff6a13"
_OVERLAYS = ("#9446e0", "#009e8e", "#e0409a", "#2f8fe8", "#5fa312")
_MOST_NOTES = 8


def draw(view: GridView, stored: Mapping[str, bytes]) -> Image.Image:
    frame = view.frame
    cell = max(_SMALLEST_CELL, min(_LARGEST_CELL, _SIDE // max(map(len, frame))))
    floor = ground.draw(view, stored.get(view.terrain.picture), cell)
    colours = _colours(view)
    for overlay in view.overlays:
        _overlay(floor, overlay, colours[overlay.name, overlay.kind], frame, cell)
    margin, rim = max(40, min(56, cell + 6)), 14
    image = Image.new("RGB", (floor.width + margin + rim, floor.height + margin + rim), GROUND)
    image.paste(floor, (margin, margin))
    _labels(image, view, cell, margin)
    shown = [(token, space) for token, space in view.placed if any(map(frame.has, space.squares))]
    _tokens(image, shown, stored, frame, cell, margin)
    notes = [
        (plain(name, 24) + (f" ({kind})" if kind not in name.lower() else ""), colour)
        for (name, kind), colour in list(colours.items())[-_MOST_NOTES:]
    ]
    if view.is_cropped:
        outside = len(view.placed) - len(shown)
        more = f"; {plural(outside, 'creature')} elsewhere" if outside else ""
        notes.append((f"Part of {view.terrain.columns} by {view.terrain.rows}{more}", ""))
    return captioned(image, notes)


def _colours(view: GridView) -> dict[tuple[str, str], str]:
    """By name, so that each keeps its colour as others come and go, unless it is taken."""
    colours: dict[tuple[str, str], str] = {}
    for each in view.overlays:
        start = crc32(each.name.encode(errors="replace")) % len(_OVERLAYS)
        free = (colour for colour in _OVERLAYS[start:] + _OVERLAYS[:start] if colour not in colours.values())
        colours.setdefault((each.name, each.kind), _AREA if each.kind == "area" else next(free, _OVERLAYS[start]))
    return colours


def _overlay(image: Image.Image, overlay: Overlay, colour: str, frame: Frame, cell: int) -> None:
    """An aura is a faint wash, a zone is hatched, and the area is strong."""
    pen, squares, (red, green, blue, *_) = ImageDraw.Draw(image, "RGBA"), {*overlay.squares}, ImageColor.getrgb(colour)
    line = max(2, cell // (9 if overlay.kind == "area" else 12))
    outline = []
    for square in filter(frame.has, overlay.squares):
        x, y = ground.corner(frame, square, cell)
        right, bottom = x + cell - 1, y + cell - 1
        pen.rectangle((x, y, right, bottom), (red, green, blue, 105 if overlay.kind == "area" else 48))
        if overlay.kind == "zone":
            half = cell // 2
            for stroke in ((x, y + half, x + half, y), (x, bottom, right, y), (x + half, bottom, right, y + half)):
                pen.line(stroke, (red, green, blue, 130), max(2, line // 2))
        sides = {
            (0, -1): (x, y, right, y + line - 1),
            (0, 1): (x, bottom - line + 1, right, bottom),
            (-1, 0): (x, y, x + line - 1, bottom),
            (1, 0): (right - line + 1, y, right, bottom),
        }
        for (across, down), side in sides.items():
            if Square(square.column + across, square.row + down) not in squares:
                outline.append(side)
    for grow, ink in ((max(1, line // 2), "#ffffffb0"), (0, colour)):  # the light rim is for a dark picture
        for left, top, right, bottom in outline:
            pen.rectangle((left - grow, top - grow, right + grow, bottom + grow), ink)


def _labels(image: Image.Image, view: GridView, cell: int, margin: int) -> None:
    """Those of whoever is up are in gold."""
    pen, size = ImageDraw.Draw(image), min(36, cell * 0.75)
    acting = [space.corner for token, space in view.placed if token.acting]
    for place, column in enumerate(view.frame.columns):
        colour = GOLD if any(each.column == column for each in acting) else INK
        write(pen, (margin + (place + 0.5) * cell, margin / 2), column_name(column), size, colour, cell * 0.84)
    for place, row in enumerate(view.frame.rows):
        colour = GOLD if any(each.row == row for each in acting) else INK
        write(pen, (margin / 2, margin + (place + 0.5) * cell), str(row + 1), size, colour, margin - 6)


def _tokens(
    image: Image.Image,
    placed: list[tuple[Token, Space]],
    stored: Mapping[str, bytes],
    frame: Frame,
    cell: int,
    margin: int,
) -> None:
    """The dead lie under the living, and the big under the small. Those in one space divide it."""
    sharing: dict[tuple[bool, Space], list[Token]] = {}
    for token, space in sorted(placed, key=lambda each: (each[0].status != "dead", -each[1].size, each[0].acting)):
        sharing.setdefault((token.status == "dead", space), []).append(token)
    for (dead, space), group in sharing.items():
        (x, y), room, across = ground.corner(frame, space.corner, cell), space.size * cell, ceil(sqrt(len(group)))
        width = room - cell * 0.07 if across == 1 else room * (0.66 if len(group) == 2 else 1.04 / across)
        width *= 0.8 if dead else 1
        for place, token in enumerate(group):
            row, column = (place, place) if len(group) == 2 else divmod(place, across)
            left, top = (
                room / 2 + (room - width) * (at / (across - 1) - 0.5 if across > 1 else 0) for at in (column, row)
            )
            tokens.put(image, token, stored.get(token.picture), (margin + x + left, margin + y + top), width)
