"""Basic attacks, and saves that avoid all the damage."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.combat.abilities.steps import Clause
from bot.combat.action_use import TargetOutcome, Use
from bot.combat.check import Check
from bot.combat.creature import Creature
from bot.combat.damage import Damage
from bot.combat.rules.actions import Actions
from bot.combat.stat_block import Action
from bot.systems.five_torches.checks import is_ranged
from bot.systems.five_torches.events import Warned


class FiveTorchesActions(Actions):
    saves_halve = False

    def built_in(self, creature: Creature) -> list[Action]:
        if not {"weapon", "damage", "attack", "hd"} & creature.stats.keys():
            return []
        melee, ranged = self._attack(creature, "Basic attack", "str"), self._attack(creature, "Ranged attack", "dex")
        ranged.traits = "ranged"
        return [melee, ranged] if creature.character else [melee]

    def _attack(self, creature: Creature, name: str, ability: str) -> Action:
        numbers, typed = self.scene.numbers(creature), creature.stats
        bonus = [stat for stat in (ability.title(), "proficiency") if stat.lower() in numbers]
        weapon = f"weapon+{ability.title()}" if ability in typed else "weapon"
        damage = str(typed.get("damage", weapon if "weapon" in typed else ""))
        return Action(name=name, to_hit="attack" if "attack" in typed else "+".join(bonus) or "+0", damage=damage)

    def attack_check(self, use: Use, target: Creature) -> Check:
        if use.actor and use.ability.name == "Basic attack" and is_ranged(*use.traits, *use.mods.words):
            self._take_aim(use, use.actor)
        return super().attack_check(use, target)

    def _take_aim(self, use: Use, actor: Creature) -> None:
        """The basic attack at range uses Dexterity, in whatever was not typed over."""
        melee, ranged = self._attack(actor, "", "str"), self._attack(actor, "", "dex")
        attack, damage = use.ability.attack, use.ability.damage
        attack = attack._replace(bonus=ranged.to_hit) if attack and attack.bonus == melee.to_hit else attack
        use.ability = replace(use.ability, attack=attack, damage=ranged.damage if damage == melee.damage else damage)

    def use(self, use: Use, first: Callable[[], None] | None = None) -> None:
        for target in use.targets if use.ability.attack else ():
            if target.effect("stealth"):
                self.scene.emit(Warned(target.who, "target in stealth"))
        super().use(use, first)
        if use.actor and use.ability.attack:
            self.scene.conditions.drop(use.actor, "stealth")

    def damage(self, use: Use, outcome: TargetOutcome, clauses: Sequence[Clause]) -> Damage | None:
        damage = super().damage(use, outcome, clauses)
        if use.actor and outcome.landed and not damage and use.ability.name == "Basic attack":
            self.scene.emit(Warned(use.actor.who, "no damage"))
        return damage

    def validate_healing(self, creature: Creature | None, text: str) -> None:
        self.scene.health.formula(text, creature)
