"""The parts of a clause: bonuses, resistances and steps. `effects.py` puts them together."""

import re
from typing import Any, NamedTuple, cast

from bot.combat.abilities import steps
from bot.combat.effects import DEGREES, WIDEST_CRIT_RANGE, Change, Effect, Resistance
from bot.combat.phrases.grammar import Builder
from bot.combat.phrases.options import distance
from bot.combat.phrases.predicates import quality
from bot.combat.phrases.text import is_whole, whole
from bot.dice import read
from bot.dice.damage_types import DAMAGE_TYPES
from bot.errors import Refusal
from bot.markup import code
from bot.names import tidy

MAX_SUMMONED = 10
BONUS_TYPES = (
    *("status", "circumstance", "item", "power", "feat", "enhancement", "racial", "morale", "luck", "proficiency"),
)
SELECTORS = {
    **dict.fromkeys(("attack", "attacks", "hit"), "attack"),
    **dict.fromkeys(("damage", "dmg", "damage dealt"), "damage"),
    **dict.fromkeys(("check", "checks"), "checks"),
    **dict.fromkeys(("save", "saves", "saving throw", "saving throws"), "saves"),
    **dict.fromkeys(("defense", "defenses", "defence", "defences"), "defences"),
    **dict.fromkeys(("dc", "dcs"), "dcs"),
    **dict.fromkeys(("skill", "skills", "skill checks"), "skills"),
    **dict.fromkeys(("attacked", "attackers", "be hit"), "attacked"),
    **{name: name for name in ("damage taken", "crit range")},
}
_FILLER = re.compile(r"\b(bonus|penalty|to|on|all|its|their|your|my|the|rolls?|untyped|extra)\b")
_SHARED_STATS = ("ac", "pd", "md", "fort", "fortitude", "ref", "reflex", "will", "perception", "initiative", "speed")
_TRAITS = ("melee", "ranged", "weapon", "unarmed", "spell")
_NEXT = re.compile(r"\bnext (?:(?:melee |ranged )?(attack|roll|save|saving throw|check|hit))")
_DEGREE_CHANGE = re.compile(
    r"(?:an? )?(?P<old>(?:critical )?(?:success|failure|hit|miss))(?:es|s)? (?:(?:on|with) (?P<rolls>.*?) )??"
    r"(?:(?:against|vs\.?) (?P<against>.+?) )?(?:is|are|becomes?|counts? as) (?:an? )?"
    r"(?P<new>critical(?: success| failure| hit)?|success|failure|hit|miss)(?:es|s)?(?: instead)?"
)
_PLAIN_DICE = re.compile(r"(?:[+-]?(?:\d*d\d+|\d+))+")
# With one of these in it, a label is a rule that was not understood.
_MECHANICAL = re.compile(r"\b(persistent|ongoing|advantage|disadvantage|temp hp|temporary hit points|aura \d)\b")


class Bonus(NamedTuple):
    change: Change
    use: str = ""  # `next attack` among its words
    unaimed: bool = False  # it names nothing to change


Item = steps.Step | Bonus | Resistance


def selector(words: str) -> tuple[str, str, str]:
    """The bonus type, trait and selector in `status bonus to melee attack rolls`."""
    parts = _FILLER.sub("", words).split()
    typed = parts[0] in (*BONUS_TYPES, *DAMAGE_TYPES) if len(parts) > 1 else False
    kind = parts.pop(0) if typed else ""
    rest = SELECTORS.get(" ".join(parts[1:]), "")
    # `spell attack` is a stat in some games.
    has_trait = len(parts) > 1 and (parts[0] in _TRAITS[:2] or (parts[0] in _TRAITS and rest in ("attack", "damage")))
    trait = parts.pop(0) if has_trait and parts != ["spell", "attack"] else ""
    name = " ".join(parts)
    if not name and re.search(r"\brolls?\b", words):
        return kind, trait, "rolls"
    return kind, trait, SELECTORS.get(name) or re.sub(r" (checks?|saves?|saving throws?)$", "", name) or "checks"


def has_stats(amount: str) -> bool:
    return _PLAIN_DICE.fullmatch(amount.replace("×", "+").replace("(", "").replace(")", "")) is None


def _amount(text: str) -> str:
    """Dice text with no stray spaces. Its stats are looked up when there is a creature to have them."""
    amount = re.sub(r" ?([-+*/]) ?", r"\1", text).rstrip("+").strip()
    if not has_stats(amount):
        read(amount).single  # noqa: B018 - refuses what cannot be rolled
    return amount


def damage_type(words: str | None) -> str:
    return (words or "").removesuffix("damage").removeprefix("damage").strip()


def _against(text: str | None) -> tuple[str, ...]:
    if text is None:
        return ()
    listed = re.sub(r"^(vs\.?|versus|against|from)", "", text).strip(" .")
    words = [quality(word) for word in re.split(r",|\b(?:or|and)\b", listed) if word.strip()]
    if not words or any(
        len(word.split()) > 4 or re.search(r"\b(is|are|that|who|vs|against)\b", word) for word in words
    ):
        raise Refusal(f"I cannot read {code(text)}. Name a trait or a creature: `vs fear`, `against undead`.")
    return tuple(dict.fromkeys(words))


def _bonus(words: str | None, against: str | None, **size: Any) -> Bonus:
    following = _NEXT.search(words or "")
    kind, trait, to = selector(re.sub(r"\bnext\b", "", words or ""))
    if len(to.split()) > 3 or re.search(r"\b(is|are|that|who|with|for|per|each|of|can|not|than)\b", to):
        raise Refusal(
            f"I cannot read {code(words or '')}. A bonus names what it changes, and then any condition: "
            "`+2 attack if target is prone`."
        )
    foes = _against(against)
    if to == "attack" and foes in (("it",), ("them",)):
        to, foes = "attacked", ()
    use = following[1].replace("saving throw", "save") if following else ""
    return Bonus(Change(to=to, type=kind, trait=trait, against=foes, **size), use, not words)


def _size(text: str) -> dict[str, Any]:
    size = text[0] + _amount(text[1:])
    if is_whole(size):
        return {"amount": whole(size)}
    return {"formula" if has_stats(size) else "dice": size}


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


def also(bonus: Bonus, words: str) -> Bonus | None:
    """The same bonus to something else: `damage vs undead` in `+2 attack and damage vs undead`."""
    named, *against = re.split(r" (?=(?:vs\.?|versus|against) )", words, maxsplit=1)
    if (to := selector(named)[2]) not in (*SELECTORS.values(), *_SHARED_STATS):
        return None
    return bonus._replace(change=bonus.change.copy_with(to=to, against=_against(against[0] if against else None)))


def regenerating(effect: Effect) -> Change | None:
    """What `regeneration 5` does."""
    named = effect.name in ("regeneration", "regen", "fast healing")
    return Change(to="regen", amount=effect.value) if named and effect.value else None


class Items(Builder):
    def label(self, parts: list[str]) -> str:
        return " ".join(parts).rstrip(".")

    words = types = selector = more_words = label

    # Bonuses

    def change(self, parts: list[Any]) -> Bonus:
        size, words, against = parts
        if stepped := re.match(r"(?:die )?(rank|degree)s?\b(?: of success)?(.*)", words or ""):
            count = _size(size).get("amount", 0)
            if not count or (stepped[1] == "degree" and abs(count) > 3):
                raise Refusal(f"{code(f'{size} {stepped[1]}')} needs a small whole number, such as `+1 {stepped[1]}`.")
            return _bonus(stepped[2].strip(), against, **{f"{stepped[1]}s": count})
        if re.fullmatch(r"temp(orary)? (hp|hit points)", words or ""):
            raise Refusal(f"Temporary HP have no sign: {code(f'temp hp {size[1:]}')}.")
        return _bonus(words, against, **_size(size))

    def change_last(self, parts: list[Any]) -> Bonus:
        return self.change([parts[1], parts[0], parts[2]])

    def edge(self, parts: list[Any]) -> Bonus:
        return _bonus(parts[1], parts[2], levels=1 if parts[0].startswith("a") else -1)

    def attackers(self, parts: list[Any]) -> Bonus:
        size, words = parts[0], parts[1] or "attack"
        bonus = self.edge([size, words, None]) if size.type == "EDGE" else self.change([size, words, None])
        to = {
            "attack": "attacked",
            "checks": "attacked",
            "damage": "damage taken",
            **dict.fromkeys(BONUS_TYPES, "attacked"),
        }
        if bonus.change.to not in to:
            raise Refusal(f"I cannot read {code(words)}. Try `attackers gain +2` or `attackers gain +2 damage`.")
        kind = bonus.change.to if bonus.change.to in BONUS_TYPES else bonus.change.type
        return bonus._replace(change=bonus.change.copy_with(to=to[bonus.change.to], type=kind))

    def half(self, parts: list[Any]) -> Bonus:
        taken = "take" in parts[0] or (parts[1] or "").startswith("from")
        return Bonus(Change(to="damage taken" if taken else "damage", halved=True, against=_against(parts[1])))

    def degree_change(self, parts: list[str]) -> Bonus:
        if not (found := _DEGREE_CHANGE.fullmatch(parts[0])):
            raise Refusal(f"I cannot read {code(parts[0])}. Try `success on reflex saves is critical`.")
        old, new = (found[key].replace("hit", "success").replace("miss", "failure") for key in ("old", "new"))
        new = f"critical {old.removeprefix('critical ')}" if new == "critical" else new
        if old == new:
            raise Refusal(f"{code(parts[0])} changes nothing. Try `success on reflex saves is critical`.")
        usual = "attack" if found["old"].endswith(("hit", "miss")) else "saves" if found["against"] else "rolls"
        rolls = re.sub(r"^an? ", "", found["rolls"] or usual)
        return _bonus(
            rolls, found["against"], outcome=DEGREES.index(old), degrees=DEGREES.index(new) - DEGREES.index(old)
        )

    def crit_range(self, parts: list[Any]) -> Bonus:
        number = int(re.findall(r"\d+", parts[0])[0])
        if not 0 < number <= 20 or ("on" in parts[0].split() and number <= WIDEST_CRIT_RANGE):
            raise Refusal("A crit range is the lowest natural roll that crits, from 11 to 20: `crit range 18`.")
        return Bonus(Change(to="crit range", amount=number, against=_against(parts[1])))

    def regeneration(self, parts: list[str]) -> Item:
        """With a number it is an effect with a value, as some games' condition is."""
        return self.condition(parts) if is_whole(parts[1]) else Bonus(Change(to="regen", **_size(f"+{parts[1]}")))

    def resistance(self, parts: list[Any]) -> Resistance:
        kind, before, amount, after = parts
        words, amount = f"{before or ''} {after or ''}".strip(), _amount(amount) if amount else ""
        words = re.sub(r"\b(against|vs\.?|from|attacks)(?<!double against)(?!\w)", "", words)
        if words.split()[-1:] == ["none"] and not amount:
            return resistance(kind, words.removesuffix("none"), "").copy_with(suspends=True)
        if amount and has_stats(amount):
            return resistance(kind, words, "").copy_with(formula=amount)
        return resistance(kind, words, amount)

    def resistance_last(self, parts: list[Any]) -> Resistance:
        return self.resistance([parts[1], parts[0], parts[2], None])

    # Steps

    def persistent(self, parts: list[Any]) -> steps.Inflict:
        kind = damage_type(parts[1])
        return steps.Inflict(Effect(name=tidy(f"persistent {kind}"), damage=_amount(parts[0]), damage_type=kind))

    def persistent_last(self, parts: list[Any]) -> steps.Inflict:
        return self.persistent(parts[::-1])

    def damage(self, parts: list[Any]) -> Item:
        amount, words, against = parts
        if "extra" in f"{amount} {words}":
            return self.change([f"+{amount.rpartition('extra ')[2]}", f"{damage_type(words)} damage", against])
        if against or re.search(r"\b(hp|hit points?|temp|to|healing|squares?|ft|feet|rounds?)\b", words or ""):
            said = " ".join(filter(None, parts))
            raise Refusal(
                f"I cannot read {code(said)}. Try `1d6 fire`, `+1d6 damage vs undead`, `heal 5` or `temp hp 5`."
            )
        return steps.Deal(f"{_amount(amount)} {damage_type(words)}".strip())

    def condition(self, parts: list[Any]) -> steps.Inflict:
        name, value = "prone" if parts[0] == "knocked prone" else parts[0], parts[1]
        if value is not None and not is_whole(value):
            raise Refusal(f"The value of {code(name)} must be a whole number, as in `frightened 2`.")
        if _MECHANICAL.search(f"{name} {value}") and not name.endswith("combat advantage"):
            raise Refusal(
                f"I cannot read {code(name)}. Try `persistent 1d6 fire`, `advantage on attacks`, `temp hp 5` "
                "or `aura 10 ft, allies: +1 attack`."
            )
        return steps.Inflict(Effect(name=tidy(name, "effect's name"), value=None if value is None else whole(value)))

    def temp_hp(self, parts: list[str]) -> steps.TempHp:
        return steps.TempHp(_amount(parts[0]))

    def heal(self, parts: list[Any]) -> steps.Heal:
        if parts[0].type == "RECOVERY":
            return steps.Heal(re.sub(r" ?\+ ?", "+", re.sub(r"^(spends?|heals?)( using)?( an?)? ", "", parts[0])))
        return steps.Heal(_amount(parts[0]))

    def push(self, parts: list[str]) -> steps.Push:
        how = {"push": "push", "pull": "pull"}.get(parts[0][:4], "shunt")
        return steps.Push(cast(Any, how), str(distance(parts[1])))

    def use_action(self, parts: list[str]) -> steps.UseAction:
        return steps.UseAction(_name(parts[0]))

    def restore(self, parts: list[str]) -> steps.Restore:
        return steps.Restore(_name(parts[0]))

    def end_effect(self, parts: list[str]) -> steps.EndEffect:
        return steps.EndEffect(_name(parts[0]))

    def summon(self, parts: list[str]) -> steps.Summon:
        count, _, name = parts[0].strip().partition(" ")
        if not (count.isascii() and count.isdigit()):
            return steps.Summon(_name(parts[0]))
        if not 0 < whole(count) <= MAX_SUMMONED:
            raise Refusal(f"One step can summon 1 to {MAX_SUMMONED} creatures.")
        return steps.Summon(_name(name), int(count))

    def adjust_pool(self, parts: list[str]) -> steps.AdjustPool:
        verb, amount = parts[0].split()
        return steps.AdjustPool(_name(parts[1]), whole(amount) * (-1 if verb.startswith(("lose", "spend")) else 1))

    def reroll(self, _: list[str]) -> steps.Reroll:
        return steps.Reroll()


def _name(text: str) -> str:
    return tidy(re.sub(r"^(?:(?:an?|the|its|my|your) )+", "", text.strip(" .")))
