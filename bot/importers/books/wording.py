"""The set phrases in which the books give damage, conditions, bonuses and durations."""

import re

from bot.dice.damage_types import DAMAGE_TYPES


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


ABILITY = r"(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b"
TYPE = f"(?:{'|'.join(sorted(DAMAGE_TYPES, key=lambda kind: (-len(kind), kind)))})"
TYPES = rf"{TYPE}(?: & {TYPE}){{0,4}}"
_NUMBER = r"(?:\d{0,3}d\d{1,3}|\d{1,5})"
FIXED = rf"{_NUMBER}(?: ?[+-] ?{_NUMBER}){{0,4}}"
# Braces hold a roll that is already in the bot's own notation.
_TERM = rf"(?:\d{{1,2}}dW|{_NUMBER}|\{{[^{{}}]{{1,200}}\}}|(?:your )?(?:{ABILITY}(?: modifier)?|level))"
AMOUNT = rf"{_TERM}(?: ?[+-] ?{_TERM}){{0,5}}"
_NAMED_TERM = rf"(?:{_NUMBER}|(?:your )?{ABILITY} modifier|your level)"
NAMED_AMOUNT = rf"{_NAMED_TERM}(?: ?[+-] ?{_NAMED_TERM}){{0,4}}"  # as an effect can hold it
TAKES = r"(?:also )?(?:(?:takes?|suffers?|gains?|gets?|receives?|has|(?:the attack (?:also )?)?deals?|do) )?(?:also )?"
FROM = r"(?: from (?!.*\b(?:each|every|any|all|attacks?)\b)[a-z' -]{1,40})?"
_STAT = r"(?:attacks?|damage|defen[cs]es|saving throws|saves|ac|pd|md|fortitude|reflex|will|speed)"
_ROLLS = r"(?: rolls?| defen[cs]es?)?"
STATS = rf"(?:all )?(?:its |their |your )?{_STAT}{_ROLLS}(?: & (?:all )?{_STAT}{_ROLLS}){{0,4}}"

# Words after which nothing can be taken to happen every time.
CONDITIONAL = pattern(
    r"\b(?:if|unless|when|whenever|while|or|either|instead|otherwise|choose|choice|chooses|only|except|provided|once"
    r"|each time|next time|first time|as long as|for each|for every|at the (?:start|end|beginning)|on an?|after|before"
    r"|must|until|then|against)\b|[:(●•]"
)
_LISTED = pattern(rf"\b({TYPE})(?:,? and|,) (?={TYPE}\b)")
_BOTH_STATS = pattern(
    rf"\b((?:to|on|&) (?:all )?(?:its |their |your )?{_STAT}{_ROLLS})(?:,? and|,) (?=(?:all )?{_STAT}\b)"
)
_GLOSS = pattern(
    r" \((?:-4 (?:to )?(?:attacks?|defenses|attacks and defenses)|makes only basic attacks|until escape"
    r"|attacks vs\.? it have crit range expanded by 2|no (?:persistent|ongoing) damage"
    r"|AC, Fortitude, Reflex,? and Will)\)"
)
_RECOVERY_VALUE = pattern(
    r"(a recovery) (?:and|to) (?:heals?|regains?) (?:(?:hit points|hp) equal to )?(?:their|its|your) recovery value"
    r"(?: (plus |\+ ?)(?=your|\d))?"
)
_EQUAL_TO = pattern(
    rf"\b(takes?) ((?:(?:persistent|ongoing) )?(?:{TYPES} )?damage) equal to ({NAMED_AMOUNT})"
    r"(?=$|[.;]|,? and (?:is|the|you) | \(save)"
)
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_SAVE = r"(?:(?P<grade>easy|normal|hard|difficult) )?save ends(?: (?P<all>both|all|each))?(?:,? \(?(?P<on>\d+)\+\)?)?"
_UNTIL = (
    r"(?:until|till) (?:the )?(?P<edge>start|beginning|end) of "
    r"(?:(?:(?P<whose>your|its|their|his|her)|(?:the )?(?P<owner>[\w' -]{1,40}?)'s?) next turn"
    r"|(?:the )?(?:battle|encounter))"
)
_LASTING = rf"(?:\({_SAVE}\)|{_UNTIL})"
LASTS_AFTER, LASTS_BEFORE = pattern(rf"(?:^| ){_LASTING}(?P<flavour> from [a-z' -]{{1,40}})?$"), pattern(_LASTING)
_GRADES = {"easy": "easy ", "6": "easy ", "hard": "hard ", "difficult": "hard ", "16": "hard ", "11": "", "normal": ""}
_VICTIMS = ("target", "creature", "enemy", "victim")


def tightened(text: str) -> str:
    """Without reminders of the rules, and with `&` for each `and` that does not start another clause."""
    text = _LISTED.sub(r"\1 & ", _GLOSS.sub("", text))
    text = _RECOVERY_VALUE.sub(lambda found: f"{found[1]} to heal{' + ' if found[2] else ''}", text)
    text = _EQUAL_TO.sub(r"\1 \3 \2", text)
    for _ in range(3):
        text = _BOTH_STATS.sub(r"\1 & ", text)
    return text


def duration(found: re.Match[str]) -> str | None:
    """What `LASTS_AFTER` or `LASTS_BEFORE` found, as a phrase; None if the bot has no such duration."""
    if not found["edge"]:
        grade = _GRADES.get((found["on"] or found["grade"] or "normal").lower())
        together = (found["all"] or "").lower() in ("both", "all")
        return None if grade is None else f"{grade}save ends{' both' if together else ''}"
    whose, edge = (found["whose"] or found["owner"] or "").lower(), "end" if found["edge"].lower() == "end" else "start"
    if not whose:
        return "end of fight" if edge == "end" else None
    if whose.endswith(("ally", "attacker")):
        return None
    mine = whose == "your" or (found["owner"] and not whose.endswith(_VICTIMS))
    return f"{edge} of {'my ' if mine else ''}next turn"


def formula(amount: str) -> str:
    """`2dW + your Strength modifier` is `2dW + Str`."""
    if "{" in amount:
        return amount.replace("{", "").replace("}", "")
    amount = re.sub(rf"(?i)(?:your )?\b({ABILITY})(?: modifier)?", lambda name: name[1][:3].title(), amount)
    return re.sub(r"(?<![A-Za-z])D(?=\d)", "d", re.sub("(?i)your ", "", amount))


def count(word: str) -> int:
    return _COUNTS.get(word.lower()) or int(word)


def stat_names(stats: str) -> list[str]:
    """Those in a match of `STATS`."""
    return [found[0].lower() for part in stats.split("&") if (found := re.search(rf"(?i)\b{_STAT}\b", part))]


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    parts, start, depth, seen = [], 0, 0, 0
    for found in separator.finditer(text):
        between, seen = text[seen : found.start()], found.start()
        depth = max(0, depth + sum(map(between.count, "({")) - sum(map(between.count, ")}")))
        if not depth:
            parts.append(text[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]
