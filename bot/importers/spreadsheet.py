"""A spreadsheet saved as CSV: one creature a row, with stats as columns."""

import csv
import io
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from bot.combat.phrases.text import is_whole
from bot.combat.stat_block import MAX_STATS, Action
from bot.dice.characters import plain
from bot.errors import Refusal
from bot.importers.building import Builder
from bot.importers.documents import MAX_DOCUMENTS, too_many
from bot.importers.results import Imported, ImportResult
from bot.markup import code, listing
from bot.names import fold
from bot.systems import GAMES, game_named

FORMAT = "CSV"

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 30
_NAMES = ("name", "creature name", "monster name", "character name", "creature", "monster", "character", "npc")
_GAMES = ("system", "game")
_NOTES = ("notes", "note", "description", "special", "abilities", "comment", "comments")
_RESISTANCE = re.compile(r"(?:damage |condition )?(resist(?:ances?|s)?|weak(?:ness(?:es)?)?|vulnerab\w+|immun\w+)")
_ACTION_FIELDS = {
    **{name: name for name in ("vs", "save", "dc", "damage", "miss", "heal", "effect", "always", "traits", "uses")},
    **dict.fromkeys(("action", "action name", "attack name"), "name"),
    **dict.fromkeys(("to hit", "attack bonus", "hit bonus"), "to_hit"),
    **dict.fromkeys(("attack", "atk"), "attack"),
    **dict.fromkeys(("dmg", "attack damage"), "damage"),
    "damage type": "type",
}
_BLANK = ("", "-", "--", "n/a", "none", "null")
_WRAPPED = re.compile(r"""="(.*)"|'([+=-].*)""")
_DECIMAL = re.compile(r"[+-]?[0-9]{1,9}(?:[.,]0{1,2}|(?:[.,][0-9]{1,15})?[eE]\+?0?[0-9])")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[ ,.']\d{3})+")
_NEGATIVE = re.compile(r"\((\d+)\)|(\d+)-")
_SUMMARIES = ("total", "totals", "grand total", "sum", "average", "mean")
_JOINED = re.compile("[^\u200c\u200d\ufe0f]+")
_ASIDE = re.compile(r"([^()]+)\(([^()]*)\)")
_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")
_VALUE = re.compile(r"[+-]?\d+(/\d+)?( per \w+)?|[+-]?\d*d\d+([+-]\d+)?")
_ONE_VALUE = re.compile(r"(?:[+-] ?)?[dD]?\d[\w!]*(?: ?[+/-] ?\w+){0,9}\+?(?: [A-Za-z ]+\.?|')?")

Row = dict[str, str]


def recognises(text: str) -> bool:
    return _layout(text) is not None


def read(text: str, game: str, characters: bool) -> ImportResult:
    layout = _layout(text)
    assert layout
    rows = _rows(text, layout[0])
    header = next(cells for number, cells in rows if number == layout[1])
    columns = _columns(header)
    table = list(islice((row for row in rows if any(row[1]) and row[1] != header), MAX_DOCUMENTS + 1))
    if len(table) > MAX_DOCUMENTS:
        raise too_many()
    if not table:
        raise Refusal("That spreadsheet has a header but no creatures. Put one in each row below it.")
    modifiers = _lost_their_signs([dict(zip(columns, cells, strict=False)) for _, cells in table], game)
    result, seen = ImportResult(), set()
    for number, cells in table:
        try:
            imported = _creature(_row(columns, cells), game, characters, modifiers)
            if (name := fold(imported.creature.name)) in seen:
                raise Refusal(f"An earlier row is also called {code(imported.creature.name)}.")
            seen.add(name)
            result.creatures.append(imported)
        except Refusal as refusal:
            result.skipped.append(f"Row {number} ({code(next(filter(None, cells)), 30)}): {refusal}")
    return result


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    if '"' not in text and re.search(f"(?m)(^|[{delimiter}])[“„]", text):
        text = re.sub("[“”„]", '"', text)
    number = 0
    try:
        for number, cells in enumerate(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1):
            if len(cells) > MAX_STATS * 60:
                raise Refusal(f"Row {number} of that spreadsheet has {len(cells):,} cells, which is too many.")
            if any(cells):
                yield number, [_cell(cell) if cell else "" for cell in cells]
    except csv.Error:
        raise Refusal(f"Row {number + 1} of that spreadsheet has a huge cell. Look for an unclosed quote.") from None


def _cell(text: str) -> str:
    """Without what a spreadsheet does to numbers."""
    # Joiners are part of a name, in emoji and in some scripts.
    text = _JOINED.sub(lambda run: plain(run[0]), text).strip()
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
    if _DECIMAL.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
        return f"{int(number):{'+' if text[0] == '+' else ''}d}"
    if negative := _NEGATIVE.fullmatch(text):
        return f"-{negative[1] or negative[2]}"
    return re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) else "" if text.lower() in _BLANK else text


def _heading(cell: str) -> str:
    """`Speed (ft)` and `to_hit:` are `speed` and `to hit`."""
    return fold(re.sub(r"\([^()]*\)|[_:.*#]|(?<=to)-", " ", cell[:100].lower()))


def _layout(text: str) -> tuple[str, int] | None:
    """The delimiter, and the number of the header's row."""
    start = text[:30_000]
    for delimiter in _DELIMITERS:
        try:
            rows = list(islice((row for row in _rows(start, delimiter) if any(row[1])), _TITLE_ROWS))
        except Refusal:
            continue
        for number, cells in rows:
            headings = [_heading(cell) for cell in cells if cell][:MAX_STATS]
            # A Markdown table starts with its bar, and belongs to a book.
            if len(headings) < 2 or not set(headings) & set(_NAMES) or (delimiter == "|" and not cells[0]):
                continue
            if number == rows[0][0] or any(map(_is_stat, headings)):
                return delimiter, number
    return None


def _is_stat(heading: str) -> bool:
    tables = ((game.sheets.aliases, game.sheets.defences, game.sheets.abilities) for game in GAMES.values())
    return heading in ("hp", "hd", "level", "stats") or any(heading in table for three in tables for table in three)


def _columns(header: list[str]) -> list[str]:
    columns = [_heading(cell) for cell in header]
    if sum(map(bool, columns)) > MAX_STATS:
        raise Refusal(f"That spreadsheet has more than {MAX_STATS} columns, which is the limit.")
    columns[columns.index(next(name for name in _NAMES if name in columns))] = "name"
    if twice := next((column for column in columns if column and columns.count(column) > 1), ""):
        raise Refusal(f"Two columns are called {code(twice)}. Rename one; for a second action, use `damage 2`.")
    return columns


def _row(columns: list[str], cells: list[str]) -> Row:
    for index, cell in enumerate(cells):
        # An unnamed first column only numbers the rows.
        if cell and index and not (index < len(columns) and columns[index]):
            raise Refusal(f"{code(cell)} is under no heading. Name its column, or put quotes round a cell with commas.")
    return {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}


def _lost_their_signs(rows: list[Row], game: str) -> bool:
    """A spreadsheet saves `+2` as `2`. Abilities that are all so low can only be modifiers."""
    sheets = GAMES[game].sheets
    cells = [cell for row in rows for name, cell in row.items() if sheets.aliases.get(name, name) in sheets.abilities]
    values = [int(cell) for cell in cells if re.fullmatch(r"-?[0-9]{1,3}", cell)]
    if len(values) < 2 or any(cell.startswith("+") for cell in cells):
        return False
    return max(values) <= 7 or (min(values) <= 0 and max(values) <= 12)


def _creature(row: Row, game: str, character: bool, modifiers: bool) -> Imported:
    if "name" not in row:
        raise Refusal("It has no name.")
    if _heading(row["name"]) in _SUMMARIES:
        raise Refusal("It sums up the other rows.")
    named = [row.pop(column) for column in _GAMES if column in row]
    builder = Builder(game_named(named[0][:60]).key if named else game, row.pop("name"), FORMAT, character=character)
    actions = _take_actions(row)
    stats = [phrase for column, cell in row.items() if (phrase := _stat(builder, column, cell, modifiers))]
    if not stats:
        raise Refusal("It has no stats.")
    for remark in builder.stats("; ".join(stats)):
        builder.remark(remark)
    numbers = builder.scene.numbers(builder.creature)
    if missing := [code(stat) for stat in ("hp", *builder.scene.sheets.defences) if stat not in numbers]:
        builder.remark(f"It has no {listing(missing, 'or')}.")
    for action in actions:
        builder.action(action)
    return builder.finish()


def _take_actions(row: Row) -> list[Action]:
    """Takes their columns out of the row. `damage 2` belongs to `action 2`."""
    groups: dict[str, dict[str, str]] = {}
    for column in row:
        number, words = "".join(re.findall(r"\d", column)) or "1", fold(re.sub(r"\d", " ", column))
        if field := _ACTION_FIELDS.get(words) or _ACTION_FIELDS.get(re.sub("^(action|attack) ", "", words)):
            groups.setdefault(number, {}).setdefault(field, column)
    actions = []
    for columns in groups.values():
        # `attack` is the action's name, its bonus, or (as a die, or with no damage) a stat of the game.
        if attack := columns.pop("attack", ""):
            if _WORDS.fullmatch(row[attack]) and "damage" in columns:
                columns.setdefault("name", attack)
            elif is_whole(row[attack]) and "damage" in columns:
                columns.setdefault("to_hit", attack)
        if not columns.keys() & {"name", "to_hit", "damage", "heal", "effect"} and not columns.keys() >= {"save", "dc"}:
            continue
        fields = {field: row.pop(column) for field, column in columns.items()}
        if kind := fields.pop("type", ""):
            fields["damage"] = f"{fields.get('damage', '')} {kind.lower()}"
        if fields.get("to_hit", "").isdigit():
            fields["to_hit"] = f"+{fields['to_hit']}"
        actions.append(Action.model_validate({"name": "Attack" if "to_hit" in fields else "Action"} | fields))
    return actions


def _stat(builder: Builder, column: str, cell: str, modifiers: bool) -> str:
    """A cell as `/sheet set` would take it. One that is no stat becomes a note."""
    sheets = builder.scene.sheets
    if column == "stats":
        return cell
    if kind := _RESISTANCE.fullmatch(column):
        word = {"r": "resist", "i": "immune"}.get(kind[1][0], "weak")
        return "; ".join(f"{word} {part}" for part in re.split("[,;\n]", cell) if part.strip())
    name = sheets.canonical(column).removesuffix(" score")
    known = sheets.is_known(name) or name in sheets.counters
    if not known and (_RESISTANCE.match(column) or _VALUE.fullmatch(cell.lower()) or cell.lower() in sheets.ranks):
        known = column not in _NOTES and _WORDS.fullmatch(column) is not None
    if not known:
        builder.note(column.capitalize(), cell, listed=column not in _NOTES)
        return ""
    if aside := _ASIDE.fullmatch(cell):
        cell = aside[1].strip()
        if not is_whole(aside[2]):
            builder.note(column.capitalize(), aside[2], listed=False)
    if name == "speed" and not re.fullmatch(r"\d+ ?(ft\.?|feet|')?", cell):
        builder.note("Speed", cell)
        return ""
    # Anything more, as in `about 2` or `12 to 14`, would be read as another stat.
    if not (_WORDS.fullmatch(cell) or _ONE_VALUE.fullmatch(cell)):
        raise Refusal(f"{code(column)} takes one value, not {code(cell)}.")
    if name in sheets.abilities and cell.isdigit() and not column.endswith(" score"):
        if column.endswith((" mod", " modifier", " bonus")):
            return f"{name} +{cell}"
        if modifiers:
            builder.remark("Its abilities are so low that they were read as modifiers. `str score` heads a score.")
            return f"{name} +{cell}"
    return f"{name}: {cell}"
