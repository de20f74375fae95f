"""Tells the name of a trait, a type or a creature from words that would only be lost in one."""

import re

from bot.errors import Refusal
from bot.markup import code

_STRAY = frozenset(
    {
        *("a", "an", "and", "or", "but", "not", "no", "if", "is", "are", "that", "who", "which", "this", "next"),
        *("with", "without", "for", "per", "each", "every", "than", "instead", "only", "once", "twice", "times"),
        *("on", "at", "by", "in", "to", "from", "vs", "against", "above", "below", "within", "equal", "doubled"),
        *("i", "me", "you", "my", "your", "can", "cannot", "gain", "gains", "take", "takes", "more", "less", "fewer"),
        *("turn", "turns", "round", "rounds", "minute", "minutes", "ft", "feet", "foot", "square", "squares", "hp"),
        *("ally", "allies", "foes", "enemies", "target", "targets", "adjacent", "nearby", "attacking", "triggering"),
        *("temp", "temporary", "when", "while", "unless", "until", "versus", "plus"),
    }
)
_POINTING = ("this", "that", "triggering", "next", "each", "every", "any", "not", "no")
_SPELLINGS = {"bloodied": "staggered", "crit": "critical", "critical hit": "critical"}
_OPENERS = ("a", "an", "the", "using", "wielding", "with", "being")
_CLOSERS = re.compile(r"(effect|attack|creature|weapon|target|foe)s?|enemy|enemies|damage|trait|condition")


def has_stray(words: str) -> bool:
    return not _STRAY.isdisjoint(words.split())


def is_name(words: str) -> bool:
    """`cold iron`, `goblin 2` and `on fire` are; `undead this turn` and `10 or more` are not."""
    first, _, rest = words.partition(" ")
    if len(words.split()) > 4 or first[:1].isdigit() or first.startswith("non-") or first in _POINTING:
        return False
    return not rest or not has_stray(rest if first in ("on", "in") else words)


def quality(words: str) -> str:
    """`a fear effect` is `fear`."""
    parts = words.split()
    while len(parts) > 1 and parts[0] in _OPENERS:
        del parts[0]
    while len(parts) > 1 and _CLOSERS.fullmatch(parts[-1]):
        del parts[-1]
    return _SPELLINGS.get(bare := " ".join(parts), bare)


def require_closed(listed: str) -> None:
    """In `vs fear, dazed`, the last word could be a trait or the next effect."""
    found = re.search(r",(?!.*\b(?:or|and|nor)\b)(.*)", listed[-300:]) or re.search(r" and (\S+ \d+)$", listed)
    if found:
        raise Refusal(
            f"I cannot tell whether {code(found[1].strip())} is one more of {code(listed)}. "
            "Put `or` before it if it is, and `;` if it is not."
        )
