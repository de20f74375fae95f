"""Creatures in a table: a spreadsheet saved as CSV or pasted, or Markdown."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

from bot.combat.stat_block import MAX_STATS
from bot.errors import Refusal
from bot.importers.building import Builder
from bot.importers.documents import MAX_DOCUMENTS, too_many
from bot.importers.results import Imported, ImportResult
from bot.importers.spreadsheet import across, actions, down, grids
from bot.importers.spreadsheet.grids import Row
from bot.importers.spreadsheet.headings import GAME, heading, is_stat, is_vital
from bot.importers.spreadsheet.records import Record
from bot.importers.spreadsheet.stats import StatReader, lost_their_signs
from bot.markup import code, listing
from bot.names import fold
from bot.systems import GAMES, game_named

_MARKDOWN = ""
_OPENING = 30_000  # characters, by which a table is recognised
_OPENING_ROWS = 60
_MAX_ROWS = MAX_DOCUMENTS * 10
_SUMMARIES = ("total", "totals", "grand total", "sum", "average", "mean")


class Table(NamedTuple):
    delimiter: str
    certain: bool  # if not, it may be part of a book's stat block


def find(text: str) -> Table | None:
    opening, found = text[:_OPENING], []
    for delimiter in [*([_MARKDOWN] if grids.is_markdown(opening) else []), *grids.DELIMITERS]:
        with suppress(Refusal):
            rows = down.left_to_right(list(islice(_rows(opening, delimiter), _OPENING_ROWS)))
            if delimiter == "|" and grids.is_markdown(opening):
                continue
            in_prose = delimiter == _MARKDOWN and len(grids.outside_tables(opening)) > len(rows)
            if any(across.is_header(rows, at) for at in range(len(rows))):
                headed = any(is_stat(cell) for row in rows for cell in row.filled)
                found.append(Table(delimiter, not in_prose and (headed or delimiter != _MARKDOWN)))
            elif records := down.records(rows, "Row"):
                if any(down.starts_at(rows, at) for at in range(len(rows))):
                    found.append(Table(delimiter, not in_prose))
                elif any(is_vital(cell.label) for record in records for cell in record.cells):
                    found.append(Table(delimiter, False))
    return max(found, key=lambda table: table.certain, default=None)


def read(text: str, table: Table, file_name: str, game: str, characters: bool) -> ImportResult:
    rows = down.left_to_right(list(islice(_rows(text, table.delimiter), _MAX_ROWS + 1)))
    in_markdown = table.delimiter == _MARKDOWN
    records = list(islice(_records(rows, "Line" if in_markdown else "Row"), MAX_DOCUMENTS + 1))
    if len(rows) > _MAX_ROWS or len(records) > MAX_DOCUMENTS:
        raise too_many()
    if not records:
        raise Refusal("That table has a header but no creatures. Put one in each row below it.")
    path = PurePosixPath(file_name)
    if len(records) == 1 and not (records[0].name or records[0].labelled) and path.suffix:
        records[0].name = re.sub(r"[ _]-[ _]Sheet\d+$", "", path.stem).replace("_", " ")
    modifiers = lost_their_signs(GAMES[game], [cell for record in records for cell in record.cells])
    result, seen = ImportResult(), set()
    for record in records:
        try:
            imported = _creature(record, "a Markdown table" if in_markdown else "CSV", game, characters, modifiers)
            if (name := fold(imported.creature.name)) in seen:
                raise Refusal(f"An earlier row or column is also called {code(imported.creature.name)}.")
            seen.add(name)
            result.creatures.append(imported)
        except Refusal as refusal:
            label = record.name or next((cell.text for cell in record.cells), "")
            result.skipped.append(f"{record.place} ({code(label, 30)}): {refusal}")
    if in_markdown:
        titles = {record.name for record in records}
        outside = grids.outside_tables(text)
        if lines := [str(n) for n, line in outside if re.search(r"\d", line) and line.strip("*_: ") not in titles]:
            result.skipped.append(f"The text outside the tables, at line {listing(lines)}.")
    return result


def _rows(text: str, delimiter: str) -> Iterable[Row]:
    return grids.of_markdown(text) if delimiter == _MARKDOWN else grids.of_csv(text, delimiter)


def _records(rows: list[Row], noun: str) -> Iterator[Record]:
    """A file may hold several tables, one below another, and each may run either way."""
    header: Row | None = None
    start = 0
    for at in range(len(rows) + 1):
        is_header = at < len(rows) and across.is_header(rows, at)
        if is_header or at == len(rows) or (header and (rows[at].starts_table or down.starts_at(rows, at))):
            yield from across.records(header, rows[start:at], noun) if header else down.records(rows[start:at], noun)
            header, start = (rows[at], at + 1) if is_header else (None, at)


def _creature(record: Record, format: str, game: str, character: bool, modifiers: bool) -> Imported:
    if record.fault:
        raise Refusal(record.fault)
    if not record.name:
        raise Refusal("It has no name." if record.labelled else "It has no name. Add a `Name` row or column.")
    if heading(record.name) in _SUMMARIES:
        raise Refusal("It sums up the others.")
    if len(record.cells) > MAX_STATS * 2:
        raise Refusal(f"It has {len(record.cells):,} cells; the limit is {MAX_STATS * 2}.")
    named = [cell.text for cell in record.cells if heading(cell.label) in GAME]
    builder = Builder(game_named(named[0][:60]).key if named else game, record.name, format, character=character)
    attacks, cells = actions.take(builder, [cell for cell in record.cells if heading(cell.label) not in GAME])
    StatReader(builder, modifiers).read(cells)
    if not character and builder.creature.hp < builder.scene.health.max_hp(builder.creature):
        builder.remark("It is saved wounded, and joins each fight so. Leave out its current HP to have it unhurt.")
    numbers = builder.scene.numbers(builder.creature)
    if missing := [code(stat) for stat in ("hp", *builder.scene.sheets.defences) if stat not in numbers]:
        builder.remark(f"It has no {listing(missing, 'or')}.")
    actions.add(builder, attacks)
    return builder.finish()
