"""Reads how often an action can be used."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from bot.combat.phrases.text import clean, whole
from bot.dice import read
from bot.errors import Refusal
from bot.markup import code

EXAMPLES = (
    "encounter",
    "daily",
    "2/encounter",
    "recharge 5-6",
    "recharge 11+",
    "recharge 1d4 rounds",
    "cooldown",
    "1 focus",
)
PERIODS = {
    **dict.fromkeys(("encounter", "battle", "fight", "short rest", "quick rest", "short"), "encounter"),
    **dict.fromkeys(("daily", "day", "night", "long rest", "rest", "long"), "daily"),
}
_PERIODIC = re.compile(rf"(?:(\d+|once|twice)x? ?(?:/|per |a )? ?)?({'|'.join(PERIODS)})")
_RECHARGE = re.compile(r"(?:recharge|refresh) (\d+)(\+|(?:(?:-|, ?| )\d+)*)")
_ROUNDS = re.compile(r"(?:recharge|refresh) (\d*d\d+(?:\+\d+)?|\d+) rounds?")
_COST = re.compile(r"(\d+) ([^\W\d][\w' -]*)")


class Limit(NamedTuple):
    kind: Literal["encounter", "daily", "recharge", "rounds", "cooldown", "pool"]
    amount: int = 1  # uses, or the cost from the pool
    die: int = 0  # a recharge needs `lowest` or more on it
    lowest: int = 0
    text: str = ""  # the dice of the rounds, or the pool's name


@lru_cache(256)
def parse_uses(text: str) -> Limit | None:
    words = clean(text).removesuffix(" after battle")
    if words in ("", "at will", "at-will"):
        return None
    if words == "cooldown":
        return Limit("cooldown")
    if (found := _PERIODIC.fullmatch(words)) and found[1] != "0":
        count = {None: 1, "once": 1, "twice": 2}.get(found[1]) or whole(found[1])
        return Limit("daily" if PERIODS[found[2]] == "daily" else "encounter", count)
    if found := _ROUNDS.fullmatch(words):
        read(found[1])
        return Limit("rounds", text=found[1])
    if found := _RECHARGE.fullmatch(words):
        highest = max(map(int, re.findall(r"\d+", words)))
        if 1 <= highest <= 20:
            return Limit("recharge", die=20 if found[2] == "+" or highest > 6 else 6, lowest=int(found[1]))
    elif found := _COST.fullmatch(words):
        return Limit("pool", whole(found[1]), text=found[2])
    raise Refusal(f"{code(words)} is not a kind of `uses`. Try {', '.join(map(code, EXAMPLES))}.")
