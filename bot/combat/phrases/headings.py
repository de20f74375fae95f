"""What stands before a colon in a clause: an outcome, a recipient, a trigger, an aura, a condition or a name."""

import re
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, cast

from bot.combat.abilities.predicates import Predicate
from bot.combat.abilities.steps import Recipient
from bot.combat.abilities.triggers import OnRoll, Trigger
from bot.combat.phrases.grammar import Builder
from bot.combat.phrases.options import distance
from bot.combat.phrases.predicates import parse_condition
from bot.combat.phrases.triggers import parse_triggers
from bot.errors import Refusal
from bot.markup import code
from bot.names import tidy

SEQUELS = ("aftereffect", "first failed save", "second failed save")
_OUTCOMES = {
    **dict.fromkeys(("crit", "critical", "critical hit"), "crit"),
    **dict.fromkeys(("critical failure", "crit fail", "critical fail"), "critical failure"),
    **{name: name for name in ("critical success", "success", "failure", "hit", "miss")},
}
_NATURAL = re.compile(r"natural (even|odd|\d{1,3}\+|\d{1,3} ?- ?\d{1,3}|\d{1,3})(?: roll)?(?: (hit or miss|hit|miss))?")
_RECIPIENTS: dict[str, Recipient] = {
    **dict.fromkeys(("self", "me", "i", "you"), "self"),
    **dict.fromkeys(("ally", "an ally", "one ally"), "ally"),
    **dict.fromkeys(("allies", "each ally", "other allies"), "allies"),
    **dict.fromkeys(("foes", "enemies", "each foe", "each enemy"), "foes"),
    **{f"{me} and allies": "self and allies" for me in ("self", "me", "i", "you")},
    **dict.fromkeys(("target", "each target"), "target"),
    **dict.fromkeys(("attacker", "each attacker"), "attacker"),
    "party": "self and allies",
}
_ARTICLES = re.compile(r"\b(the|all|my|your) ")
_TRIGGER = re.compile(r"(when|whenever|at (the )?(start|beginning|end) of)\b")
_AURA_ADVICE = "An aura reads like `aura 10 ft, allies: +1 attack` or `aura 3, foes at start of turn: 2 fire damage`."


class AuraHeading(NamedTuple):
    size: str
    who: Literal["", "allies", "other allies", "foes", "everyone"]
    edge: Literal["", "start", "end"]


class _Auras(Builder):
    def aura(self, parts: list[Any]) -> AuraHeading:
        size, who, edge = (part or "" for part in parts)
        whom = next((each for each in ("other allies", "allies") if each in who), "")
        whom = whom or ("foes" if "foes" in who or "enemies" in who else who and "everyone")
        when = "end" if re.search(r"\bend\b", edge) else "start" if edge else ""
        return AuraHeading(str(size if size == "engaged" else distance(size)), cast(Any, whom), cast(Any, when))


def recipient_in(subject: str) -> Recipient:
    """Of `the attacker is knocked`."""
    return _RECIPIENTS[re.split(r" (?:is|am|are|becomes?|falls?)\b", _ARTICLES.sub("", subject))[0].strip()]


@dataclass
class Headings:
    """What stands before a trigger or an aura is of the effect that holds it; what follows is of what it does."""

    on: OnRoll = OnRoll()  # noqa: RUF009 - a tuple
    to: Recipient = ""
    when: Predicate | None = None
    follows: str = ""
    title: str = ""
    lasts: str = ""  # a duration beside the title
    triggers: tuple[Trigger, ...] = ()
    aura: AuraHeading | None = None
    outer_to: Recipient = ""
    inner_title: str = ""

    def add(self, heading: str) -> None:
        inner = bool(self.triggers or self.aura)
        outcome, natural = _OUTCOMES.get(re.sub(r"^on (an? )?", "", heading)), _NATURAL.fullmatch(heading)
        if inner and (outcome or natural or heading in SEQUELS or _TRIGGER.match(heading)):
            raise Refusal(
                f"{code(heading)} cannot follow a trigger or an aura. Try `when I hit if it is natural even:`."
            )
        if recipient := _RECIPIENTS.get(_ARTICLES.sub("", heading)):
            self.to = recipient
        elif heading in SEQUELS:
            self.follows = heading
        elif outcome:
            self.on = self.on._replace(outcome=outcome)
        elif natural:
            self.on = OnRoll(natural[2] or self.on.outcome, natural[1].replace(" ", ""))
        elif _TRIGGER.match(heading):
            self.triggers, self.outer_to, self.to = parse_triggers(heading), self.to, ""
        elif re.match(r"aura (\d|engaged)", heading) and not inner:
            self.aura, self.outer_to, self.to = _Auras().read("aura", heading, _AURA_ADVICE), self.to, ""
        elif re.match(r"(if|unless|while)\b", heading) and not self.when:
            self.when = parse_condition(heading)
        else:
            name, _, lasts = heading.partition("(")
            if inner and lasts:
                raise Refusal(f"Put {code(f'({lasts}')} at the end of its clause.")
            if inner:
                self.inner_title = tidy(name, "effect's name")
            else:
                self.title, self.lasts = tidy(name, "effect's name"), lasts and f"({lasts}"

    def add_trailing(self, words: str) -> bool:
        """Takes the trigger in `attacker takes 2 fire when I am hit`. False if the words are a condition."""
        if not _TRIGGER.match(words) or self.triggers or self.aura:
            return False
        try:
            triggers = parse_triggers(words)
        except Refusal:
            if words.startswith("at "):
                raise
            return False
        if all(trigger.kind in ("stagger", "effect") and "first" not in words for trigger in triggers):
            return False  # `+2 damage when staggered` holds for as long as that lasts
        self.triggers = triggers
        return True
