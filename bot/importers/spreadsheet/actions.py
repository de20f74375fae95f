"""The actions among a creature's cells."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.combat.phrases.text import is_whole
from bot.combat.stat_block import Action
from bot.importers.spreadsheet.cells import is_date
from bot.importers.spreadsheet.headings import action_field, heading
from bot.importers.spreadsheet.records import Cell

WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


def numbered(labels: Sequence[str]) -> list[str]:
    """`Attack, Damage, Attack, Damage` heads two actions."""
    seen: Counter[str] = Counter()
    result = []
    for label in labels:
        seen[name := heading(label)] += 1
        again = seen[name] > 1 and action_field(name) and not re.search(r"\d", name)
        result.append(f"{label} {seen[name]}" if again else label)
    return result


def take(cells: Sequence[Cell]) -> tuple[list[Action], list[Cell]]:
    """The actions, and the cells that are left. `damage 2` belongs to `action 2`."""
    groups: dict[str, dict[str, int]] = {}
    for index, label in enumerate(numbered([cell.label for cell in cells])):
        if field := action_field(heading(label)):
            groups.setdefault("".join(re.findall(r"\d", heading(label))) or "1", {}).setdefault(field, index)
    actions, taken = [], set[int]()
    for places in groups.values():
        # `attack` is the action's name, its bonus, or (as a die, or with no damage) a stat of the game.
        if (attack := places.pop("attack", None)) is not None and "damage" in places:
            if WORDS.fullmatch(cells[attack].text):
                places.setdefault("name", attack)
            elif is_whole(cells[attack].text):
                places.setdefault("to_hit", attack)
        if not places.keys() & {"name", "to_hit", "damage", "heal", "effect"} and not places.keys() >= {"save", "dc"}:
            continue
        taken.update(places.values())
        actions.append(_action({field: cells[index].text for field, index in places.items()}))
    return actions, [cell for index, cell in enumerate(cells) if index not in taken]


def _action(fields: dict[str, str]) -> Action:
    name = fields.pop("name", "Attack" if "to_hit" in fields else "Action")
    # Dice text would take a date, or a range such as `2-12`, for a sum.
    if any(is_date(text) or re.fullmatch(r"\d+ ?- ?\d+( [a-zA-Z]+)?", text) for text in fields.values()):
        return Action(name=name, text="\n".join(f"{field}: {text}" for field, text in fields.items()))
    if kind := fields.pop("type", ""):
        fields["damage"] = f"{fields.get('damage', '')} {kind.lower()}"
    if fields.get("to_hit", "").isdigit():
        fields["to_hit"] = f"+{fields['to_hit']}"
    return Action.model_validate({"name": name} | fields)
