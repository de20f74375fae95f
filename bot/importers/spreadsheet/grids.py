"""Cuts CSV, or the tables of a Markdown text, into rows of cells."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.combat.stat_block import MAX_STATS
from bot.errors import Refusal
from bot.importers.books.lines import plain_words, without_html
from bot.importers.spreadsheet.cells import clean

DELIMITERS = ",;\t|"
_MAX_CELLS = MAX_STATS * 60
_MAX_LINE = 100_000
_RULE = re.compile(r"[\s|:+=–—-]+")
_BAR = re.compile(r"(?<!\\)\|")
_MARGIN = "> \t\u00a0"


class Row(NamedTuple):
    number: int
    cells: list[str]
    after_gap: bool = False  # an empty row comes before it
    starts_table: bool = False  # in Markdown, where a table ends the one before it

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def of_csv(text: str, delimiter: str) -> Iterator[Row]:
    """Without the empty ones."""
    if '"' not in text and re.search(f"(?m)(^|[{delimiter}])[“„]", text):
        text = re.sub("[“”„]", '"', text)
    last = 0
    for number, cells in enumerate(_split(text.split("\n"), delimiter), 1):
        if any(cells) and not cells[0].startswith("sep=") and (row := _row(number, cells, number > last + 1)).filled:
            last = number
            yield row


def _split(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    """A quote that is never closed spoils its own line, and does not swallow those below."""
    start = 0
    while start < len(lines):
        rest = (lines[at] + "\n" for at in range(start, len(lines)))
        reader, done = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True), 0
        try:
            for cells in reader:
                done = reader.line_num
                yield cells
            return
        except csv.Error:
            line = lines[start + done][:_MAX_LINE]
            if line.count('"') % 2:
                yield [cell.strip('" ') for cell in line.split(delimiter)]
            else:
                yield next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            start += done + 1


def _row(number: int, cells: list[str], after_gap: bool, starts_table: bool = False) -> Row:
    if len(cells) > _MAX_CELLS:
        raise Refusal(f"Row {number} of that spreadsheet has {len(cells):,} cells, which is too many.")
    return Row(number, [clean(cell) if cell else "" for cell in cells], after_gap, starts_table)


def is_markdown(text: str) -> bool:
    lines = (line.strip(_MARGIN) for line in text.split("\n"))
    return any(line.count("|") > 1 if line[:1] == "|" else "|" in line and _RULE.fullmatch(line) for line in lines)


def of_markdown(text: str) -> Iterator[Row]:
    """Numbered by line. A heading, or another short line above a table, is a row of one cell."""
    title: Row | None = None
    inside = headed = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip(_MARGIN)[:_MAX_LINE]
        if not line or _RULE.fullmatch(line) or line.startswith("```"):
            continue
        if "|" in line:
            cells = [_words(cell) for cell in _BAR.split(line.removeprefix("|").removesuffix("|"))]
            if (row := _row(number, cells, not inside, not inside)).filled:
                yield from [title, row] if title else [row]
                title, inside, headed = None, True, False
            continue
        inside = False
        if line.startswith("#") or not (headed or line.endswith(".") or len(line) > 80):
            title, headed = Row(number, [_words(line.strip("#:"))], True, True), line.startswith("#")


def outside_tables(text: str) -> list[tuple[int, str]]:
    """The lines of a Markdown text that are neither table nor heading."""
    lines = ((number, line.strip(_MARGIN)) for number, line in enumerate(text.split("\n"), 1))
    return [(n, line) for n, line in lines if line and "|" not in line and not line.startswith(("#", "```", "+-"))]


def _words(cell: str) -> str:
    """An asterisk between numbers multiplies, and is no emphasis."""
    pieces = re.split(r"(?<=[\d)]) ?\* ?(?=[\d(])", without_html(cell).replace("`", ""))
    return "*".join("\n".join(map(plain_words, piece.split("\n"))) for piece in pieces)
