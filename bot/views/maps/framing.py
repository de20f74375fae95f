"""Which part of a big grid is drawn."""

from collections.abc import Sequence

from bot.combat.fight import PARTY
from bot.combat.grid.squares import Space, Square
from bot.combat.grid.terrain import Terrain
from bot.views.maps.view import Frame, Token

LEGIBLE = 30  # squares across, on a phone
WIDEST = 40  # rather than leave someone out
_NARROWEST, _MARGIN = 20, 3
_STEP = 5  # the frame moves by this much, so that it does not shift with every step that is taken


def whole(terrain: Terrain) -> Frame:
    return Frame(range(terrain.columns), range(terrain.rows))


def around(terrain: Terrain, placed: Sequence[tuple[Token, Space]], area: Sequence[Square]) -> Frame:
    """The area and whoever is up, and then as many as fit, the nearest first."""
    living = [(token, space) for token, space in placed if token.status != "dead"] or placed
    if not (living or area):
        return whole(terrain)
    leading = sorted(living, key=lambda each: (not each[0].acting, each[0].side != PARTY))
    column, row = area[len(area) // 2] if area else leading[0][1].corner
    leading.sort(key=lambda e: (not e[0].acting, max(abs(e[1].corner.column - column), abs(e[1].corner.row - row))))
    columns, rows = {column}, {row}
    for squares in [area, *(list(space.squares) for _, space in leading)]:
        wider, taller = columns | {each.column for each in squares}, rows | {each.row for each in squares}
        if max(wider) - min(wider) < WIDEST and max(taller) - min(taller) < WIDEST:
            columns, rows = wider, taller
    return Frame(_span(min(columns), max(columns), terrain.columns), _span(min(rows), max(rows), terrain.rows))


def _span(first: int, last: int, side: int) -> range:
    if side <= LEGIBLE:
        return range(side)
    start, stop = (first - _MARGIN) // _STEP * _STEP, -((last + 1 + _MARGIN) // -_STEP) * _STEP
    needed = last + 1 - first
    length = min(max(stop - start, _NARROWEST), LEGIBLE if needed <= LEGIBLE else min(needed + 2, WIDEST), side)
    start = (start + stop - length) // 2 if length >= stop - start else first - (length - needed) // 2
    start = max(0, min(start, side - length))
    return range(start, start + length)
