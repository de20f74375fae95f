"""Attacks: their range, marks, maximum damage on a critical hit, and what halves or stops damage."""

from collections.abc import Sequence

from bot.combat.abilities.ability import Ability
from bot.combat.abilities.steps import Clause
from bot.combat.action_use import TargetOutcome, Use
from bot.combat.check import Check
from bot.combat.creature import Creature
from bot.combat.damage import Damage
from bot.combat.effects import Change
from bot.combat.events.health import Maximised, Part, Scaled
from bot.combat.rules.coup_de_grace import CoupDeGraceActions
from bot.combat.rules.recoveries import RecoveringActions
from bot.combat.stat_block import Action
from bot.dice.binding import WEAPON_DICE
from bot.dice.source import HighestFaces
from bot.names import fold
from bot.systems.orcus import attacks
from bot.systems.orcus.circumstances import RANGES
from bot.systems.orcus.tables import ROLES, WEAPONS, tier

_MARKED = Change(to="roll", amount=-2, type="marked")
_SAME_RANGE = {"area": "near", "close": "near", "burst": "near", "blast": "near", "thrown": "ranged"}


class OrcusActions(CoupDeGraceActions, RecoveringActions):
    def built_in(self, creature: Creature) -> list[Action]:
        numbers = self.scene.numbers(creature)
        if not creature.character and any(action.imported for action in creature.actions):
            return []  # its stat block says what it can do
        if self._is_built_by_role(creature):
            return attacks.monster_attacks(numbers)
        armed = creature.character or "weapon" in numbers or ("attack" in numbers and "damage" in numbers)
        return attacks.weapon_attacks(numbers, creature.character) if armed else []

    def _is_built_by_role(self, creature: Creature) -> bool:
        return not creature.character and creature.stats.get("role") in ROLES

    def implied_traits(self, ability: Ability) -> set[str]:
        """An area is near, or with a range far."""
        traits = super().implied_traits(ability)
        if ability.area:
            reach = {"far" if "ranged" in traits else "near"} if RANGES.isdisjoint(ability.traits) else set()
            return traits - {"area", "ranged", "melee"} | reach
        return traits if RANGES.isdisjoint(ability.traits) else traits - RANGES

    # The attack roll

    def attack_check(self, use: Use, target: Creature) -> Check:
        check = super().attack_check(use, target)
        check.traits = use.traits = self._tags(use, check.actor)
        if not check.actor.action(use.ability.name):
            check.bonus = self._built_in_bonus(use, check.actor)
        mark = check.actor.effect("marked")
        if mark and mark.source not in ("", check.actor.id, *(creature.id for creature in use.targets)):
            check.mods = check.mods.plus(_MARKED)
        return check

    def _tags(self, use: Use, actor: Creature) -> frozenset[str]:
        """The action's traits, with `weapon` if it rolls weapon dice, and with one range."""
        tags = {_SAME_RANGE.get(trait, trait) for trait in use.traits}
        if use.ability.damage:
            formula = self.scene.health.formula(use.ability.damage, actor)
            if not formula.names.isdisjoint((WEAPON_DICE, "weapon")):
                tags.add("weapon")
            if formula.single.type == "fire" and "underwater" in use.mods:
                tags.add("fire")
        if ranges := RANGES.intersection(use.mods.words) or ({"ranged"} if "long range" in use.mods else set()):
            return frozenset(tags - RANGES | ranges)
        if len(RANGES & tags) > 1:  # a range was typed on top of the basic attack's
            tags.discard("melee")
        elif RANGES.isdisjoint(tags):
            weapon = WEAPONS.get(str(actor.stats.get("weapon"))) if "weapon" in tags else None
            tags.add("ranged" if weapon and weapon.ranged else "melee")
        return frozenset(tags)

    def _built_in_bonus(self, use: Use, actor: Creature) -> str:
        """A derived attack's bonus follows the defence and the range that were asked for. A typed one stays."""
        name, numbers = use.ability.name, self.scene.numbers(actor)
        assert use.ability.attack
        bonus, vs, _ = use.ability.attack
        if self._is_built_by_role(actor):
            if (name, vs) == (attacks.BASIC, "ac"):
                return bonus
            usual, asked = attacks.monster_attacks(numbers), attacks.monster_attacks(numbers, self._defence(use))
        elif name == attacks.BASIC and "ranged" in use.traits:
            usual, asked = ([attacks.basic_attack(numbers, actor.character, ranged=far)] for far in (False, True))
        else:
            return bonus
        bonuses = {(old.name, old.to_hit): new.to_hit for old, new in zip(usual, asked, strict=True)}
        return bonuses.get((name, bonus), bonus)

    def _defence(self, use: Use) -> str:
        return self.scene.sheets.canonical(fold(use.ability.attack.vs if use.ability.attack else "")) or "ac"

    # Its damage

    def damage(self, use: Use, outcome: TargetOutcome, clauses: Sequence[Clause]) -> Damage | None:
        if not outcome.landed and outcome.target.stats.get("rank") == "mook":
            return None
        damage, conditions = super().damage(use, outcome, clauses), self.scene.conditions
        if damage and use.actor and use.actor.effect("weakened"):
            damage = damage.times(1, 2, Scaled(1, 2, "weakened"))
        if damage and conditions.value(outcome.target, "incorporeal"):
            damage = damage.times(1, 2, Scaled(1, 2, "incorporeal"))
        return damage

    def hit_damage(self, use: Use, outcome: TargetOutcome) -> Damage | None:
        if not outcome.critical:
            return self.roll_damage(use, outcome)
        damage = self.throw_damage(use, outcome, self.damage_formulas(use), HighestFaces())
        damage.steps += (Maximised(),)
        if use.actor and self._improves_criticals(use, use.actor):
            dice = f"{tier(self.scene.number(use.actor, 'level'))}dW"
            roll = self.scene.roll(dice, f"improved critical/{outcome.target.id}", use.actor, damage=True)
            damage = damage.plus(Damage(dict(roll.by_type), steps=(Part(roll.working, "improved critical"),)))
        return damage

    def _improves_criticals(self, use: Use, actor: Creature) -> bool:
        numbers = self.scene.numbers(actor)
        by_weapon = "weapon" in use.traits and numbers.get("improved critical") == "yes"
        return "weapon dice" in numbers and (by_weapon or "improved critical" in use.traits)

    def with_cause(self, damage: Damage, use: Use, outcome: TargetOutcome) -> Damage:
        damage = super().with_cause(damage, use, outcome)
        if use.ability.attack:  # so that `resist ac 5` can pick out attacks on one defence
            damage.traits |= {self._defence(use)}
        return damage
