"""Reads effects, and the clauses of actions."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from lark import UnexpectedInput

from bot.combat.effects import Change, Effect, Resistance
from bot.combat.phrases.durations import parse_duration
from bot.combat.phrases.text import clean, is_whole, parse, whole
from bot.dice import read
from bot.dice.damage_types import DAMAGE_TYPES
from bot.errors import Refusal
from bot.markup import code
from bot.names import tidy

BONUS_TYPES = (
    "status",
    "circumstance",
    "item",
    "power",
    "feat",
    "enhancement",
    "racial",
    "morale",
    "luck",
    "proficiency",
)
SELECTORS = {
    **dict.fromkeys(("attack", "attacks", "hit"), "attack"),
    **dict.fromkeys(("damage", "dmg"), "damage"),
    **dict.fromkeys(("check", "checks"), "checks"),
    **dict.fromkeys(("save", "saves", "saving throw", "saving throws"), "saves"),
    **dict.fromkeys(("defense", "defenses", "defence", "defences"), "defences"),
    **dict.fromkeys(("dc", "dcs"), "dcs"),
    **dict.fromkeys(("skill", "skills", "skill checks"), "skills"),
    **dict.fromkeys(("attacked", "attackers", "be hit", "attacks against it"), "attacked"),
}
_FILLER = re.compile(r"\b(bonus|penalty|to|on|all|its|their|your|the|rolls?|untyped)\b")
_OUTCOMES = {
    **dict.fromkeys(("crit", "critical", "critical hit"), "crit"),
    **dict.fromkeys(("critical failure", "crit fail", "critical fail"), "critical failure"),
    **{name: name for name in ("critical success", "success", "failure", "hit", "miss")},
}
_NATURAL = re.compile(r"natural (even|odd|\d+\+|\d+ ?- ?\d+|\d+)(?: roll)?(?: (hit or miss|hit|miss))?")


Item = Effect | Change | Resistance | str  # of a clause; text is damage


class Trigger(NamedTuple):
    """When a clause applies. An empty outcome means that of the field it was typed in."""

    outcome: str = ""
    natural: str = ""

    def allows(self, natural: int | None) -> bool:
        if not self.natural or natural is None:
            return not self.natural
        if self.natural in ("even", "odd"):
            return natural % 2 == (self.natural == "odd")
        low, _, high = self.natural.rstrip("+").partition("-")
        return int(low) <= natural <= (natural if self.natural.endswith("+") else int(high or low))


@dataclass
class Clause:
    effects: list[Effect] = field(default_factory=list)
    damage: str = ""
    trigger: Trigger = field(default_factory=Trigger)
    on_self: bool = False
    follows: str = ""  # "aftereffect" or "first failed save", of the clause before


def _selector(words: str) -> tuple[str, str, str]:
    """The bonus type, trait and selector in `status bonus to melee attack rolls`."""
    parts = _FILLER.sub("", words).split()
    kind = parts.pop(0) if len(parts) > 1 and (parts[0] in BONUS_TYPES or parts[0] in DAMAGE_TYPES) else ""
    trait = parts.pop(0) if len(parts) > 1 and parts[0] in ("melee", "ranged") else ""
    name = " ".join(parts)
    return kind, trait, SELECTORS.get(name) or name.removesuffix(" checks").removesuffix(" saves") or "checks"


def _dice(text: str) -> str:
    read(text).single  # noqa: B018 - refuses what cannot be rolled
    return text.replace(" ", "").rstrip("+")


def _damage_type(words: str | None) -> str:
    return (words or "").removesuffix("damage").removeprefix("damage").strip()


def _typed_damage(amount: str, words: str | None) -> tuple[str, str]:
    kind = _damage_type(words)
    if amount.endswith("+") and kind and (stat := kind.split()[0]) not in DAMAGE_TYPES:  # `1d4+level cold`
        raise Refusal(f"An effect's damage takes dice and numbers, and no stat. Type the value of {code(stat)}.")
    return _dice(amount.rstrip("+")), kind


class _Clauses:
    """One method for each rule of grammar/effects.lark."""

    def words(self, words: list[str]) -> str:
        return " ".join(words).rstrip(".")

    def persistent(self, parts: list[Any]) -> Effect:
        dice, kind = _typed_damage(*parts)
        return Effect(name=tidy(f"persistent {kind}"), damage=dice, damage_type=kind)

    def persistent_last(self, parts: list[Any]) -> Effect:
        return self.persistent(parts[::-1])

    def resistance(self, parts: list[Any]) -> Resistance:
        kind, before, amount, after = parts
        return resistance(kind, f"{before or ''} {after or ''}", (amount or "").rstrip("+"))

    def change(self, parts: list[Any]) -> Change:
        size = parts[0].replace(" ", "")
        if ranked := re.match(r"(?:die )?ranks?\b(.*)", parts[1]):
            _, trait, to = _selector(ranked[1])
            return Change(to=to, ranks=whole(size) if is_whole(size) else 0, trait=trait)
        kind, trait, to = _selector(parts[1])
        if is_whole(size):
            return Change(to=to, amount=whole(size), type=kind, trait=trait)
        return Change(to=to, dice=size[0] + _dice(size[1:]), type=kind, trait=trait)

    def change_last(self, parts: list[Any]) -> Change:
        return self.change(parts[::-1])

    def edge(self, parts: list[Any]) -> Change:
        _, trait, to = _selector(parts[1] or "")
        return Change(to=to, levels=1 if parts[0].startswith("a") else -1, trait=trait)

    def damage(self, parts: list[Any]) -> str:
        return " ".join(_typed_damage(*parts)).strip()

    def condition(self, parts: list[Any]) -> Effect:
        name, value = parts
        if value is not None and not is_whole(value):
            raise Refusal(f"The value of {code(name)} must be a whole number, as in `frightened 2`.")
        return Effect(name=tidy(name, "effect's name"), value=None if value is None else whole(value))

    def clause(self, parts: list[Any]) -> Clause:
        clause, title = Clause(), ""
        *parts, until = parts
        while getattr(parts[0], "type", "") == "HEADING":
            title = _heading(clause, parts.pop(0)[:-1].strip()) or title
        _gather(clause, title, _with_all_types(parts))
        for effect in clause.effects:
            if until is not None:
                effect.duration = parse_duration(until)
                effect.bond = clause.effects[0].name if re.search(r"\b(both|all)\b", until) else ""
        return clause

    def start(self, clauses: list[Clause]) -> tuple[Clause, ...]:
        joined: list[Clause] = []
        for clause in clauses:
            if not clause.follows:
                joined.append(clause)
            elif not joined or not joined[-1].effects:
                raise Refusal(f"`{clause.follows}:` follows an effect: `blinded (save ends); {clause.follows}: dazed`.")
            else:
                first = joined[-1].effects[0]
                later = first.aftereffects if clause.follows == "aftereffect" else first.failed_save
                while clause.follows == "second failed save" and later:
                    later = later[0].failed_save
                later += clause.effects
                if clause.damage:
                    later.append(Effect(name="damage", instant_damage=clause.damage))
        return tuple(joined)


def _heading(clause: Clause, heading: str) -> str:
    """Applies a trigger to the clause; any other heading is returned as the effect's name."""
    if heading == "self":
        clause.on_self = True
    elif heading in ("aftereffect", "first failed save", "second failed save"):
        clause.follows = heading
    elif heading in _OUTCOMES:
        clause.trigger = clause.trigger._replace(outcome=_OUTCOMES[heading])
    elif found := _NATURAL.fullmatch(heading):
        clause.trigger = Trigger(found[2] or clause.trigger.outcome, found[1].replace(" ", ""))
    else:
        return tidy(heading, "effect's name")
    return ""


def _with_all_types(items: list[Item]) -> list[Item]:
    """In `persistent 5 acid and lightning`, the grammar takes the second type for a condition."""
    joined: list[Item] = []
    for item in items:
        bare = isinstance(item, Effect) and item.value is None and not item.damage
        kind = _damage_type(item.name) if bare and isinstance(item, Effect) else ""
        before = joined[-1] if joined and kind in DAMAGE_TYPES else None
        if isinstance(before, Effect) and before.damage_type:
            both = f"{before.damage_type} and {kind}"
            joined[-1] = before.copy_with(name=tidy(f"persistent {both}"), damage_type=both)
        elif isinstance(before, str) and " " in before:
            joined[-1] = f"{before} and {kind}"
        else:
            joined.append(before.copy_with(type=kind) if isinstance(before, Resistance) else item)
    return joined


def _gather(clause: Clause, title: str, items: list[Item]) -> None:
    changes: list[Change] = []
    resistances: list[Resistance] = []
    for before, item in zip([None, *items], items, strict=False):
        if isinstance(item, str):
            clause.damage = f"{clause.damage} + {item}" if clause.damage else item
        elif isinstance(item, Change):
            changes.append(item)
        elif isinstance(item, Resistance):
            resistances.append(item)
        elif changes and item.value is None and not item.damage and _continues(before, item.name):
            changes.append(changes[-1].copy_with(to=_selector(item.name)[2]))
        else:
            clause.effects.append(item)
    if changes or resistances or (title and not clause.effects and not clause.damage):
        name = title or ", ".join(map(str, [*changes, *resistances]))[:60]
        clause.effects.insert(0, Effect(name=name, changes=changes, resistances=resistances))


def _continues(before: object, words: str) -> bool:
    """Whether `damage` in `+2 attack and damage` shares the bonus, as `prone` in `-2 ac and prone` does not."""
    stats = ("ac", "pd", "md", "fort", "fortitude", "ref", "reflex", "will", "perception", "initiative", "speed")
    return before is not None and _selector(words)[2] in (*SELECTORS.values(), *stats)


def resistance(kind: str, words: str, amount: str) -> Resistance:
    """From `resist`, `physical except silver` and `10`."""
    words, _, double = words.partition("double against")
    named, *unless = re.split(r"\b(?:except|unless)\b", words)
    if amount and not is_whole(amount):
        raise Refusal(f"The amount of {code(f'{kind} {named}')} must be a whole number, as in `resist fire 5`.")
    return Resistance(
        kind="resist" if kind.startswith("r") else "immune" if kind.startswith("i") else "weak",
        type=tidy(re.sub(r"\b(to|damage)\b", "", named).strip() or "all", "damage type"),
        amount=abs(whole(amount)) if amount else None,
        unless=[part.strip() for part in re.split(r"\b(?:or|and)\b", " ".join(unless)) if part.strip()],
        double=double.split(),
    )


@lru_cache(1024)
def parse_effects(text: str) -> tuple[Clause, ...]:
    """The clauses are shared between callers: copy an effect before changing it."""
    cleaned = clean(text).replace("\n", ";").strip("; .")
    if not cleaned:
        return ()
    try:
        clauses: tuple[Clause, ...] = parse("effects", _Clauses, cleaned)
    except UnexpectedInput:
        raise Refusal(
            f"I cannot read the effect {code(cleaned)}. Try `prone`, `frightened 2`, `persistent 1d6 fire`, "
            "`dazed (save ends)` or `bless: +1 attack (3 rounds)`; put `;` between effects."
        ) from None
    return clauses
