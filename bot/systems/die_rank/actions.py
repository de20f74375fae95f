"""Attacks deal their damage once for each success, and every action has a cost."""

from collections.abc import Sequence

from bot.combat.action_use import TargetOutcome, Use
from bot.combat.creature import Creature
from bot.combat.damage import Damage
from bot.combat.phrases.effects import Clause
from bot.combat.rules.actions import Actions
from bot.combat.stat_block import Action
from bot.dice import Formula, Source
from bot.systems.die_rank import action_points, mastery
from bot.systems.die_rank.checks import DieRankChecks
from bot.systems.die_rank.events import Cost, PerSuccess
from bot.systems.die_rank.ladder import read_die
from bot.systems.die_rank.state import turn_of

_BASIC = Action(name="Basic attack", to_hit="attack", damage="1")


class DieRankActions(Actions):
    def built_in(self, creature: Creature) -> list[Action]:
        return [_BASIC] if "attack" in self.scene.numbers(creature) else []

    def validate(self, creature: Creature | None, action: Action) -> None:
        dice = {}
        if action.to_hit:
            dice["to_hit"] = str(read_die(self.scene, action.to_hit, creature)[0])
        if action.dc:
            dice["dc"] = str(DieRankChecks(self.scene).difficulty_die(action.dc, creature))
        super().validate(creature, action.copy_with(**dice))

    def use(self, use: Use) -> None:
        if use.action.to_hit and not use.action.damage:
            use.action = use.action.copy_with(damage="1")
        super().use(use)

    def begin(self, use: Use, actor: Creature) -> None:
        super().begin(use, actor)
        action_points.take(self.scene, actor, self.cost(use, actor))

    def cost(self, use: Use, actor: Creature) -> Cost:
        """As its traits say. Otherwise an attack is major, unless it is an opportunity attack, and the rest minor."""
        for cost in action_points.COSTS:
            if cost in use.traits:
                return cost
        scene = self.scene
        own_turn = action_points.has_turn(scene, actor) or (scene.fight and turn_of(scene, actor).readied)
        return "major" if use.action.to_hit and own_turn else "minor"

    def inflict(self, use: Use, outcome: TargetOutcome, clause: Clause) -> None:
        super().inflict(use, outcome, clause)
        if outcome.saved and outcome.landed and clause.effects:
            mastery.disturb(self.scene, outcome.target)

    def damage(self, use: Use, outcome: TargetOutcome, riders: Sequence[str]) -> Damage | None:
        """An attack's `extra` is added once, however many successes it has."""
        once = [use.extra] if use.extra and use.action.to_hit and outcome.landed else []
        return super().damage(use, outcome, [*once, *riders])

    def throw_damage(self, use: Use, formulas: Sequence[Formula], source: Source) -> Damage:
        return super().throw_damage(use, formulas[:1] if use.action.to_hit else formulas, source)

    def hit_damage(self, use: Use, outcome: TargetOutcome) -> Damage | None:
        damage = self.roll_damage(use)
        count = outcome.result.successes if outcome.result and not outcome.saved else 1
        return damage.times(count, 1, PerSuccess(count)) if count > 1 else damage

    def saved_damage(self, use: Use, outcome: TargetOutcome) -> Damage | None:
        return None
