"""Reads durations."""

import re

from bot.combat.effects import Duration
from bot.combat.phrases.text import clean, whole
from bot.errors import Refusal
from bot.markup import code

EXAMPLES = (
    *("save ends", "end of next turn", "start of next turn", "end of my next turn", "start of my next turn"),
    *("1 round", "3 rounds", "1 minute", "sustained", "end of fight", "easy save ends", "hard save ends"),
)
_ROUNDS = {"r": 1, "round": 1, "turn": 1, "min": 10, "minute": 10, "hour": 600, "day": 14_400}
_SAVE = re.compile(r"(?:(easy|normal|hard|difficult) )?save(?: ends)?(?: both| all)?(?:,? (6|11|16)\+)?")
_COUNTED = re.compile(rf"(\d+|an?|one) ?({'|'.join(_ROUNDS)})s?")
_TURN = re.compile(r"(start|beginning|end) of (?:(my|your|source's)|their|its|his|her|target's)? ?(next|this)? ?turn")
_THROUGH = re.compile(r"through (?:target's|their|its|his|her) next (?:([1-9]\d?) turns|turn)")
_FIGHT = re.compile(r"(?:end of |rest of )?(?:fight|encounter|battle|combat)")


def parse_duration(text: str) -> Duration:
    words = re.sub(r"^(until|for) |\bthe ", "", clean(text).strip("(). "))
    if found := _SAVE.fullmatch(words):
        grade = {"6": "easy", "16": "hard", "difficult": "hard", "11": "normal"}.get(
            given := found[1] or found[2], given
        )
        return Duration.model_validate({"kind": "save", "save": grade or "normal"})
    if (found := _COUNTED.fullmatch(words)) and found[1].strip("0"):
        return Duration(kind="rounds", turns=(whole(found[1]) if found[1].isdigit() else 1) * _ROUNDS[found[2]])
    if found := _THROUGH.fullmatch(words):
        return Duration(kind="turn", edge="end", turns=int(found[1] or 1), clock="target")
    if found := _TURN.fullmatch(words):
        ends = found[1] == "end"
        turns = 0 if ends and found[3] != "next" else 1
        return Duration(
            kind="turn", edge="end" if ends else "start", turns=turns, clock="source" if found[2] else "target"
        )
    if words in ("sustained", "sustain", "maintained", "maintain"):
        return Duration(kind="sustained", edge="end", turns=1)
    if _FIGHT.fullmatch(words):
        return Duration(kind="fight")
    raise Refusal(
        f"{code(words)} is not a duration. Try `save ends`, `3 rounds`, `1 minute`, `end of next turn`, "
        "`start of my next turn`, `sustained` or `end of fight`."
    )
