"""Immunities, then weaknesses, then resistances, one damage type at a time."""

from collections.abc import Callable, Sequence

from bot.combat.damage import Damage
from bot.combat.effects import Resistance
from bot.combat.events import Fact
from bot.combat.events.health import Resisted
from bot.systems.pf2e.tables import ALIGNMENT, DAMAGE_GROUPS, ENERGY, PHYSICAL
from bot.systems.pf2e.traits import CRITICAL_HITS, NO_ATTACK, term

_TYPES = PHYSICAL | ENERGY | ALIGNMENT | {"poison", "mental", "spirit"}
# These are more of the damage that they come with, not a type of their own.
_CATEGORIES = ("precision", "splash")


def immunities(held: Sequence[Resistance]) -> set[str]:
    return {term(resistance.type) for resistance in held if resistance.kind == "immune" and not resistance.unless}


def immune_trait(held: Sequence[Resistance], traits: frozenset[str], *, attack: bool) -> str:
    """The trait, if any, that makes a whole effect do nothing. A flaming sword still cuts what cannot burn."""
    shared = immunities(held) & traits - {CRITICAL_HITS, *_CATEGORIES} - (_TYPES if attack else ALIGNMENT)
    return min(shared, default="")


def after_defences(held: Sequence[Resistance], damage: Damage) -> tuple[dict[str, int], list[Fact]]:
    """What gets through, by type, and the defences that changed it."""
    reasons: list[Fact] = []
    amounts, categories = _by_type(damage, immunities(held), reasons)
    if not held:
        return amounts, reasons
    traits = damage.traits - amounts.keys() - ALIGNMENT - {CRITICAL_HITS} | categories
    if trait := immune_trait(held, traits, attack=NO_ATTACK not in traits and "" not in amounts):
        return {}, [_immunity(trait)]
    traits |= set() if "magical" in traits else {"nonmagical"}
    for index, (kind, amount) in enumerate(amounts.items()):
        own = {kind, *kind.split(), "all", *(group for group, kinds in DAMAGE_GROUPS.items() if kind in kinds)}
        for sort, best in (("immune", min), ("weak", max), ("resist", min)):
            # A weakness to a material or a trait is set off once, by the main damage.
            words = own | (traits if sort == "weak" and index == 0 else traits - _TYPES if sort == "resist" else set())
            if sort == "weak" and index:
                words.discard("all")
            amount = _apply(amount, [r for r in held if r.kind == sort], words, own | traits, best, reasons)
        amounts[kind] = amount
    return amounts, [reason for index, reason in enumerate(reasons) if reason not in reasons[:index]]


def is_negated(held: Sequence[Resistance], damage: Damage) -> bool:
    return bool(held) and damage.total > 0 and sum(after_defences(held, damage)[0].values()) <= 0


def _immunity(trait: str) -> Resisted:
    return Resisted(Resistance(kind="immune", type=trait))


def _by_type(damage: Damage, immune: set[str], reasons: list[Fact]) -> tuple[dict[str, int], set[str]]:
    amounts: dict[str, int] = {}
    categories = set()
    main = next((term(kind) for kind in damage.amounts if kind not in _CATEGORIES), "")
    for typed, amount in damage.amounts.items():
        kind = term(typed)
        if category := next((word for word in _CATEGORIES if word in kind.split()), ""):
            if category in immune:
                reasons.append(_immunity(category))
                continue
            categories.add(category)
            kind = kind.replace(category, "").strip() or main
        amounts[kind] = amounts.get(kind, 0) + amount
    return amounts, categories


def _names(phrase: str, words: set[str]) -> bool:
    """Whether the damage is all that a phrase asks for: `silver`, or `non-magical bludgeoning`."""
    name = term(phrase)
    return name in words or words.issuperset(name.split())


def _apply(
    amount: int,
    candidates: Sequence[Resistance],
    words: set[str],
    everything: set[str],
    best: Callable[..., tuple[int, Resistance]],
    reasons: list[Fact],
) -> int:
    """Only the strongest of those that apply counts."""
    options = [
        (_adjusted(amount, resistance, everything), resistance)
        for resistance in candidates
        if _names(resistance.type, words) and not any(_names(unless, everything) for unless in resistance.unless)
    ]
    if amount <= 0 or not options:
        return amount
    adjusted, strongest = best(options, key=lambda option: option[0])
    reasons.append(Resisted(strongest))
    return adjusted


def _adjusted(amount: int, resistance: Resistance, words: set[str]) -> int:
    if resistance.kind == "immune":
        return 0
    if resistance.amount is None:
        return amount * 2 if resistance.kind == "weak" else amount // 2
    value = resistance.amount * (2 if any(_names(phrase, words) for phrase in resistance.double) else 1)
    return amount + value if resistance.kind == "weak" else max(0, amount - value)
