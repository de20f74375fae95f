"""A build's weapons, as Strikes."""

import re
from dataclasses import dataclass, field, replace

from bot.combat.abilities.ability import Distance, Range
from bot.combat.stat_block import Action
from bot.dice.damage_types import DAMAGE_TYPES
from bot.errors import Refusal
from bot.importers.building import Builder, reason
from bot.importers.nodes import Node
from bot.importers.pathbuilder import equipment
from bot.importers.pathbuilder.build import Build, rank_of, squeezed
from bot.importers.pathbuilder.features import SNEAK_ATTACK
from bot.markup import code, escape
from bot.names import fold
from bot.systems.pf2e.tables import RANKS, STRIKING_DICE

_WEAPONS = {squeezed(name): row.split(", ") for name, row in equipment.WEAPONS.items()}
_STRIKING = {squeezed(rune): rune for rune in STRIKING_DICE}
_SPECIALIZATION = {"expert": 2, "master": 3, "legendary": 4}
_EXTRA = re.compile(r"\+? ?(\d{1,2}d\d{1,2}|\d{1,3}) (persistent )?([a-z]+)(?: damage)?")
_GRADE = re.compile(r"(.+?) ?\((greater|major|true)\)")


@dataclass
class _Strike:
    name: str
    traits: list[str]
    range: Range | None  # unknown for a weapon that is not in the table
    attack: int = 0
    dice: int = 1
    die: str = ""
    bonus: int = 0
    type: str = ""
    extras: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def trait(self, start: str) -> str:
        return next((trait for trait in self.traits if trait.startswith(start)), "")

    def action(self, manner: str = "", *, die: str = "", attack: int = 0) -> Action:
        """It has no `cost`, so that it takes an action for each target."""
        dice = f"{self.dice}{die or self.die}" if self.die else str(self.dice)
        kind = f" {self.type}" if self.type else "[physical]" if self.extras else ""
        return Action(
            name=f"{self.name[:45]} ({manner})" if manner else self.name,
            to_hit=f"{self.attack + attack:+d}",
            damage=" + ".join([f"{dice}{f'{self.bonus:+d}' if self.bonus else ''}{kind}", *self.extras]),
            effect="; ".join(self.effects),
            traits=", ".join(dict.fromkeys(self.traits)),
            range=str(self.range or ""),
            text="" if manner else " ".join(self.text),
        )

    @property
    def is_ranged(self) -> bool:
        return self.range is not None and self.range.kind != "reach"


def _measured(traits: list[str]) -> tuple[list[str], Range]:
    """A row of the table, as the traits that are no range, and its range."""
    increment = next((trait for trait in traits if trait.startswith("range ")), "")
    if not increment:
        return traits, Range("reach", Distance(10, "ft") if "reach" in traits else None)
    others = [trait for trait in traits if trait not in (increment, "thrown")]
    return others, Range("thrown" if "thrown" in traits else "increment", _feet(increment))


def _feet(trait: str) -> Distance:
    return Distance(int(trait.split()[1]), "ft")


def add_strikes(builder: Builder, build: Build) -> None:
    for weapon in build["weapons"].members:
        try:
            _add(builder, build, weapon)
        except Refusal as refusal:
            builder.remark(f"The weapon {code(weapon['name'].text or weapon.path)} was not read: {reason(refusal)}")


def _add(builder: Builder, build: Build, weapon: Node) -> None:
    base = " ".join(weapon["name"].text[:200].split()).removeprefix("Special Unarmed ")
    # `display` is the name with its runes in front, unless the player has given the weapon a name of its own.
    shown = weapon["display"].text
    name = shown if shown and squeezed(base) not in squeezed(shown) else base
    if not name:
        raise Refusal("It has no name.")
    row = _WEAPONS.get(squeezed(base)) or _WEAPONS.get(squeezed(base.partition("(")[0]))
    letter, *traits = row or [""]
    strike = _Strike(name, *_measured(traits)) if row else _Strike(name, [], None)
    typed = squeezed(weapon["damagetype"].text) or letter
    strike.type = typed if typed in DAMAGE_TYPES else equipment.DAMAGE_LETTERS.get(typed, "")
    _dice(strike, weapon)
    ability = _numbers(builder, build, strike, weapon)
    _extras(strike, weapon, _sneak_dice(builder, build, strike))
    _runes(strike, weapon)
    if not row:
        lacking = "traits" if strike.type else "traits or damage type"
        builder.remark(f"{escape(name[:60])}: the file has no {lacking} for it. `/action set` adds them.")
    if weapon["increaseddice"].value is True:
        builder.remark(f"{escape(name[:60])}: marked as having a larger die. The file's {strike.die} is used.")
    builder.action(strike.action())
    if two_hand := strike.trait("two-hand "):
        builder.action(strike.action("two hands", die=two_hand.split()[1]))
    if thrown := strike.trait("thrown "):
        flying = replace(strike, traits=[t for t in strike.traits if t != thrown], range=Range("thrown", _feet(thrown)))
        builder.action(flying.action("thrown", attack=build.modifier("dex") - build.modifier(ability)))


def _dice(strike: _Strike, weapon: Node) -> None:
    die = re.fullmatch(r"1?(d[1-9]\d?)|d?1", squeezed(weapon["die"].text))
    if not die:
        raise Refusal(f"Its die is {code(weapon['die'].text or 'missing')}.")
    strike.die = die[1] or ""
    if rune := _STRIKING.get(typed := squeezed(weapon["str"].text)):
        strike.dice = STRIKING_DICE[rune]
        strike.traits.append(rune)
    elif typed not in ("", "0"):
        strike.text.append(f"The rune {typed} is not counted.")
    if weapon["pot"].number(0) or rune:
        strike.traits.append("magical")
    if material := re.match(r"[a-z][a-z -]{2,30}", fold(weapon["mat"].text[:100])):
        strike.traits.append(material[0].strip())


def _numbers(builder: Builder, build: Build, strike: _Strike, weapon: Node) -> str:
    """Old exports leave the attack and the damage bonus to be worked out. Returns the ability that it attacks with."""
    ranged, strength, dexterity = strike.is_ranged, build.modifier("str"), build.modifier("dex")
    ability = "dex" if ranged or ("finesse" in strike.traits and dexterity > strength) else "str"
    if weapon["attack"].value is not None and weapon["damagebonus"].value is not None:
        strike.attack, strike.bonus = weapon["attack"].number(), weapon["damagebonus"].number()
        if strike.attack < build.level:
            builder.remark(f"{escape(strike.name[:60])}: the file's {strike.attack:+d} to hit is low for its level.")
        return ability
    rank = _rank(build, weapon)
    if "propulsive" in strike.traits:
        bonus = min(strength, strength // 2) if strength > 0 else strength
    elif ranged:
        bonus = strength if strike.range and strike.range.kind == "thrown" else 0
    else:
        bonus = dexterity if ability == "dex" and "thiefracket" in build.features else strength
    for feature in ("weaponspecialization", "greaterweaponspecialization"):
        bonus += _SPECIALIZATION.get(rank, 0) if any(name.startswith(feature) for name in build.features) else 0
    strike.attack = weapon["attack"].number(build.modifier(ability) + build.bonus(rank) + weapon["pot"].number(0))
    strike.bonus = weapon["damagebonus"].number(bonus)
    builder.remark("This old export has no attack or damage bonuses. They were worked out, without feats: check them.")
    return ability


def _rank(build: Build, weapon: Node) -> str:
    name = squeezed(weapon["name"].text)
    ranks = [rank for rank in RANKS if name in map(squeezed, build[f"specificproficiencies.{rank}"].words)]
    category = build[f"proficiencies.{squeezed(weapon['prof'].text)}"]
    return max([*ranks, rank_of(category)] if category.value is not None or not ranks else ranks, key=RANKS.__getitem__)


def _sneak_dice(builder: Builder, build: Build, strike: _Strike) -> str:
    """Those that the feature adds to this Strike; empty if it adds none."""
    sneaks = builder.creature.feature(SNEAK_ATTACK) and (strike.is_ranged or {"agile", "finesse"} & {*strike.traits})
    return f"{1 + (build.level + 1) // 6}d6" if sneaks else ""


def _extras(strike: _Strike, weapon: Node, sneak_dice: str) -> None:
    for typed in weapon["extradamage"].words:
        extra = _EXTRA.fullmatch(fold(typed))
        if sneak_dice and "precision" in fold(typed):
            if not extra or extra[1] != sneak_dice:
                strike.text.append(
                    f"The file adds {typed}. Sneak Attack's {sneak_dice} is automatic; use `extra` for any more."
                )
        # Precision damage is dealt only sometimes.
        elif not extra or extra[3] not in DAMAGE_TYPES or extra[3] in ("precision", "splash"):
            strike.text.append(f"When it applies, add {typed} with `extra`.")
        elif extra[2] or extra[3] == "bleed":
            strike.effects.append(f"persistent {extra[1]} {extra[3]}")
        else:
            strike.extras.append(f"{extra[1]} {extra[3]}")


def _runes(strike: _Strike, weapon: Node) -> None:
    for typed in weapon["runes"].words:
        rune = f"{graded[2]} {graded[1]}" if (graded := _GRADE.fullmatch(fold(typed))) else fold(typed)
        family = rune.removeprefix("greater ")
        kind = equipment.ENERGY_RUNES.get(family)
        # New exports already count the rune in `extraDamage`.
        if kind and not any(extra.endswith(kind) for extra in strike.extras):
            strike.extras.append(f"1d6 {kind}")
        if (effect := equipment.RUNE_EFFECTS.get(rune)) and effect not in strike.effects:
            strike.effects.append(effect)
        strike.traits += filter(None, [equipment.RUNE_TRAITS.get(family)])
        if rune not in equipment.WHOLE_RUNES:
            strike.text.append(f"{typed} rune: {'its other effects are' if kind or effect else 'it is'} left to you.")
