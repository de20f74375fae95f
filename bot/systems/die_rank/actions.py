"""Attacks deal their damage once for each success, and every action has a cost."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.combat.abilities.ability import Ability
from bot.combat.abilities.steps import Clause, Deal
from bot.combat.action_use import TargetOutcome, Use
from bot.combat.creature import Creature
from bot.combat.damage import Damage
from bot.combat.rules.actions import Actions
from bot.combat.stat_block import Action
from bot.dice import Formula, Source
from bot.systems.die_rank import mastery
from bot.systems.die_rank.checks import DieRankChecks
from bot.systems.die_rank.events import PerSuccess
from bot.systems.die_rank.ladder import read_die

_BASIC = Action(name="Basic attack", to_hit="attack", damage="1")


class DieRankActions(Actions):
    saves_halve = False

    def built_in(self, creature: Creature) -> list[Action]:
        return [_BASIC] if "attack" in self.scene.numbers(creature) else []

    def validate(self, creature: Creature | None, ability: Ability) -> None:
        attack, save, difficulty = ability.attack, ability.save, DieRankChecks(self.scene).difficulty_die
        if attack:
            die = str(read_die(self.scene, attack.bonus, creature)[0])
            attack = attack._replace(bonus=die, dc=attack.dc and str(difficulty(attack.dc, creature)))
        if save and save.dc:
            save = save._replace(dc=str(difficulty(save.dc, creature)))
        super().validate(creature, replace(ability, attack=attack, save=save))

    def own_rank(self, actor: Creature, ability: Ability) -> int:
        return self.scene.number(actor, "rank", 1)

    def use(self, use: Use, first: Callable[[], None] | None = None) -> None:
        if use.ability.attack and not (use.ability.damage or use.ability.attack.dc):
            use.ability = replace(use.ability, damage="1")
        super().use(use, first)

    def inflict(self, use: Use, outcome: TargetOutcome, clause: Clause) -> None:
        super().inflict(use, outcome, clause)
        if outcome.saved and outcome.landed and clause.effects:
            mastery.disturb(self.scene, outcome.target)

    def damage(self, use: Use, outcome: TargetOutcome, clauses: Sequence[Clause]) -> Damage | None:
        """An attack's `extra` is added once, however many successes it has."""
        once = [Clause((Deal(use.extra),))] if use.extra and use.ability.attack and outcome.landed else []
        return super().damage(use, outcome, [*once, *clauses])

    def throw_damage(self, use: Use, outcome: TargetOutcome, formulas: Sequence[Formula], source: Source) -> Damage:
        return super().throw_damage(use, outcome, formulas[:1] if use.ability.attack else formulas, source)

    def hit_damage(self, use: Use, outcome: TargetOutcome) -> Damage | None:
        damage = self.roll_damage(use, outcome)
        count = outcome.result.successes if outcome.result and not outcome.saved else 1
        return damage.times(count, 1, PerSuccess(count)) if count > 1 else damage
