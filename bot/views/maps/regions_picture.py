"""Regions as boxes, with lines between those that touch and the tokens inside."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from math import ceil, sqrt

from PIL import Image, ImageDraw

from bot.markup import listing
from bot.views.charts import BLUE, FAINT, GROUND, ORANGE
from bot.views.maps import tokens
from bot.views.maps.brushes import DARK, FLOOR, GOLD, captioned, plain, write
from bot.views.maps.view import Region, RegionsView

_WIDE, _GAP, _TITLE, _PAD = 340, 80, 62, 14
_DETOURS = (BLUE, ORANGE, "#d98be0", "#6fd6a0")
Cell = tuple[int, int]


def draw(view: RegionsView, stored: Mapping[str, bytes]) -> Image.Image:
    cells = _layout(len(view.regions), view.links)
    crowd = max(len(region.tokens) for region in view.regions)
    abreast = max(3, ceil(sqrt(crowd)))
    pitch = (_WIDE - 2 * _PAD) / abreast
    high = round(_TITLE + max(1, ceil(crowd / abreast)) * pitch + 2 * _PAD)
    columns, rows = (max(each) + 1 for each in zip(*cells, strict=True))
    rim = 0 if all(_are_neighbours(cells[one], cells[other]) for one, other in view.links) else _GAP // 2
    image = Image.new("RGB", (columns * (_WIDE + _GAP) + 2 * rim, rows * (high + _GAP) + 2 * rim), GROUND)
    pen = ImageDraw.Draw(image)

    def point(column: float, row: float, shift: float = 0) -> tuple[float, float]:
        return (column + 0.5) * (_WIDE + _GAP) + rim + shift, (row + 0.5) * (high + _GAP) + rim + shift

    detours = 0
    for one, other in view.links:
        (x1, y1), (x2, y2) = cells[one], cells[other]
        if _are_neighbours(cells[one], cells[other]):
            pen.line((point(x1, y1), point(x2, y2)), FAINT, 12)
            continue
        # A straight line would pass under another box, so this one keeps to the gaps.
        across, down, shift = 0.5 if x2 > x1 else -0.5, 0.5 if y2 > y1 else -0.5, (12, -12, 26, -26)[detours % 4]
        last = x2 - across if x1 != x2 else x1 + across, y2 - down if y1 != y2 else y1 + down
        turns = [(x1, y1), (x1 + across, y1 + down), (last[0], y1 + down), last, (x2, y2)]
        pen.line([point(x, y, shift) for x, y in turns], _DETOURS[detours % 4], 9, "curve")
        detours += 1
    for region, cell in zip(view.regions, cells, strict=True):
        x, y = point(*cell)
        _box(pen, region, x, y - high / 2, high)
        for place, token in enumerate(region.tokens):
            row, column = divmod(place, abreast)
            beside = min(abreast, len(region.tokens) - row * abreast)
            centre = x + (column - (beside - 1) / 2) * pitch, y - high / 2 + _TITLE + _PAD + (row + 0.5) * pitch
            tokens.put(image, token, stored.get(token.picture), centre, pitch * 0.78)
    nowhere = listing((plain(name, 16) for name in view.unplaced), maximum=3)
    return captioned(image, [(f"In no region: {nowhere}", "")] if nowhere else [])


def _are_neighbours(one: Cell, other: Cell) -> bool:
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def _box(pen: ImageDraw.ImageDraw, region: Region, middle: float, top: float, high: int) -> None:
    left, right = middle - _WIDE / 2, middle + _WIDE / 2
    pen.rounded_rectangle((left, top, right, top + high), 20, FLOOR)
    heading = GOLD if any(token.acting for token in region.tokens) else "#cfc4a8"
    pen.rounded_rectangle((left, top, right, top + _TITLE), 20, heading, corners=(True, True, False, False))
    write(pen, (middle, top + _TITLE / 2), plain(region.name, 24), 42, DARK, _WIDE - 2 * _PAD)


@lru_cache(16)
def _layout(count: int, links: tuple[tuple[int, int], ...]) -> list[Cell]:
    """A cell for each region: they swap places for as long as that shortens the links."""
    columns = 2 if count <= 4 else max(3, ceil(sqrt(count)))
    rows = ceil(count / columns)
    cells = [(x if y % 2 == 0 else columns - 1 - x, y) for y in range(rows) for x in range(columns)]
    touching = [[sum(link) - place for link in links if place in link] for place in range(len(cells))]

    def length(*places: int) -> int:
        gaps = ((abs(cells[a][0] - cells[b][0]), abs(cells[a][1] - cells[b][1])) for a in places for b in touching[a])
        return sum(x + y + (4 if max(x, y) > 1 else 0) for x, y in gaps)

    for _ in range(6):
        for one, other in combinations(range(len(cells)), 2):
            before = length(one, other)
            cells[one], cells[other] = cells[other], cells[one]
            if length(one, other) >= before:
                cells[one], cells[other] = cells[other], cells[one]
    return cells[:count]
