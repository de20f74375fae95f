"""Reads conditions: `if target is off-guard and weapon is agile, finesse or ranged`."""

import re
from typing import Any

from bot.combat.abilities.predicates import Compare, Is, Predicate, Subject, all_of, any_of, facts_in, negated
from bot.combat.phrases.grammar import Builder
from bot.combat.phrases.text import whole
from bot.errors import Refusal
from bot.markup import code

MAX_FACTS = 20
_ADVICE = (
    "A condition reads like `if target is prone`, `if weapon is agile or finesse`, `if my level is at least 5` "
    "or `while staggered`."
)
_OPENING = re.compile(r"(if|unless|while|whenever|when|as long as)\b ?")
_SUBJECTS: dict[str, Subject] = {
    **dict.fromkeys(("i", "i'm", "you", "my", "your"), "me"),
    **dict.fromkeys(("target", "attacker", "foe", "enemy", "they", "its"), "target"),
    **dict.fromkeys(("roll", "save", "check", "it"), "roll"),
    **dict.fromkeys(("weapon", "attack", "damage", "spell"), "weapon"),
    "ally": "ally",
    "source": "source",
}
_COMPARISON = re.compile(
    r"(?:the )?(?:(?P<whose>my|your|its|target|ally|source)(?:'s)? )?(?P<stat>.+?) "
    r"(?:is )?(?P<how>at least|at most|exactly|above|over|below|under|\w+ than|[<>]=?|=)? ?(?P<number>-?\d+)(?P<tail>.*)"
)
_SPELLINGS = {"bloodied": "staggered", "a crit": "critical", "crit": "critical", "critical hit": "critical"}


def quality(words: str) -> str:
    """`a fear effect` is `fear`."""
    bare = re.sub(r"^(?:(?:an?|the|using|wielding|with) )+(?=\w)", "", words.strip())
    bare = re.sub(r"(?<=\w)(?: (?:effects?|attacks?|creatures?|damage|trait|weapons?|condition))+$", "", bare)
    return _SPELLINGS.get(bare, bare)


class _Predicates(Builder):
    def __init__(self, unsaid: Subject) -> None:
        self.unsaid = unsaid

    def predicate(self, parts: list[Predicate]) -> Predicate:
        return any_of(parts)

    def conjunction(self, parts: list[Predicate]) -> Predicate:
        return all_of(parts)

    def qualities(self, parts: list[Any]) -> Predicate:
        said, *listed = parts
        words = re.sub(r"^(the|my|your) ", "", said or "").split()
        subject = _SUBJECTS.get(words[0], self.unsaid) if words else self.unsaid
        tests: list[Predicate] = [_test(subject, text) for text in listed[::2]]
        joins = {join.strip(", ").replace("nor", "or") for join in listed[1::2]} - {""}
        if len(joins) > 1:
            raise Refusal(
                f"{code(' '.join(listed))} has both `and` and `or`. "
                "Name the subject again, as in `target is prone and target is undead or fiend`."
            )
        if words and words[-1] in ("not", "no", "isn't", "aren't"):
            return negated(any_of(tests))
        return all_of(tests) if joins == {"and"} else any_of(tests)

    def comparison(self, parts: list[str]) -> Predicate:
        found = _COMPARISON.fullmatch(parts[0])
        assert found
        stat = {"hit points": "hp", "escalation die": "escalation"}.get(found["stat"], found["stat"])
        subject = _SUBJECTS[found["whose"]] if found["whose"] else "roll" if stat == "escalation" else "me"
        how, number = found["how"] or found["tail"].strip(), whole(found["number"])
        if how in ("above", "over", "more than", ">", "at least", ">=", "+", "or more", "or higher"):
            return Compare(subject, stat, "at least", number + (how in ("above", "over", "more than", ">")))
        if how in ("", "=", "exactly"):
            return Compare(subject, stat, "exactly", number)
        return Compare(subject, stat, "at most", number - (how in ("below", "under", "less than", "fewer than", "<")))

    def threshold(self, parts: list[str]) -> Predicate:
        words = parts[0].removeprefix("the ").split()
        number = next(whole(word) for word in words if word.isdigit())
        return Compare(_SUBJECTS[words[0]], "hp", "at least" if words[-1] == "more" else "at most", number)


def _test(subject: Subject, text: str) -> Is:
    words, mine = re.subn(r" by (me|you)$|^(my|your) ", "", text)
    word = quality(words)
    if len(word.split()) > 3 and not word.startswith(("within ", "next to ", "adjacent to ", "engaged with ")):
        raise Refusal(f"I cannot read {code(text)}. {_ADVICE}")
    return Is(subject, word, bool(mine))


def parse_condition(text: str) -> Predicate:
    """With its `if`, `unless` or `while`."""
    opening = _OPENING.match(text)
    assert opening
    if not (rest := text[opening.end() :].strip(" ,.")):
        raise Refusal(f"Nothing follows {code(opening[1])}. {_ADVICE}")
    unsaid: Subject = "roll" if opening[1] in ("if", "unless") else "me"
    predicate: Predicate = _Predicates(unsaid).read("predicate", rest, _ADVICE)
    if sum(1 for _ in facts_in(predicate)) > MAX_FACTS:
        raise Refusal(f"A condition can ask about {MAX_FACTS} things.")
    return negated(predicate) if opening[1] == "unless" else predicate
