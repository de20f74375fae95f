"""What one clause of a hit or an effect adds to its damage, as an effect phrase."""

from dataclasses import dataclass

from bot.importers.books import wording
from bot.importers.books.wording import FIXED, FROM, NAMED_AMOUNT, STATS, TAKES, TYPES, pattern
from bot.systems import GAMES

_OPEN_ENDED = ("prone", "grappled", "grabbed", "marked")  # the rules say how these end
_ONGOING = pattern(
    rf"{TAKES}(?:(?P<first>{NAMED_AMOUNT}) (?:ongoing|persistent)|(?:ongoing|persistent) (?P<last>{FIXED}))"
    rf"(?: (?P<type>{TYPES}))?(?: damage)?{FROM}"
)
_CONDITION = pattern(rf"(?:also )?(?:(?:is|are|becomes?|falls?) )?(?:also )?(?:knocked )?(?P<name>[a-z]+){FROM}")
_EXPOSED = pattern(r"(?:also )?grants? combat advantage(?: to all creatures)?")
_CHANGE = pattern(
    rf"{TAKES}an? (?P<size>[+-]\d{{1,2}}) (?:(?P<type>power) )?"
    rf"(?:(?:bonus|penalty) (?:to|on) (?P<stats>{STATS})|(?P<stat>attack|ac|pd|md|damage) (?:bonus|penalty))"
)
_CHANGE_BY_ABILITY = pattern(
    rf"{TAKES}an? (?:(?P<type>power) )?(?P<way>bonus|penalty) (?:to|on) (?P<stats>{STATS}) "
    rf"equal to (?P<size>your {wording.ABILITY} modifier)"
)
_TEMP_HP = pattern(
    rf"(?:also )?(?:gains?|receives?|gets?) (?:(?P<first>{FIXED}) temporary (?:hit points|hp)"
    rf"|temporary (?:hit points|hp) equal to (?:(?P<last>{NAMED_AMOUNT})"
    rf"|(?:twice|double) (?P<doubled>your (?:{wording.ABILITY} modifier|level))))"
)
_SQUARES = r"(?P<squares>[1-9]\d?|one|two|three|four|five)(?: squares?)?"
_IS_PUSHED = pattern(rf"(?:(?:is|are) )?(?:also )?(?P<how>push|pull|shunt)ed {_SQUARES}")
_PUSHES = pattern(rf"(?:also )?(?P<how>push|pull|shunt)(?:es|s)?(?: the target)? {_SQUARES}")


@dataclass
class Rider:
    phrase: str
    to: str = ""  # `self`, `ally`...; with none, the target
    lasts: str = ""
    at_once: bool = False  # so it takes no duration

    @property
    def is_ongoing(self) -> bool:
        return self.phrase.startswith("persistent")

    @property
    def needs_time(self) -> bool:
        return not (self.phrase in _OPEN_ENDED or self.is_ongoing or self.at_once)


def lasting(words: str, game: str) -> str:
    """Ongoing damage, a bonus or a condition."""
    conditions = GAMES[game].condition_named
    if found := _ONGOING.fullmatch(words):
        amount, kind = _amount(found["first"] or found["last"]), (found["type"] or "").replace(" &", "")
        return f"persistent {amount} {kind.lower()}".strip()
    if phrase := change(words):
        return phrase
    if _EXPOSED.fullmatch(words) and "off-guard" in conditions:
        return "off-guard"
    if (found := _CONDITION.fullmatch(words)) and (condition := conditions.get(found["name"].lower())):
        return "" if condition.valued or condition.name in ("staggered", "dying") else condition.name
    return ""


def change(words: str) -> str:
    """A bonus or a penalty."""
    if found := _CHANGE.fullmatch(words):
        size, stats = found["size"], found["stats"] or found["stat"]
    elif found := _CHANGE_BY_ABILITY.fullmatch(words):
        size, stats = ("+" if found["way"].lower() == "bonus" else "-") + _amount(found["size"]), found["stats"]
    else:
        return ""
    size = f"{size} {(found['type'] or '').lower()}".strip()
    return ", ".join(f"{size} {stat}" for stat in wording.stat_names(stats))


def temporary_hp(words: str) -> str:
    if not (found := _TEMP_HP.fullmatch(words)):
        return ""
    amount = _amount(found["first"] or found["last"] or found["doubled"])
    return f"temp hp {'2*' if found['doubled'] else ''}{amount}"


def push(words: str, *, of_target: bool) -> str:
    """`of_target` is whether the clause's subject is the target, who `is pushed`; anyone else pushes them."""
    found = _PUSHES.fullmatch(words) or (_IS_PUSHED.fullmatch(words) if of_target else None)
    return f"{found['how'].lower()} {wording.count(found['squares'])}" if found else ""


def _amount(text: str) -> str:
    return wording.formula(text).replace(" ", "")
