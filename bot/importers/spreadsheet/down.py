"""Tables with their stats down the side: a creature in each column, or one laid out like a character sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile, zip_longest

from bot.combat.stat_block import MAX_ACTIONS, MAX_STATS
from bot.importers.documents import MAX_DOCUMENTS, too_many
from bot.importers.spreadsheet.cells import is_number
from bot.importers.spreadsheet.grids import Row
from bot.importers.spreadsheet.headings import action_field, heading, is_known, is_name, is_stat, is_vital, part_of
from bot.importers.spreadsheet.records import Cell, Record

_CORNERS = ("", "stat", "stats", "statistic", "attribute", "field", "property", "key")
_VALUES = ("value", "values", "score", "total", "amount", "number")
_ASIDES = ("mod", "modifier", "bonus", "notes", "note", "comment", "comments", "remarks", "description")
_KINDS = (*_VALUES, "current", "max", *_ASIDES)
_SECTIONS = (
    *("stats", "statistics", "attributes", "ability scores", "skills", "saves", "saving throws", "defences"),
    *("defenses", "offence", "offense", "combat", "attacks", "weapons", "basics", "general", "character sheet"),
)
_ACTION_NAMES = ("name", "weapon", "weapons", "attack", "attacks", "action", "actions", "strike", "spell", "power")


@dataclass
class _Block:
    """Rows that describe the same creatures."""

    number: int
    title: str = ""
    names: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)  # a label, then its values

    @property
    def labels(self) -> set[str]:
        return {heading(row[0]) for row in self.rows if is_stat(row[0])}


def has_label(row: Row, column: int) -> bool:
    """Whether a stat is named there, with a number to its right."""
    if column >= len(row.cells) or not is_stat(row.cells[column]):
        return False
    beside = takewhile(lambda cell: not is_stat(cell), filter(None, row.cells[column + 1 : column + 30]))
    return any(map(is_number, beside))


def label_columns(row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells[:MAX_STATS]) if cell and has_label(row, column)]


def starts_at(rows: Sequence[Row], at: int) -> bool:
    """Whether a row of names is there, with stats below it."""
    row = rows[at]
    column = row.cells.index(row.filled[0])
    return is_name(row.cells[column]) and any(has_label(below, column) for below in rows[at + 1 : at + 6])


def left_to_right(rows: list[Row]) -> list[Row]:
    """A table with its labels on the right is turned round."""
    width = max((len(row.cells) for row in rows), default=0)
    last = [row.cells[-1] for row in rows[:MAX_STATS] if len(row.cells) == width > 1]
    if any(map(is_name, last)) and any(map(is_vital, last)):
        return [row._replace(cells=[*[""] * (width - len(row.cells)), *reversed(row.cells)]) for row in rows]
    return rows


def records(rows: Sequence[Row], noun: str) -> list[Record]:
    """`noun` is what a row's number counts."""
    rows = list(_unfolded(rows))
    found = sorted({column for row in rows for column in label_columns(row)})
    # A label has its value beside it, so a stat's name there is a value: `Key, Str, 4`.
    columns = [column for column in found if column - 1 not in found]
    blocks: list[_Block] = []
    for left, right in pairwise([*columns, None]):
        # Labels in a further column go on with the creature, if there is only one that they can belong to.
        alone = len(blocks) == 1 and sum(map(bool, blocks[0].names)) <= 1
        strip = _blocks([_strip(row, left or 0, right, first=not blocks) for row in rows])
        blocks = _merged([*blocks, *strip]) if alone else [*blocks, *_merged(strip)]
    if sum(len(block.names) * len(block.rows) for block in blocks) > MAX_DOCUMENTS * MAX_STATS:
        raise too_many()
    return [record for block in blocks if block.rows for record in _records(block, noun)]


def _strip(row: Row, left: int, right: int | None, first: bool) -> Row:
    cells = row.cells[left:right]
    if first and len(row.filled) == 1 and any(row.cells[:left]):
        cells = row.filled
    return row._replace(cells=cells)


def _unfolded(rows: Sequence[Row]) -> Iterator[Row]:
    """A sheet's small tables, such as abilities above their scores or a list of attacks, as labels and values."""
    margin = [""] * min((column for row in rows for column in label_columns(row)), default=0)
    at = actions = 0
    while at < len(rows):
        row, below = rows[at], rows[at + 1 : at + 1 + MAX_ACTIONS]
        pairs: list[tuple[str, str]] = []
        if labels := _action_labels(row):
            for entry in takewhile(lambda r: len(r.filled) > 1 and not (r.after_gap or is_known(r.filled[0])), below):
                at, actions = at + 1, actions + 1
                numbered = (f"{label} {actions}" if label else "" for label in labels)
                pairs += zip_longest(numbered, entry.cells, fillvalue="")
        elif below and _is_above_values(row, below[0]):
            at, pairs = at + 1, list(zip_longest(row.cells, below[0].cells, fillvalue=""))
        yield from [Row(row.number, [*margin, label or "?", text]) for label, text in pairs if text] or [row]
        at += 1


def _action_labels(row: Row) -> list[str]:
    first, *others = map(heading, row.filled)
    if first not in _ACTION_NAMES or "damage" not in map(action_field, others):
        return []
    renamed = {"bonus": "to hit", "hit": "to hit", "attack": "to hit", "atk": "to hit", "type": "damage type"}
    labels = [renamed.get(heading(cell), cell) for cell in row.cells]
    labels[row.cells.index(row.filled[0])] = "action"
    return labels


def _is_above_values(row: Row, below: Row) -> bool:
    cells = row.filled
    if len(cells) < 2 or any(map(is_number, cells)) or not is_known(cells[0]) or is_known(below.filled[0]):
        return False
    return sum(map(is_stat, cells)) > 1 and any(map(is_number, below.filled))


def _blocks(rows: Sequence[Row]) -> list[_Block]:
    """A new one starts at each title and each row of names."""
    blocks = [_Block(rows[0].number)]
    kinds: list[str] = []  # what the columns hold, under a header such as `Stat, Current, Max`
    for row in rows:
        if not row.filled:
            continue
        (label, *values), block = row.cells, blocks[-1]
        words = [heading(value) for value in values if value]
        if not words:
            if not (is_known(label) or heading(label) in _SECTIONS):
                blocks.append(_Block(row.number, title=label))
        elif all(word in _KINDS for word in words) and not (is_name(label) and words == ["max"]):
            kinds = [heading(value) for value in values]
            if not (block.rows or block.title or is_known(label) or heading(label) in (*_CORNERS, *_SECTIONS)):
                block.title = label
        elif is_name(label) or _is_names(row, block):
            blocks.append(_Block(row.number, names=values))
        elif len(row.filled) == 1 and not (block.rows or block.names):
            block.title = row.filled[0]
        else:
            block.rows.append([label, *_by_kind(values, kinds)])
    return blocks


def _is_names(row: Row, block: _Block) -> bool:
    """Names under a corner that does not say so."""
    label, *values = row.cells
    if any(value.lstrip("+-").isdigit() for value in values):
        return False
    if any(block.names) and [*filter(None, values)] == [*filter(None, block.names)]:
        return True
    if block.rows or block.names:
        return bool(block.rows) and row.after_gap and heading(label) in _CORNERS and len(row.filled) > 1
    return heading(label) in _CORNERS or not (is_known(label) or any(map(is_number, values)))


def _by_kind(values: list[str], kinds: list[str]) -> list[str]:
    if not kinds:
        return values
    held = {kind: value for kind, value in zip(kinds, values, strict=False) if value}
    if held.keys() >= {"current", "max"}:
        same = held["current"] == held["max"]
        return [held["max"] if same else f"{held['current']}/{held['max']}"]
    chosen = next((kind for kind in _KINDS if kind in held), None)
    if chosen is None:
        return values
    value = f"+{held[chosen]}" if chosen in ("mod", "modifier", "bonus") and held[chosen].isdigit() else held[chosen]
    return [value, *(other for kind, other in held.items() if kind != chosen), *values[len(kinds) :]]


def _merged(blocks: Sequence[_Block]) -> list[_Block]:
    """A block goes on from the one before, unless it names other creatures or gives the same stats again."""
    merged: list[_Block] = []
    labels: set[str] = set()
    for block in blocks:
        if not merged or not (merged[-1].rows or merged[-1].names):
            block.title = block.title or (merged.pop().title if merged else "")
        elif not (labels & block.labels or _are_others(merged[-1], block)):
            last = merged[-1]
            last.names = block.names or last.names
            last.rows += block.rows
            labels |= block.labels
            continue
        merged.append(block)
        labels = block.labels
    return merged


def _are_others(last: _Block, block: _Block) -> bool:
    if block.title:
        return not last.names and any(part_of(label)[0] == "hp" for label in block.labels) and bool(last.title)
    return bool(last.rows and last.names and block.names) and [*filter(None, last.names)] != [
        *filter(None, block.names)
    ]


def _records(block: _Block, noun: str) -> Iterator[Record]:
    named = [(column, name) for column, name in enumerate(block.names, 1) if name and heading(name) not in _ASIDES]
    if len(named) > 1:
        names = dict(named)
        for column in range(1, max(map(len, block.rows))):
            cells = [Cell(row[0], row[column]) for row in block.rows if column < len(row) and row[column]]
            if cells or column in names:
                yield Record(f"Column {column + 1}", names.get(column, ""), cells)
        return
    record = Record(f"{noun} {block.number}", named[0][1] if named else block.title, labelled=bool(named))
    several = 0
    for label, *values in block.rows:
        if filled := [value for value in values if value]:
            # An ability's modifier often stands beside its score.
            beside = f"{label} mod" if heading(label)[:3] in ("str", "dex", "con", "int", "wis", "cha") else ""
            record.cells += [Cell(label, filled[0]), *(Cell(beside if is_number(v) else "", v) for v in filled[1:])]
            several += is_stat(label) and not beside and sum(map(is_number, filled)) > 1
    if several > 1 and not named:
        record.fault = "It has several columns of numbers. Put a `Name` row above them."
    elif not named and any(
        is_number(label) and not is_known(label) and label[-1].isdigit() for label, *_ in block.rows
    ):
        record.fault = "It has several rows of numbers. Put a `Name` column beside them."
    yield record
