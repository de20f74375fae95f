"""The elite and weak adjustments."""

import re

from bot.combat.creature import Creature
from bot.combat.phrases.text import is_whole
from bot.combat.phrases.uses import parse_uses
from bot.combat.scene import Scene
from bot.combat.stat_block import Action
from bot.systems.pf2e.affliction_phrase import SAVE
from bot.systems.pf2e.sheets import is_skill
from bot.systems.pf2e.tables import ELITE_HP, RANKS, SAVES, WEAK_HP

ADJUSTMENTS = {"elite": 2, "weak": -2}
_FIRST_TERM = re.compile(r"\s*(\d*d\d+)?\s*((?:[+-]\s*)?\d+)?(?=\s*$|\s*\[|\s+[^\W\d]|\s*\+)")


def adjust(scene: Scene, monster: Creature, step: int) -> None:
    numbers, stats = scene.numbers(monster), dict(monster.stats)
    level = scene.number(monster, "level")
    changed = [stat for stat in numbers if _is_adjusted(stat) and isinstance(numbers[stat], int)]
    for stat in changed:
        if stat in stats or not is_skill(stat):
            value = int(numbers[stat]) + step
            stats[stat] = value if stat == "ac" or stat.endswith(" dc") else f"{value:+d}"
    if is_whole(str(stats.get("init"))):
        stats["init"] = f"{int(numbers['init']) + step:+d}"
    if "weapon" in numbers:
        stats["damage bonus"] = f"{scene.number(monster, 'damage bonus') + step:+d}"
    if maximum := scene.number(monster, "hp"):
        change = next(hp for lowest, hp in (ELITE_HP if step > 0 else WEAK_HP) if level >= lowest)
        stats["hp"] = monster.hp = max(1, maximum + change)
    if "level" in stats:
        stats["level"] = level + (2 if level < 1 else 1) if step > 0 else max(-1, level - (2 if level == 1 else 1))
    monster.revise(stats=stats, actions=(_adjusted(action, step, changed) for action in monster.actions))


def _is_adjusted(stat: str) -> bool:
    return stat in ("ac", "perception", *SAVES) or is_skill(stat) or stat.endswith((" dc", "attack"))


def _adjusted(action: Action, step: int, changed: list[str]) -> Action:
    action = action.copy_with()
    for field in ("to_hit", "dc"):
        typed = getattr(action, field)
        text = typed.lower().removeprefix("dc ")
        if is_whole(text):
            setattr(action, field, f"{int(text.replace(' ', '')) + step:{'+' if field == 'to_hit' else ''}d}")
        elif text and not any(re.search(rf"\b{re.escape(stat)}\b", text) for stat in changed):
            # A rank already moves by one with the level.
            setattr(action, field, f"{typed}{step // 2 if any(rank in text for rank in RANKS) else step:+d}")
    if action.damage:  # what has limited uses changes twice as much
        action.damage = _plus(action.damage, step * 2 if parse_uses(action.uses) else step)
    action.effect = SAVE.sub(lambda save: re.sub(r"\d+", lambda dc: str(int(dc[0]) + step), save[0]), action.effect)
    return action


def _plus(damage: str, step: int) -> str:
    """Added to the first term, so that it has the main damage type."""
    first = _FIRST_TERM.match(damage)
    if not first or not (first[1] or first[2]):
        return f"{step} + {damage}"
    bonus = int((first[2] or "0").replace(" ", "")) + step
    start = f"{first[1]}{f'{bonus:+d}' if bonus else ''}" if first[1] else str(max(1, bonus))
    return f"{start} {damage[first.end() :].strip()}".strip()
