"""A map's size and layout, as people type them."""

import re
import unicodedata

from bot.combat.grid.terrain import DIFFICULT, DOOR, FLOOR, MAX_SIDE, WALL, Terrain
from bot.errors import Refusal
from bot.markup import code, plural

DEFAULT_SIZE = 20, 15

_SIZE = re.compile(r"([0-9]{1,6})(?:\s*(?:[x×х✕✖*,\s]|by)\s*([0-9]{1,6}))?(?:\s*squares)?\.?")
_ROW_END = re.compile(r"[/\n]|\\n")
_UNSEEN = dict.fromkeys(map(ord, "`\"'“”‘’\u200b\ufeff\ufe0f"))  # quotes around it, and what keyboards slip in


def _plain(text: str) -> str:
    """This also makes three dots of an ellipsis."""
    return unicodedata.normalize("NFKC", text).translate(_UNSEEN).strip()


def blank(columns: int, rows: int) -> Terrain:
    if not (0 < columns <= MAX_SIDE and 0 < rows <= MAX_SIDE):
        raise Refusal(f"A map has 1 to {MAX_SIDE} squares each way, and that is {columns:,} by {rows:,}.")
    return Terrain(columns=columns, rows=rows)


def of_size(size: str, shape: float = 1) -> Terrain:
    """One number is the columns, and there are `shape` rows for each."""
    if not (found := _SIZE.fullmatch(_plain(size).lower())):
        raise Refusal(f"`size` is columns by rows, such as `20x15`, not {code(size)}.")
    return blank(int(found[1]), int(found[2] or max(1, round(int(found[1]) * shape))))


def of_layout(layout: str) -> Terrain:
    """Spaces end rows only if nothing else does."""
    text = _plain(layout)
    rows = ["".join(row.split()) for row in _ROW_END.split(text) if row.strip()]
    rows = rows if len(rows) > 1 else _ROW_END.sub(" ", text).split()
    if not rows:
        raise Refusal("`layout` has no squares. Give rows such as `..#./.~#./..+.`.")
    for number, row in enumerate(rows, 1):
        if odd := next((mark for mark in row if mark not in (FLOOR, WALL, DIFFICULT, DOOR)), ""):
            raise Refusal(
                f"Row {number} of `layout` has {code(odd)}. Use `.` for floor, `#` for wall, "
                "`~` for difficult terrain and `+` for a door, with `/` between rows."
            )
    widths = [len(row) for row in rows]
    usual = max(dict.fromkeys(widths), key=widths.count)
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise Refusal(
                f"Row {number} of `layout` has {plural(width, 'square')}, and row {widths.index(usual) + 1} has "
                f"{usual}. Make all rows the same length."
            )
    squares = "".join(rows)
    return blank(usual, len(rows)).copy_with(squares=squares if squares.strip(FLOOR) else "")


def read(size: str, layout: str) -> Terrain:
    if not layout:
        return of_size(size) if size else blank(*DEFAULT_SIZE)
    terrain = of_layout(layout)
    require_size(terrain, size, "`layout`")
    return terrain


def require_size(terrain: Terrain, size: str, what: str) -> None:
    """Of a map that has its own."""
    asked = of_size(size, terrain.rows / terrain.columns) if size else terrain
    if (asked.columns, asked.rows) != (terrain.columns, terrain.rows):
        raise Refusal(f"{what} is {terrain.columns} by {terrain.rows}, and `size` is {code(size)}. Leave out `size`.")
