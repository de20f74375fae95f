"""Traits and auras whose whole text is a rule that the bot can run."""

import re

from bot.combat.stat_block import Feature
from bot.importers.books import riders, wording
from bot.importers.books.outcomes import read_outcome
from bot.importers.books.voice import Voice
from bot.importers.books.wording import FIXED, pattern

_STAGGERED = r"(?:if|while) you is (?P<state>(?:not )?staggered)"
_THEY = r"(?:you|it|they)"
# Each is matched with `you` in place of the creature's name.
_TRAITS = [
    (pattern(words + r"\.?"), rule)
    for words, rule in (
        (rf"at the start of its turn, {_THEY} (?:heals|regains) (\d+) hit points", r"at start of turn: heal \1"),
        (
            rf"at the start of its turn, {_STAGGERED}, {_THEY} (?:heals|regains) (\d+) hit points",
            r"at start of turn: heal \2 if I am \1",
        ),
        (rf"{_STAGGERED}, {_THEY} (?:do|does|deals?) (\+\d+) damage", r"\2 damage while I am \1"),
        (rf"{_STAGGERED}, {_THEY} (?:has|have) regeneration (\d+)", r"at start of turn: heal \2 if I am \1"),
        (
            r"you gains? a (\+\d+) ((?:melee |ranged )?attack) bonus against staggered enemies",
            r"\1 \2 against staggered",
        ),
        (
            r"while engaged with (?:you|this creature), enemies (?:that have|with) (\d+) hp or fewer are dazed"
            r" and do not add the escalation die to their attacks",
            r"aura engaged, foes: fear if target has \1 hp or fewer",
        ),
    )
]
_IN_IT = r"(?:in|within|inside) (?:the |this )?aura"
_AT_TURN_EDGE = pattern(
    rf"(?:(?:each|an|any) enemy (?:that|who)|if an enemy) (?P<edge>starts|begins|ends) (?:its|their) turn {_IN_IT}"
    r"(?:, (?:it|they))? (?P<effect>.+)"
)
_WHILE_IN_IT = pattern(rf"(?P<who>allies|enemies) {_IN_IT} (?P<effect>[^.]+)\.?")
_AURA_SIZE = pattern(r"\baura\b.*?(?P<size>[1-9]\d?)$")


def read_feature(title: str, text: str, voice: Voice) -> Feature | None:
    text = wording.tightened(text)
    size = _AURA_SIZE.search(title)
    rule = _aura(size["size"], text, voice) if size else _trait(voice.as_you(text))
    return Feature(name=title, rule=rule) if rule else None


def _trait(text: str) -> str:
    return next((found.expand(rule) for words, rule in _TRAITS if (found := words.fullmatch(text))), "")


def _aura(size: str, text: str, voice: Voice) -> str:
    if (found := _WHILE_IN_IT.fullmatch(text)) and (change := riders.change(found["effect"])):
        return f"aura {size}, {'other allies' if found['who'].lower() == 'allies' else 'foes'}: {change}"
    if not (found := _AT_TURN_EDGE.fullmatch(text)):
        return ""
    outcome = read_outcome(f"the target {found['effect']}", voice)
    fixed = all(re.fullmatch(FIXED, amount) for amount, _ in outcome.damages)
    if not (outcome.complete and fixed) or outcome.heal or outcome.half or any(rider.to for rider in outcome.riders):
        return ""
    heading = f"aura {size}, foes at {'end' if found['edge'].lower() == 'ends' else 'start'} of turn"
    clauses = [*outcome.damage_clauses(heading), *outcome.clauses(heading)]
    return "; ".join(clauses)
