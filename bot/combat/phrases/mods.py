"""Reads the `mod` option."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from bot.combat.effects import Change
from bot.combat.phrases.text import clean, is_whole, whole
from bot.dice import read
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold, matches, suggestion

_MAX_LEVELS = 100
_EDGE = re.compile(r"(advantage|adv|fortune|disadvantage|disadv|dis|misfortune) ?(\d+)?")
_RANKS = re.compile(r"([+-]? ?\d+) ?(?:die )?ranks?")
_DEGREES = re.compile(r"([+-]? ?\d+|one) (?:degree|step)s?(?: of success)?(?: better| (worse))?")
_BONUS = re.compile(r"([+-]? ?(?:\d*d\d+|\d+))(?: ([^\W\d][\w' -]*))?")
_LEVELS_FIRST = re.compile(r"(?:^|(?<=[,;]) ?)(\d+) (?:levels? of )?(advantage|adv|disadvantage|dis)\b(?! ?\d)")
_WORD = re.compile(r"\+? ?(.+?)(?: (\d+))?")
# "+2 +1d4 adv" is three modifiers, though the commas were left out.
_SPLIT = re.compile(r"[,;\n]|(?<!combat) (?=[+-] ?\d*d?\d|(?:adv|dis|advantage|disadvantage)\b)|(?<=\d)(?=[+-])")


@dataclass(frozen=True)
class Mods:
    """Typed bonuses, and named words (circumstances, a move's words, the actor's stats) with their numbers."""

    changes: tuple[Change, ...] = ()
    words: Mapping[str, int] = field(default_factory=dict)

    def __contains__(self, word: str) -> bool:
        return word in self.words

    def plus(self, *changes: Change, **words: int) -> "Mods":
        return Mods((*self.changes, *changes), {**self.words, **words})

    def without(self, *words: str) -> "Mods":
        return Mods(self.changes, {word: number for word, number in self.words.items() if word not in words})


NO_MODS = Mods()


def parse_mods(text: str, known: Mapping[str, str], stats: Collection[str] = ()) -> Mods:
    """`known` maps each spelling of a word to its name. `stats` are words too, but are never suggested."""
    changes: list[Change] = []
    words: dict[str, int] = {}
    for part in filter(None, map(str.strip, _SPLIT.split(_LEVELS_FIRST.sub(r"\2 \1", clean(text))))):
        if edge := _EDGE.fullmatch(part):
            levels = min(whole(edge[2] or "1"), _MAX_LEVELS)
            changes.append(Change(to="roll", levels=levels if edge[1][0] in "af" else -levels))
        elif ranks := _RANKS.fullmatch(part):
            changes.append(Change(to="roll", ranks=max(-_MAX_LEVELS, min(whole(ranks[1]), _MAX_LEVELS))))
        elif degrees := _DEGREES.fullmatch(part):
            steps = max(-3, min(whole(degrees[1].replace("one", "1")), 3))
            changes.append(Change(to="roll", degrees=-abs(steps) if degrees[2] else steps))
        elif bonus := _BONUS.fullmatch(part):
            changes.append(_bonus(bonus[1].replace(" ", ""), bonus[2] or ""))
        elif word := _WORD.fullmatch(part):
            words[_word(fold(word[1]), known, stats)] = whole(word[2] or "1")
    return Mods(tuple(changes), words)


def _bonus(size: str, words: str) -> Change:
    kind = re.sub(r" ?\b(bonus|penalty|untyped)\b", "", words).strip()[:40]
    if is_whole(size):
        return Change(to="roll", amount=whole(size), type=kind)
    read(size)
    return Change(to="roll", dice=size if size[0] in "+-" else f"+{size}", type=kind)


def _word(typed: str, known: Mapping[str, str], stats: Collection[str]) -> str:
    if typed not in known and typed in stats:
        return typed
    if len(found := {known[name] for name in matches(typed, known)}) == 1:
        return found.pop()
    hint = suggestion(typed, known)
    raise Refusal(f"{code(typed)} is not a modifier here. Try `+2`, `+1 status`, `+1d4`, `adv` or `dis 2`.{hint}")
