"""Tables with a header, and one creature in each row below it."""

from collections.abc import Sequence

from bot.combat.stat_block import MAX_STATS
from bot.errors import Refusal
from bot.importers.spreadsheet import actions, down
from bot.importers.spreadsheet.cells import is_number
from bot.importers.spreadsheet.grids import Row
from bot.importers.spreadsheet.headings import NAMES, heading, is_name, is_stat, is_vital
from bot.importers.spreadsheet.records import Cell, Record
from bot.markup import code

_LOOK_AHEAD = 12  # rows


def is_header(rows: Sequence[Row], at: int) -> bool:
    cells = rows[at].filled
    if len(cells) < 2 or any(is_number(cell) and not any(map(str.isalpha, cell)) for cell in cells):
        return False
    named = any(map(is_name, cells))
    if not (named or all(map(is_stat, cells[:2]))):
        return False
    below = rows[at + 1 : at + _LOOK_AHEAD]
    if (column := _name_column(rows[at], below)) is None:
        return False
    # `Name, Will` above `HP, 9` runs down the side, and `Name, HP` above `Will, 9` does not.
    labels = {row.cells[column] for row in below if down.has_label(row, column)}
    along, beneath = (sum(is_stat(cell) + is_vital(cell) for cell in each) for each in (cells, labels))
    return along >= beneath and (along > 0 or (at == 0 and not any(map(_has_stats, below))))


def _has_stats(row: Row) -> bool:
    return bool(down.label_columns(row)) or sum(map(is_stat, row.filled)) > 1


def _name_column(header: Row, below: Sequence[Row]) -> int | None:
    names = [heading(cell) for cell in header.cells]
    if name := next((name for name in NAMES if name in names), ""):
        return names.index(name)
    # The corner above the names is often left empty.
    column = header.cells.index(header.filled[0]) - 1
    first = below[0].cells[column] if below and 0 <= column < len(below[0].cells) else ""
    return column if first and not is_number(first) and any(map(is_vital, header.filled)) else None


def _qualified(labels: list[str]) -> list[str]:
    """In `Str, Mod, Dex, Mod`, each `Mod` belongs to the column before it."""
    pairs = zip(["", *labels], labels, strict=False)
    return [f"{before} {label}" if heading(label) in ("mod", "modifier") else label for before, label in pairs]


def records(header: Row, rows: Sequence[Row], noun: str) -> list[Record]:
    """`noun` is what a row's number counts."""
    if len(header.filled) > MAX_STATS:
        raise Refusal(f"That spreadsheet has more than {MAX_STATS} columns, which is the limit.")
    column, labels, found = _name_column(header, rows), actions.numbered(_qualified(header.cells)), []
    for row in rows:
        if row.cells == header.cells:
            continue
        record = Record(f"{noun} {row.number}", "")
        for index, (label, text) in enumerate(zip(labels, row.cells, strict=False)):
            if index == column:
                record.name = text
            elif text and (index or heading(label)):  # an unnamed first column only numbers the rows
                record.cells.append(Cell(label, text))
        # A row that is longer than the header has been cut in the wrong places.
        if extra := next(filter(None, row.cells[len(header.cells) :]), ""):
            record.fault = (
                f"{code(extra)} is under no heading. Name its column, or put quotes round a cell with commas."
            )
        found.append(record)
    return found
