"""Reads what a hit, a miss or an effect does.

Only what happens every time, for a time that the bot can count, is taken. Reading stops at the first sentence
that is not wholly understood, since whatever follows may depend on it.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from bot.importers.books import other_actions, riders, wording
from bot.importers.books.riders import Rider
from bot.importers.books.voice import Voice
from bot.importers.books.wording import AMOUNT, CONDITIONAL, FIXED, TAKES, TYPES, pattern
from bot.systems import GAMES

_LONGEST = 1_000
# A subject is named as a clause's recipient is.
_TARGET, _SELF, _BOTH, _OTHER = "", "self", "both", "other"
_FRIENDS = {
    "ally": pattern(r"(?:give )?(?:one|an?) (?:nearby )?ally(?: of your choice| you can see)? "),
    "allies": pattern(r"(?:all (?:of )?your|your|all) allies "),
    "self and allies": pattern(r"you & (?:all (?:of )?your|your|all) allies "),
}

_SENTENCE = pattern(r"(?<!\bvs)[.!;](?: |$)")
_CLAUSE = pattern(r",? (?:and|plus) |, (?!if |unless |but only |while |as long as )")
# A clause that starts so says something new, and puts no condition on those before it.
_FRESH = pattern(r"(?:if|when|whenever|while|after|until|an?|one|each|any|all|the|its|your|make) ")
_THE_TARGET = pattern(r"(?:(?:the|each) )?target |the (?:creature|enemy) ")
_BOTH_OF_THEM = pattern(r"both the [\w' -]{1,40} & (?:its|the) target ")
_VERBLESS = pattern(r"(?:is|are|takes?|gains?|loses?|falls?|pops?|can|cannot|can't|pushed|pulled|shunted|knocked)\b")
_DAMAGE = pattern(
    rf"{TAKES}(?:an (?:additional|extra) |\+)?(?P<amount>{AMOUNT}) ?(?:points? of |extra |additional )?"
    rf"(?:(?P<type>{TYPES})|(?P<chosen>\[flux\]|random energy))? ?(?P<word>damage)?"
    rf"(?P<aside> \((?:\d|or |see )[^()]*\)| or \d.* if .*| of (?:an?|the) [a-z ]*type[a-z ]*| each)?"
)
_HALF = pattern(r"(?:(?:your attack does|the target takes|do|deal) )?half damage(?: with each attack)?")
_SEIZES = pattern(r"(?:grab|grapple)s? the target")
_HEALS = pattern(rf"(?:heals?|regains?) (?P<amount>{AMOUNT}) (?:hit points|hp)")
_RECOVERS = pattern(
    r"(?:can |may )?(?:heals? using an? (?P<free>free )?recovery|spends? a recovery"
    rf"(?: to heal(?: \+ (?P<more>{AMOUNT}))?)?)"
)
_NOTHING = pattern(r"no (?:[a-z]+ )?(?:effect|damage)|(?:the target is|enemies are) not (?:knocked )?[a-z]+|-")
_EITHER_WAY = pattern(
    rf"(?P<one>\d+) (?P<kind>(?:{TYPES} )?damage) if [^.;]{{1,200}}[.;,] (?:or )?(?P<other>\d+) (?P=kind) "
    r"(?:otherwise|if not|if (?:they|it) (?:don't|doesn't|aren't|isn't))\.?"
)


@dataclass
class Outcome:
    damages: list[tuple[str, str]] = field(default_factory=list)  # to the target: each amount with its type
    half: bool = False
    riders: list[Rider] = field(default_factory=list)
    heal: str = ""
    heals_self: bool = False
    complete: bool = True

    @property
    def damage(self) -> str:
        if len(self.damages) > 1 and any(kind for _, kind in self.damages):
            return " + ".join(f"{amount}[{kind or 'untyped'}]" for amount, kind in self.damages)
        return " + ".join(f"{amount} {kind}".strip() for amount, kind in self.damages)

    def clauses(self, trigger: str = "") -> list[str]:
        """Its riders as effect phrases. Those that one save ends share a clause."""
        clauses = []
        for (to, lasts), alike in groupby(self.riders, lambda rider: (rider.to, rider.lasts)):
            phrases = [rider.phrase for rider in alike]
            opening = "".join(f"{heading}: " for heading in (trigger, to) if heading)
            for phrase in [", ".join(phrases)] if lasts.endswith("both") else phrases:
                clauses.append(opening + phrase + (f" ({lasts})" if lasts else ""))
        return clauses

    def drop(self, unsure: Callable[[Rider], bool]) -> None:
        kept = [rider for rider in self.riders if not unsure(rider)]
        self.riders, self.complete = kept, self.complete and len(kept) == len(self.riders)

    def damage_clauses(self, trigger: str) -> list[str]:
        """Its damage as clauses, which take only numbers and dice."""
        if not all(re.fullmatch(FIXED, amount) for amount, _ in self.damages):
            self.complete = False
            return []
        return [f"{trigger}: {amount} {kind.replace(' and ', ' ')}".strip() for amount, kind in self.damages]


def read_outcome(text: str, voice: Voice, *, of_user: bool = False) -> Outcome:
    """With `of_user`, a clause that names no one is about the user, as in a power whose range is Self."""
    outcome = Outcome(complete=len(text) <= _LONGEST)
    text = wording.tightened(text[:_LONGEST])
    if either := _EITHER_WAY.fullmatch(text):
        # The lesser amount is dealt in any case.
        text, outcome.complete = f"{min(int(either['one']), int(either['other']))} {either['kind']}", False
    text = re.sub(r"(?i)\b(both the [\w' -]{1,40}?) and (?=(?:its|the) target)", r"\1 & ", text)
    text = re.sub(r"(?i)\b(you) and (?=(?:all|your)[a-z ]{0,8} allies)", r"\1 & ", text)
    reader = _Reader(voice, outcome, _SELF if of_user else _TARGET)
    for sentence in wording.split_outside_brackets(text, _SENTENCE):
        if not reader.sentence(sentence):
            outcome.complete = False
            if re.search(r"(?i)\b(?:only|instead|half|double|either|additional|extra)\b", sentence):
                outcome.heal = ""  # that may change the amount
            break
    return outcome


def read_sequel(label: str, text: str, before: Outcome, voice: Voice) -> tuple[list[str], bool]:
    """An aftereffect or failed save as clauses that follow those of `before`, and whether they are all of it."""
    last = before.riders[-1] if before.riders else None
    if last is None or last.to or not (last.lasts or last.is_ongoing):
        return [], False
    if label != "aftereffect":  # the bot's failed save replaces the effect
        if re.search(r"(?i)\balso\b", text) or (last.lasts and "save" not in last.lasts):
            return [], False
        text = re.sub(r"(?i) instead(?: of [a-z]+)?", "", text)
    after = read_outcome(text, voice)
    if after.heal or any(rider.to or rider.at_once for rider in after.riders):
        return [], False
    clauses = [*after.damage_clauses(label), *after.clauses(label)]
    return clauses, after.complete and bool(clauses)


class _Reader:
    def __init__(self, voice: Voice, outcome: Outcome, subject: str) -> None:
        self.voice, self.outcome, self.subject = voice, outcome, subject
        self.opening = True  # only the opening amount may go without the word "damage"
        self.riders: list[Rider] = []  # of this sentence
        self.shared = 0  # where those start that have the present subject, and so share its conditions

    def sentence(self, text: str) -> bool:
        """Whether all of it was understood."""
        self.riders, self.shared = [], 0
        self.subject = _OTHER if self.subject in _FRIENDS else self.subject
        understood, lasts_ahead = True, ""
        for clause in wording.split_outside_brackets(text, _CLAUSE):
            if (ahead := wording.LASTS_BEFORE.fullmatch(clause)) and ahead["edge"] and wording.duration(ahead):
                lasts_ahead = wording.duration(ahead) or ""
                continue
            after = wording.LASTS_AFTER.search(clause)
            lasts = wording.duration(after) if after else ""
            words = self._without_subject(clause[: after.start()] if after else clause)
            own = len(self.riders)
            read = lasts is not None and self._clause(words, timed=bool(lasts or lasts_ahead))
            understood, self.opening = understood and read, False
            if not read and (lasts is None or CONDITIONAL.search(words)):
                if not _FRESH.match(clause):
                    del self.riders[self.shared :]
                break
            self._time(lasts or lasts_ahead, own)
        kept = [rider for rider in self.riders if rider.lasts or not rider.needs_time]
        self.outcome.riders += kept
        return understood and len(kept) == len(self.riders)

    def _time(self, lasts: str, own: int) -> None:
        """A duration is also that of the conditions listed before it."""
        both = lasts.endswith("both")
        for at, rider in enumerate(self.riders):
            listed = at >= self.shared and (rider.needs_time or rider.phrase == "marked")
            if not rider.lasts and not rider.at_once and (at >= own or both or listed):
                rider.lasts = "" if rider.phrase == "prone" and at < own else lasts

    def _without_subject(self, clause: str) -> str:
        for subject, length in self._subjects(clause):
            self.subject, self.shared = subject, len(self.riders)
            return clause[length:]
        if pronoun := re.match(r"(?i)(?:it|they) ", clause):
            if self.subject == _SELF and not self.voice.names:  # a hero is "you"
                self.subject, self.shared = _TARGET, len(self.riders)
            return clause[pronoun.end() :]
        return clause

    def _subjects(self, clause: str) -> Iterator[tuple[str, int]]:
        for subject, friends in _FRIENDS.items():
            if found := friends.match(clause):
                yield subject, found.end()
        if found := _BOTH_OF_THEM.match(clause):
            yield _BOTH, found.end()
        if found := _THE_TARGET.match(clause):
            yield _TARGET, found.end()
        first, *words = clause.lower().split(" ", 6)
        if first == "you":
            yield _SELF, len("you ")
        named = next((at for at, word in enumerate(words) if word not in self.voice.names), 0)
        if first == "the" and named:
            yield _SELF, len(" ".join([first, *words[:named]])) + 1

    def _clause(self, words: str, *, timed: bool) -> bool:
        if _NOTHING.fullmatch(words) or re.fullmatch(r"(?i)is not (?:knocked )?[a-z]+", words):
            return True
        if self.subject != _OTHER and (
            (not timed and (self._harm(words) or self._at_once(words))) or self._rider(words)
        ):
            return True
        if re.match(r"(?i)heal|regain", words):
            self.outcome.heal = ""  # there is more to it
        if not _VERBLESS.match(words):
            self.subject = _OTHER
        return False

    def _harm(self, words: str) -> bool:
        """Damage or healing, which happen at once."""
        outcome = self.outcome
        if self.subject in _FRIENDS:
            return False
        if _HALF.fullmatch(words) and self.subject == _TARGET:
            outcome.half = True
        elif (found := _DAMAGE.fullmatch(words)) and (found["word"] or self.opening):
            amount, kind = wording.formula(found["amount"]), (found["type"] or "").lower().replace("&", "and")
            if self.subject != _TARGET:
                if not (re.match(r"(?i)(?:also )?(?:take|suffer)", words) and re.fullmatch(FIXED, amount)):
                    return False
                self.riders.append(Rider(f"{amount} {kind.replace(' and ', ' ')}".strip(), _SELF, at_once=True))
            if self.subject != _SELF:
                outcome.damages.append((amount, kind))
            outcome.complete &= not (found["chosen"] or found["aside"])
        elif found := _HEALS.fullmatch(words):
            outcome.heal, outcome.heals_self = wording.formula(found["amount"]), self.subject == _SELF
        elif found := _RECOVERS.fullmatch(words):
            more = f" + {wording.formula(found['more'])}" if found["more"] else ""
            outcome.heal, outcome.heals_self = (
                f"{'free ' if found['free'] else ''}recovery{more}",
                self.subject == _SELF,
            )
        else:
            return False
        return True

    def _at_once(self, words: str) -> bool:
        subject, restored = self.subject, [r.phrase for r in self.riders if r.phrase.startswith("restore ")]
        if subject == _BOTH:
            return False
        if phrase := riders.temporary_hp(words):
            to = subject
        elif subject in _FRIENDS:
            found = _RECOVERS.fullmatch(words)
            phrase = f"heal using a {found['free'] or ''}recovery" if found and not found["more"] else ""
            to = subject
            if to != "ally":  # whether to spend a recovery is for each to say
                return False
        elif name := other_actions.refreshed(words, self.voice):
            phrase, to = f"restore {name}", _TARGET
        elif subject == _SELF and restored and words.lower() in ("uses it", "uses it immediately"):
            phrase, to = restored[-1].replace("restore", "use", 1), _TARGET
        elif subject == _SELF and (name := other_actions.follow_up(words, self.voice)):
            phrase, to = f"use {name}", _TARGET
        else:
            phrase, to = riders.push(words, of_target=subject == _TARGET), _TARGET
        self.riders += [Rider(phrase, to, at_once=True)] if phrase else []
        return bool(phrase)

    def _rider(self, words: str) -> bool:
        if self.subject == _SELF and _SEIZES.fullmatch(words):
            self.riders.append(Rider(GAMES[self.voice.game].condition_named["grabbed"].name))
            return True
        if self.subject == _BOTH or not (phrase := riders.lasting(words, self.voice.game)):
            return False
        self.riders.append(Rider(phrase, self.subject))
        return True
