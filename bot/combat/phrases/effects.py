"""Reads effects, the clauses of actions, and the rules of features."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, cast

from lark import Token

from bot.combat.abilities.predicates import Is, Predicate
from bot.combat.abilities.steps import GROUPS, Aura, Clause, Deal, Inflict, Recipient, Step, Summon, Triggered
from bot.combat.abilities.triggers import OnRoll, Trigger
from bot.combat.effects import Change, Duration, Effect, Frequency, Resistance, Rule
from bot.combat.phrases import printing
from bot.combat.phrases.durations import parse_duration
from bot.combat.phrases.headings import Headings, recipient_in
from bot.combat.phrases.items import Bonus, Item, Items, also, damage_type, regenerating
from bot.combat.phrases.predicates import parse_condition
from bot.combat.phrases.text import clean, closest, whole
from bot.combat.phrases.uses import PERIODS
from bot.dice.damage_types import DAMAGE_TYPES
from bot.errors import Refusal
from bot.markup import code
from bot.names import tidy

EFFECTS = (
    *("prone", "frightened 2", "persistent 1d6 fire", "dazed (save ends)", "bless: +1 attack (3 rounds)"),
    *("temp hp 5", "allies: +2 ac (end of fight)", "+2 attack (next attack)", "push 3", "resist fire 5"),
)
RULES = (
    *("+2 status saves vs fear", "+2 attack against undead", "+2 damage while staggered", "resist fire 5"),
    *("+1d6 damage if target is prone, once per round", "success on reflex saves is critical", "crit range 18"),
    *("at start of turn: temp hp 3", "when hit by melee: attacker takes 1d6 fire", "aura 10 ft, allies: +1 attack"),
    *("when first staggered: restore Breath", "aura 3, foes at start of turn: 2 fire damage"),
)
_COMMA_FOR_COLON = re.compile(
    r"(^|; ?)((?:when|whenever|at (?:the )?(?:start|beginning|end) of) [^:;,]+),(?=[^:;]*(?:;|$))"
)


@dataclass
class _Group:
    """Items that have one recipient and one condition."""

    to: Recipient
    items: list[Item] = field(default_factory=list)
    when: Predicate | None = None
    frequency: Frequency | None = None


@dataclass
class _Written:
    """One clause as it was typed."""

    headings: Headings
    groups: list[_Group]
    durations: list[str]


class _Clauses(Items):
    def clauses(self, parts: list[_Written]) -> list[_Written]:
        return parts

    def clause(self, parts: list[Any]) -> _Written:
        written = _Written(Headings(), [], [])
        for part in parts:
            kind, groups = part.type if isinstance(part, Token) else "", written.groups
            if kind == "HEADING":
                written.headings.add(part[:-1].strip())
            elif kind == "SUBJECT":
                groups.append(_Group(recipient_in(part)))
            elif kind == "DURATION":
                written.durations.append(str(part))
            elif kind == "FREQUENCY":
                groups[-1].frequency = _frequency(part)
            elif kind == "CONDITION":
                if not written.headings.add_trailing(part):
                    groups[-1].when = _only(groups[-1].when, parse_condition(part))
            else:
                if not groups or groups[-1].when or groups[-1].frequency:
                    groups.append(_Group(groups[-1].to if groups else written.headings.to))
                _add(groups[-1].items, part)
        return written


def _only(held: Predicate | None, new: Predicate | None) -> Predicate | None:
    if held and new:
        raise Refusal(f"Give one condition, as in {code(f'if {held} and {new}', 200)}.")
    return held or new


def _frequency(text: str) -> Frequency:
    count, period = re.findall(r"^(\d+|once|twice).*?([a-z]+)$", text.replace("/", " ").replace("per ", ": "))[0]
    if not (times := {"once": 1, "twice": 2}.get(count) or whole(count)):
        raise Refusal(f"{code(text)} is never. Try `once per round`.")
    return Frequency(times=times, per=cast(Any, PERIODS.get(period, period)))


def _add(items: list[Item], item: Item) -> None:
    """A bare word may go on from the item before: `5 acid and lightning`, `+2 attack and damage`."""
    bare = isinstance(item, Inflict) and item.effect.value is None and not item.effect.damage
    words, before = item.effect.name if isinstance(item, Inflict) and bare else "", items[-1] if items else None
    kind = damage_type(words) if damage_type(words) in DAMAGE_TYPES else ""
    bonuses = [each for each in items if isinstance(each, Bonus)]
    if kind and isinstance(before, Inflict) and before.effect.damage_type:
        both = f"{before.effect.damage_type} and {kind}"
        items[-1] = Inflict(before.effect.copy_with(name=tidy(f"persistent {both}"), damage_type=both))
    elif kind and isinstance(before, Deal) and " " in before.amount:
        items[-1] = Deal(f"{before.amount} and {kind}")
    elif kind and isinstance(before, Resistance):
        items.append(before.copy_with(type=kind))
    elif words and bonuses and (shared := also(bonuses[-1], words)):
        if shared.change.against and not (last := bonuses[-1]).change.against:
            items[items.index(last)] = last._replace(change=last.change.copy_with(against=shared.change.against))
        items.append(shared)
    else:
        items.append(item)


def _passives(groups: list[_Group], when: Predicate | None = None) -> Effect | None:
    """The bonuses and resistances among the groups, as one effect with no name."""
    changes: list[Change] = []
    resistances: list[Resistance] = []
    use = ""
    for group in groups:
        for item in group.items:
            if isinstance(item, Bonus):
                changes.append(item.change.copy_with(when=_only(when, group.when), frequency=group.frequency))
                use = use or item.use
            elif isinstance(item, Resistance):
                if group.frequency:
                    raise Refusal(f"To limit a resistance, type {code(f'when damaged: {item}, {group.frequency}')}.")
                resistances.append(item.copy_with(when=_only(when, group.when)))
    if not (changes or resistances):
        return None
    return Effect(name="", changes=changes, resistances=resistances, duration=Duration(use=cast(Any, use)))


def _aim(groups: list[_Group], duration: Duration) -> None:
    """In `+2 (next attack)` the duration says what the bonus is for."""
    for group in groups:
        for index, item in enumerate(group.items):
            if not (isinstance(item, Bonus) and item.unaimed):
                continue
            if duration.use:
                to = {"attack": "attack", "hit": "damage"}.get(duration.use, f"{duration.use}s")
                group.items[index] = Bonus(item.change.copy_with(to=to))
            elif item.change.against or item.change.degrees:
                group.items[index] = Bonus(item.change.copy_with(to="rolls"))
            elif not (item.change.levels or item.change.ranks):
                size = str(item.change).split()[0]
                raise Refusal(f"Say what {code(size)} changes, as in {code(f'{size} attack')} or {code(f'{size} ac')}.")


def _clauses(written: _Written, title: str, until: str) -> list[Clause]:
    """One for each recipient and condition."""
    duration = parse_duration(until) if until else Duration()
    _aim(written.groups, duration)
    headings, clauses = written.headings, []
    for to in dict.fromkeys(group.to for group in written.groups):
        groups = [group for group in written.groups if group.to == to]
        plain: list[Step] = []
        if passive := _passives(groups):
            plain.append(Inflict(passive.copy_with(name=title or printing.name_for(passive))))
        for group in groups:
            steps = [item for item in group.items if isinstance(item, Step)]
            if steps and group.frequency:
                raise Refusal(f"{code(str(group.frequency))} limits a bonus or a trigger. An action has `uses`.")
            if _lasts_while(group, steps) and duration.holds is None:
                plain += [_timed(step, duration.copy_with(holds=group.when)) for step in steps]
            elif steps and group.when:
                timed = tuple(_timed(step, duration) for step in steps)
                clauses.append(Clause(timed, to, headings.on, _only(headings.when, group.when)))
            else:
                plain += steps
        if plain:
            clauses.append(Clause(tuple(_timed(step, duration) for step in plain), to, headings.on, headings.when))
    if until and not any(isinstance(step, Inflict | Summon) for clause in clauses for step in clause.steps):
        raise Refusal(f"{code(until)} is a duration, and nothing in that clause lasts. Give it to an effect.")
    if re.search(r"\b(both|all)\b", until) or duration.kind == "stance":
        for clause in clauses:
            for effect in clause.effects:
                effect.bond = clause.effects[0].name
    return clauses


def _lasts_while(group: _Group, steps: list[Step]) -> bool:
    """`enraged while staggered` is how long it lasts."""
    about_me = isinstance(group.when, Is) and group.when.subject == "me"
    return about_me and bool(steps) and all(isinstance(step, Inflict) for step in steps)


def _timed(step: Step, duration: Duration) -> Step:
    if isinstance(step, Inflict):
        own = step.effect.duration
        return Inflict(
            step.effect.copy_with(
                duration=duration.copy_with(use=duration.use or own.use, holds=own.holds or duration.holds)
            )
        )
    return replace(step, duration=duration) if isinstance(step, Summon) and not duration.is_open else step


def _rules(written: _Written, until: str) -> list[Rule]:
    """Of a clause whose heading is a trigger or an aura."""
    headings = written.headings
    frequency = next((group.frequency for group in written.groups if group.frequency), None)
    if headings.triggers:
        for group in written.groups:
            group.frequency = None
        return [
            Triggered(headings.triggers, each, frequency) for each in _clauses(written, headings.inner_title, until)
        ]
    assert headings.aura
    size, who, edge = headings.aura
    rules: list[Rule] = []
    for clause in _clauses(written, headings.inner_title, until):
        if clause.to not in ("", "target", *GROUPS) or not (who or clause.to in GROUPS):
            raise Refusal("An aura is for `allies`, `other allies`, `foes` or `everyone`: `aura 10 ft, allies: +1 ac`.")
        whom: Literal["allies", "foes"] = "foes" if clause.to == "foes" else "allies"
        rules.append(Aura(size, who or whom, replace(clause, to=""), edge))
    return rules


def _as_effect(written: _Written) -> list[Clause]:
    headings, durations = written.headings, written.durations
    if not (headings.triggers or headings.aura):
        if len(durations := [*durations, *filter(None, [headings.lasts])]) > 1:
            raise Refusal(f"{code(' '.join(durations))} is two durations. Put `;` between effects.")
        return _clauses(written, headings.title, "".join(durations))
    # One duration is the inner effect's, if there is such an effect; a second is that of the whole.
    lasting = any(isinstance(item, Inflict | Summon) for group in written.groups for item in group.items)
    timed = (
        lasting or (headings.triggers and (headings.lasts or len(durations) > 1)) or (headings.aura and headings.lasts)
    )
    inner, outer = (durations[:1], durations[1:]) if timed else ([], durations)
    if len(outer := [*outer, *filter(None, [headings.lasts])]) > 1:
        raise Refusal(f"{code(' '.join(outer))} is two durations. Put `;` between effects.")
    effect = Effect(name="", rules=tuple(_rules(written, "".join(inner))))
    effect.name, effect.duration = (
        headings.title or printing.name_for(effect),
        parse_duration(outer[0]) if outer else Duration(),
    )
    effect.bond = effect.name if effect.duration.kind == "stance" else ""
    return [Clause((Inflict(effect),), headings.outer_to, headings.on)]


def _follow(joined: list[Clause], follows: str, clauses: list[Clause]) -> None:
    if not joined or not joined[-1].effects:
        raise Refusal(f"`{follows}:` follows an effect: `blinded (save ends); {follows}: dazed`.")
    first = joined[-1].effects[0]
    later = list(first.aftereffects if follows == "aftereffect" else first.failed_save)
    holder, name = first, "aftereffects" if follows == "aftereffect" else "failed_save"
    while follows == "second failed save" and later:
        holder, later = later[0], list(later[0].failed_save)
    for clause in clauses:
        if (
            clause.to not in ("", "target")
            or clause.when
            or not all(isinstance(s, Inflict | Deal) for s in clause.steps)
        ):
            raise Refusal(f"`{follows}:` takes effects and damage for the same creature, with no condition.")
        later += [*clause.effects, *([Effect(name="damage", instant_damage=clause.damage)] if clause.damage else [])]
    setattr(holder, name, later)


def _merge(joined: list[Clause], clause: Clause) -> bool:
    """Clauses in a row that give one name more to do make one effect: `rage: +2 damage; rage: when I hit: ...`."""
    if not (joined and len(clause.steps) == 1 and clause.effects and joined[-1].effects):
        return False
    held, new, last = joined[-1].effects[0], clause.effects[0], joined[-1]
    alike = (held.name, last.to, last.on, last.when) == (new.name, clause.to, clause.on, clause.when)
    if (
        merges := alike
        and held.is_passive
        and bool(new.rules)
        and (new.duration.is_open or new.duration == held.duration)
    ):
        held.rules += new.rules
    return merges


def _read(text: str, examples: tuple[str, ...]) -> list[_Written]:
    cleaned = _COMMA_FOR_COLON.sub(r"\1\2:", clean(text).replace("\n", ";").strip("; ."))

    def advice() -> str:
        return f"The nearest form that works is {code(closest(cleaned, examples))}; put `;` between several."

    return cast(list[_Written], _Clauses().read("clauses", cleaned, advice)) if cleaned else []


@lru_cache(1024)
def parse_effects(text: str) -> tuple[Clause, ...]:
    """The clauses are shared between callers: copy an effect before changing it."""
    joined: list[Clause] = []
    for written in _read(text, EFFECTS):
        clauses = _as_effect(written)
        if written.headings.follows:
            _follow(joined, written.headings.follows, clauses)
        else:
            joined += [clause for clause in clauses if not _merge(joined, clause)]
    return tuple(joined)


@lru_cache(1024)
def parse_rule(text: str) -> Effect:
    """A feature's rule, as an effect with no name that never ends."""
    whole_rule = Effect(name="")
    for written in _read(text, RULES):
        headings = written.headings
        if any(headings.on) and not (headings.triggers or headings.aura):
            headings.triggers, headings.on = (_on_own_attack(headings.on),), OnRoll()
        said = headings.title or headings.follows or headings.outer_to
        if said or len(written.durations) > 1 or headings.lasts or any(headings.on):
            raise _not_a_rule(text, said or " ".join(written.durations) or text, "is not a trigger or an aura")
        if headings.triggers or headings.aura:
            whole_rule.rules += tuple(_rules(written, "".join(written.durations)))
            continue
        for group in written.groups:
            group.items[:] = map(_as_passive, group.items)
            if step := next((item for item in group.items if isinstance(item, Step)), None):
                raise _not_a_rule(text, printing.step(step), "is not a bonus, and nothing sets it off")
            if group.to not in ("", "self"):
                raise _not_a_rule(f"aura {text}", group.to, "takes an aura or a trigger")
        _aim(written.groups, Duration())
        passive = _passives(written.groups, headings.when or _while(written.durations))
        assert passive
        if passive.duration.use:
            raise _not_a_rule(text, f"next {passive.duration.use}", "ends, and a feature is always on")
        whole_rule.changes += [change.own() for change in passive.changes]
        whole_rule.resistances += passive.resistances
    return whole_rule


def _as_passive(item: Item) -> Item:
    return Bonus(change) if isinstance(item, Inflict) and (change := regenerating(item.effect)) else item


def _while(durations: list[str]) -> Predicate | None:
    duration = parse_duration(durations[0]) if durations else Duration()
    if not duration.copy_with(holds=None).is_open:
        raise Refusal(f"A feature is always on, so it takes no {code(durations[0])}. `/effect add` gives what ends.")
    return duration.holds


def _on_own_attack(on: OnRoll) -> Trigger:
    verbs = {"": "attacks", "hit": "hits", "crit": "crits", "miss": "misses"}
    if on.outcome not in verbs:
        raise Refusal(
            f"{code(on.outcome)} is of which roll? Try `when I succeed on a save:` or `when I fail a check:`."
        )
    return Trigger("me", verbs[on.outcome], when=Is("roll", f"natural {on.natural}") if on.natural else None)


def _not_a_rule(text: str, words: str, why: str) -> Refusal:
    return Refusal(f"{code(words)} {why}. The nearest form that works is {code(closest(text.lower(), RULES))}.")
