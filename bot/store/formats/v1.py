"""From format 1 to format 2. It works on plain JSON, and imports nothing that could change under it."""

import re
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

_STAT_BLOCK = ("stats", "resistances", "actions", "notes")
# Memo keys that became one field of one state.
_CREATURE_FIELDS: dict[str, tuple[str, str, type]] = {
    "regeneration off": ("pf2e creature", "regeneration_off", int),
    "last chance": ("pf2e creature", "died_in_round", int),
    "doomed at death": ("pf2e creature", "doomed_at_death", int),
    "rank": ("orcus creature", "rank", str),
    "ally": ("orcus creature", "ally", bool),
    "encounters": ("orcus creature", "encounters", int),
    "action point round": ("orcus creature", "action_point_round", int),
    "rallied": ("13th-age creature", "rallied", bool),
    "rally failed in round": ("13th-age creature", "rally_failed_round", int),
    "wounded this fight": ("13th-age creature", "wounded", bool),
    "rounds dying": ("5td creature", "rounds_dying", int),
}
_EFFECT_FIELDS: dict[str, tuple[str, str, type]] = {
    "affliction": ("pf2e affliction", "text", str),
    "stage": ("pf2e affliction", "first_stage", int),
    "next": ("pf2e affliction", "next_save", int),
    "left": ("pf2e affliction", "left", int),
    "succeeded": ("pf2e affliction", "succeeded", bool),
    "initial save": ("pf2e affliction", "initial_save", int),
    "stage of": ("pf2e stage condition", "affliction", str),
    "saves": ("pf2e suffocation", "saves", int),
    "only to": ("orcus feint", "attacker", str),
    "against": ("orcus granted save", "against", str),
    "natural": ("13th-age ongoing damage", "natural", int),
    "hit on turn": ("13th-age grab", "hit_on_turn", int),
    "dc": ("5td corruption", "dc", int),
    "dice": ("5td corruption", "dice", str),
    "ability": ("5td corruption", "ability", str),
    "every": ("5td corruption", "every", int),
    "hours": ("5td corruption", "hours", int),
}
_FIGHT_FIELDS: dict[str, tuple[str, str, type]] = {
    "xp": ("orcus fight", "xp", int),
    "escalation held": ("13th-age fight", "escalation_held", bool),
    "ambusher": ("13th-age fight", "ambusher", str),
    "accomplice": ("13th-age fight", "accomplice", str),
}
_CHANNEL_FIELDS: dict[str, tuple[str, str, type]] = {
    "hour": ("5td channel", "hour", int),
    "travel turns": ("5td channel", "travel_turns", int),
    "uncounted hours": ("5td channel", "uncounted_hours", int),
    "light": ("5td channel", "light", str),
}


def upgrade(kind: str, data: Any) -> Any:
    return _UPGRADES[kind](data) if kind in _UPGRADES else data


# Memos become states


class _Upgrading:
    """A copy of something that has a memo. A key that no rule read, as from a hand-edited export, is left behind."""

    def __init__(self, old: Json, fields: dict[str, tuple[str, str, type]]) -> None:
        self.new = {key: value for key, value in old.items() if key != "memo"}
        self.memo: Json = old.get("memo") or {}
        for key, value in self.memo.items():
            if key in fields and (fields[key][2] is not int or isinstance(value, int)):
                state, field, convert = fields[key]
                self.field(state, field, convert(value))

    def field(self, state: str, field: str, start: Any) -> Any:
        return self.new.setdefault("state", {}).setdefault(state, {}).setdefault(field, start)

    def starting(self, prefix: str) -> list[tuple[str, Any]]:
        return [(str(key).removeprefix(prefix), v) for key, v in self.memo.items() if str(key).startswith(prefix)]


def _effect(old: Json) -> Json:
    effect = _Upgrading(old, _EFFECT_FIELDS)
    if "damage" in effect.memo and old.get("name") == "damage":
        effect.new["instant_damage"] = str(effect.memo["damage"])
    if "affliction" not in effect.memo:
        effect.new.get("state", {}).pop("pf2e affliction", None)
    return _each(effect.new, _effect, "aftereffects", "failed_save")


def _flat_creature(old: Json) -> Json:
    creature = _Upgrading(old, _CREATURE_FIELDS)
    for move, _ in creature.starting("used "):
        creature.field("orcus creature", "used", []).append(move)
    for power, _ in creature.starting("failed to recharge "):
        creature.field("13th-age creature", "failed_recharges", []).append(power)
    for ability, score in creature.starting("full "):
        if isinstance(score, int):
            creature.field("5td creature", "full_scores", {})[ability] = score
    return _each(creature.new, _effect, "effects")


def _creature(old: Json) -> Json:
    flat = _flat_creature(old)
    block = {part: flat.pop(part) for part in _STAT_BLOCK if part in flat}
    return flat | {"block": block}


def _fight(old: Json) -> Json:
    fight = _Upgrading(old, _FIGHT_FIELDS)
    for key, value in fight.memo.items():
        fact, _, creature = key.partition("/")
        if " unmoved by " in key:
            fight.field("orcus fight", "unmoved", []).append(key.split(" unmoved by "))
        elif old["system"] in ("pf2e", "die-rank"):
            fight.field(f"{old['system']} fight", "turns", {}).setdefault(creature, {})[fact] = value
    for creature, _ in fight.starting("retreated/"):
        fight.field("5td fight", "retreated", []).append(creature)
    for creature, number in fight.starting("fought in spirit "):
        fight.field("13th-age fight", "in_spirit", {})[creature] = number
    for player, number in fight.starting("flees "):
        fight.field("13th-age fight", "flee_votes", {})[player] = number
    return fight.new


def _channel(old: Json) -> Json:
    channel = _Upgrading(old, _CHANNEL_FIELDS)
    for creature, hours in channel.starting("uncounted hours/"):
        channel.field("5td channel", "uncounted_at_rest", {})[creature] = hours
    for flame, hours in channel.starting("flame/"):
        kind, _, bearer = flame.partition("/")
        channel.field("5td channel", "flames", []).append({"kind": kind, "bearer": bearer, "hours": hours})
    return channel.new | ({"fight": _fight(old["fight"])} if old.get("fight") else {})


def _encounter(old: Json) -> Json:
    return _each(old, lambda band: _each(band, _creature, "creatures"), "bands")


def _each(old: Json, change: Callable[[Json], Json], *fields: str) -> Json:
    """Whatever is not a list of objects stays as it is, for validation to name."""
    lists = {field: old[field] for field in fields if isinstance(old.get(field), list)}
    return old | {field: [change(x) if isinstance(x, dict) else x for x in items] for field, items in lists.items()}


# Narration becomes one event. Marks in it gave a monster's numbers an alternative, and flagged a hidden name.

_HIDDEN = "\x01"
_INNERMOST_SECRET = re.compile("\x02([^\x02\x03]*)\x03([^\x02\x04]*)\x04")


def _read(line: str, *, numbers: bool, hidden: bool) -> str:
    found = 1
    while found:
        line, found = _INNERMOST_SECRET.subn(r"\1" if numbers else r"\2", line)
    line = " · ".join(filter(None, line.split(" · ")))
    return line.replace(_HIDDEN, "") if hidden else "" if _HIDDEN in line else line


def _narration(lines: list[str]) -> Json:
    def versions(line: str) -> list[str | None]:
        gm, shown, public = (_read(line, numbers=n, hidden=h) for n, h in ((True, True), (True, False), (False, False)))
        return [gm, None if shown == gm else shown, None if public == shown else public]

    return {"is": "old narration", "lines": list(map(versions, lines))}


def _log_entry(old: Json) -> Json:
    new = {key: value for key, value in old.items() if key != "lines"}
    return new | {"events": [_narration(old["lines"])]} if old.get("lines") else new


def _offer(old: Json) -> Json:
    label = _narration([old["label"]]) if old.get("label") else None
    return old | {"label": label, "closed": old.get("closed", "").replace(_HIDDEN, "")}


def _run(old: Json) -> Json:
    new = _each(_log_entry(old), _offer, "offers")
    if passed_to := new.pop("passed_to", ""):
        new["turn_began"] = _narration([f"▶️ **{passed_to}**"])
    return new


def _unsent(old: list[Any]) -> Json:
    lines, new_turn = old
    nobody = {"user": 0, "server": 0, "channel": 0}
    return {"entry": _log_entry({"id": 0, "caller": nobody, "at": 0, "lines": lines}), "new_turn": new_turn}


# Buttons


def _button(parts: list[str]) -> list[str]:
    match parts:
        case ["move", fight, turn, name]:
            return ["move", name, fight, turn]
        case ["end", fight, _]:
            return ["end", fight]
        case ["aim", "pick", *rest]:
            return ["aim", *rest]
    return parts


_UPGRADES: dict[str, Callable[[Any], Any]] = {
    "creature": _creature,
    "exported creature": _flat_creature,
    "channel": _channel,
    "encounter": _encounter,
    "unsent result": _unsent,
    "history entry": lambda old: _each(_log_entry(old), _run, "acts"),
    "kept entry": _log_entry,
    "pending roll": lambda old: old | {"act": _run(old["act"])},
    "button": _button,
}
