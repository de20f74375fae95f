"""The actions among a creature's cells."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.combat.phrases.text import is_whole
from bot.combat.stat_block import Action
from bot.importers.building import Builder
from bot.importers.spreadsheet.cells import is_date
from bot.importers.spreadsheet.headings import SHARED_FIELDS, action_field, heading, is_stat
from bot.importers.spreadsheet.records import Cell
from bot.markup import code, escape

WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")
# Traits that no creature has.
_OF_AN_ATTACK = re.compile(
    r"(?i)\b(agile|finesse|deadly|fatal|nonlethal|striking|melee|ranged?|reach|thrown|area|spell|weapon|magical|crit"
    r"|flexible|advantage|actions?|reaction|free)\b"
)


def _creatures_own(names: Sequence[str]) -> set[int]:
    """The places of those headings, such as `range` and `traits`, that stand apart from every action's."""
    own, before = set[int](), list[int]()
    started = among_actions = False
    for index, name in enumerate(names):
        if name in SHARED_FIELDS or (name == "traits" and started):
            own.update([] if among_actions else [index])
        elif name == "traits":
            before.append(index)
        elif action_field(name):
            started = among_actions = True
        elif is_stat(name):
            among_actions = False
            own.update([] if started else before)
    return own


def numbered(labels: Sequence[str]) -> list[str]:
    """`Attack, Damage, Attack, Damage, Range` heads two actions, and the range is the second's."""
    seen: Counter[str] = Counter()
    names = [heading(label) for label in labels]
    own, result, latest = _creatures_own(names), [], 1
    for index, (label, name) in enumerate(zip(labels, names, strict=True)):
        if index in own or not action_field(name) or re.search(r"\d", name):
            result.append(label)
            continue
        seen[name] += 1
        number = max(seen[name], latest) if action_field(name) in SHARED_FIELDS else seen[name]
        latest = max(latest, number)
        result.append(f"{label} {number}" if number > 1 else label)
    return result


def take(builder: Builder, cells: Sequence[Cell]) -> tuple[list[Action], list[Cell]]:
    """The actions, and the cells that are left. `damage 2` belongs to `action 2`."""
    groups: dict[str, dict[str, int]] = {}
    names = [heading(label) for label in numbered([cell.label for cell in cells])]
    own = {at for at in _creatures_own(names) if not (names[at] == "traits" and _OF_AN_ATTACK.search(cells[at].text))}
    for index, name in enumerate(names):
        if (field := action_field(name)) and index not in own and _suits(builder, name, cells[index].text):
            groups.setdefault("".join(re.findall(r"\d", name)) or "1", {}).setdefault(field, index)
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


def _suits(builder: Builder, name: str, text: str) -> bool:
    """A `cost` of `15 gp`, an `area` of `Swamp` and a `scale` of 2 are the creature's."""
    counts_actions = name == "cost" and "actions" in builder.scene.costs.counted
    if name in ("cost", "does", "when", "scale") and is_whole(text) and not counts_actions:
        return False
    return name not in ("cost", "range", "area") or not builder.fault(Action.model_validate({"name": name, name: text}))


def add(builder: Builder, actions: Sequence[Action]) -> None:
    """After the stats. One that `does` others comes after them, and an option that is refused costs only itself."""
    for action in sorted(actions, key=lambda action: bool(action.does)):
        plain = action.copy_with(**dict.fromkeys(SHARED_FIELDS, ""))
        mendable = action != plain and builder.fault(action) and not builder.fault(plain)
        builder.action(_without_faults(builder, action, plain) if mendable else action)


def _without_faults(builder: Builder, action: Action, kept: Action) -> Action:
    for field in SHARED_FIELDS:
        text = getattr(action, field)
        if fault := builder.fault(trial := kept.copy_with(**{field: text})):
            builder.remark(f"{escape(action.name[:60])}: {code(f'{field} {text}')} is kept as text: {fault}")
            trial = kept.copy_with(text=f"{kept.text}\n{field}: {text}")
        kept = trial
    return kept


def _action(fields: dict[str, str]) -> Action:
    name = fields.pop("name", "Attack" if "to_hit" in fields else "Action")
    # Dice text would take a date, or a range such as `2-12`, for a sum.
    amounts = [text for field, text in fields.items() if field not in SHARED_FIELDS]
    if any(is_date(text) or re.fullmatch(r"\d+ ?- ?\d+( [a-zA-Z]+)?", text) for text in amounts):
        return Action(name=name, text="\n".join(f"{field}: {text}" for field, text in fields.items()))
    if kind := fields.pop("type", ""):
        fields["damage"] = f"{fields.get('damage', '')} {kind.lower()}"
    if fields.get("to_hit", "").isdigit():
        fields["to_hit"] = f"+{fields['to_hit']}"
    return Action.model_validate({"name": name} | fields)
