"""Hit points and other pools, which a table may give in two or three cells: current, maximum and temporary."""

import re
from collections.abc import Sequence

from bot.errors import Refusal
from bot.importers.building import Builder
from bot.importers.spreadsheet.headings import heading, part_of
from bot.importers.spreadsheet.records import Cell
from bot.markup import code

PAIR = re.compile(r"(-?[0-9]{1,7}) ?(?:/|of|out of) ?([0-9]{1,7})")
_WHOLE = re.compile(r"-?[0-9]{1,7}")


def joined(builder: Builder, cells: Sequence[Cell]) -> list[Cell]:
    """With one cell for each, such as `hp` and `12/20`. Temporary hit points go straight to the creature."""
    sheets = builder.scene.sheets
    groups: dict[str, list[tuple[str, Cell]]] = {}
    last = ""
    for cell in cells:
        name, part = part_of(heading(cell.label))
        last = sheets.canonical(name) or (last if part else "")  # a bare `Max` belongs to the column before
        groups.setdefault(last, []).append((part, cell))
    if "hp" not in groups and {part for part, _ in groups.get("", [])} >= {"current", "max"}:
        groups["hp"] = groups.pop("")
    result = []
    for name, group in groups.items():
        parts = {part for part, _ in group}
        is_pool = name in ("hp", *sheets.pool_stats, *sheets.counters)
        if (is_pool and parts != {""}) or (name and not sheets.is_known(name) and parts >= {"current", "max"}):
            result += _one(builder, name, group)
        else:
            result += [cell for _, cell in group]
    return result


def _one(builder: Builder, name: str, group: list[tuple[str, Cell]]) -> list[Cell]:
    held: dict[str, Cell] = {}
    for part, cell in group:
        if held.setdefault(part, cell).text != cell.text:
            return [Cell(name, each.text) for other, each in group if other == part]
    if temp := held.pop("temp", None):
        if name == "hp" and re.fullmatch(r"\+?[0-9]{1,6}", temp.text):
            builder.creature.temp_hp = int(temp.text)
        else:
            _not_read(builder, temp, "it takes a whole number")
    # Beside `Max HP`, a plain `HP` is the current number; beside `Current HP`, it is the maximum.
    maximum = held.pop("max", None) or held.pop("", None)
    current = held.pop("current", None) or held.pop("", None)
    for cell in held.values():
        _not_read(builder, cell, "the current and the maximum are both given")
    if not maximum:
        if current and not PAIR.fullmatch(current.text) and name not in builder.scene.sheets.counters:
            builder.remark(f"It has only {code(current.label)}, so that was taken as its maximum too.")
        return [Cell(name, current.text)] if current else []
    if not current or not (top := re.fullmatch(r"([0-9]{1,7})( ?\(.*\))?", maximum.text)):
        return [Cell(name, maximum.text)]
    pair = PAIR.fullmatch(current.text)
    if pair and int(pair[2]) != int(top[1]):
        raise Refusal(f"{code(current.label)} is {code(current.text)}, but {code(maximum.label)} is {top[1]}.")
    now = pair[1] if pair else current.text
    if not _WHOLE.fullmatch(now) or int(now) > int(top[1]):
        _not_read(builder, current, f"it takes a whole number up to {top[1]}")
        return [Cell(name, maximum.text)]
    return [Cell(name, f"{now}/{top[1]}", counted=True)]


def _not_read(builder: Builder, cell: Cell, cause: str) -> None:
    builder.remark(f"{code(f'{cell.label} {cell.text}')} was not read: {cause}.")
