"""Carries out clauses: finds whom each is for, and does each step to them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.combat.abilities import steps
from bot.combat.abilities.index import auras_in
from bot.combat.abilities.steps import OWN_STEPS, ZONE, Clause, Step
from bot.combat.action_use import Use
from bot.combat.creature import Creature
from bot.combat.damage import NO_ATTACK
from bot.combat.effects import Cause, Effect
from bot.combat.events import Fact
from bot.combat.events.abilities import AllyAwaited, Answering, NotRun
from bot.combat.events.actions import PoolSet, UseRestored
from bot.combat.moment import Moment
from bot.combat.named_dice import Spend
from bot.combat.phrases import printing
from bot.combat.positions import Zone
from bot.combat.reaction import Reaction
from bot.combat.rules import Rules, aiming
from bot.combat.rules.costs import FREE
from bot.combat.scene import Scene, Summoning
from bot.combat.stat_block import Action
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold, matches


@dataclass(kw_only=True)
class FollowUp(Reaction):
    """Another action, on the same target. It costs only what it says that it costs."""

    aims = True

    scene: Scene
    action: Action

    def obstacle(self, taken: int) -> str:
        if self.scene.uses.left(self.creature, self.action) == 0:
            return f"{self.creature} had no use of {code(self.value)} left."
        cost = self.scene.actions.read(self.creature, self.action).cost
        return super().obstacle(taken) or self.scene.costs.obstacle(self.creature, cost or FREE)

    def take(self, spend: Spend) -> None:
        scene, actor = self.scene, self.creature
        use = scene.actions.prepare(actor, self.action, aiming.chosen_targets(scene, spend))
        harmful = use.ability.is_aimed or any(aiming.harms(scene, step) for step in use.ability.steps)
        if not use.targets and harmful and self.about is None:
            raise Refusal(f"{code(self.value)} needs a `target`: take it with `/react`.")
        use.targets, use.paid = use.targets or [self.about if harmful and self.about else actor], not use.ability.cost
        with scene.reactions.running(actor, self.value, self.roll):
            scene.actions.use(use)


@dataclass
class Choice(Reaction):
    """Of an ally, or to push someone."""

    def label(self) -> Fact | None:
        assert self.about
        return Answering(self.value, self.about.who)


class Steps(Rules):
    def allies(self, creature: Creature) -> list[Creature]:
        side = self.scene.side
        return [other for other in self._others(creature) if side(other) == side(creature)]

    def _others(self, creature: Creature) -> list[Creature]:
        """A hidden creature is reached only by its own side's monsters."""
        scene = self.scene
        return [
            other
            for other in scene.around(creature)
            if other is not creature and other.status != "dead"
            if not other.hidden or (not creature.is_players and scene.side(other) == scene.side(creature))
        ]

    def key(self, use: Use) -> str:
        use.key = use.key or self.scene.dice.unique(f"use/{use.actor.id if use.actor else ''}")
        return use.key

    def recipients(self, use: Use, clause: Clause) -> Sequence[Creature]:
        actor, side = use.actor, self.scene.side
        if clause.to in ("", "target") or actor is None:
            return use.targets
        match clause.to:
            case "attacker":
                return [use.foe] if use.foe else []
            case "ally":
                return list(filter(None, [use.ally or self._choose_ally(use, actor)]))
            case "self":
                return [actor]
        # An area on a grid reaches those who are in it, seen or not.
        others = [each for each in use.targets if each is not actor] if use.spread else self._others(actor)
        group = [other for other in others if (side(other) != side(actor)) == (clause.to == "foes")]
        return [actor, *group] if clause.to == "self and allies" else group

    def _choose_ally(self, use: Use, actor: Creature) -> Creature | None:
        """The only one, or the one whose button is pressed."""
        scene, name, allies = self.scene, use.ability.name, self.allies(actor)
        if not allies:
            scene.emit(NotRun(actor.who, name, f"{actor} has no ally here.", open=True))
        elif len(allies) > 1:
            choices = [Choice(actor, f"{self.key(use)}/{ally.id}", name or "ally", about=ally) for ally in allies]
            chosen = scene.reactions.choose(choices)
            scene.emit(*[] if chosen else [AllyAwaited(actor.who, name or "that")])
            allies = [chosen.about] if chosen and chosen.about else []
        use.ally = next(iter(allies), None)
        return use.ally

    def run_all(self, use: Use, moment: Moment) -> None:
        """Of a trigger or an aura, which has no roll."""
        for clause in use.ability.clauses:
            self.run(use, clause, self.recipients(use, clause))
            self.run_own(use, clause, moment.key, use.foe, automatic=True)

    def run(self, use: Use, clause: Clause, recipients: Sequence[Creature]) -> None:
        """Its effects and its damage too, for those who are not the targets of a roll."""
        scene = self.scene
        name = scene.dice.unique("backlash" if clause.to == "self" else "clause") if clause.damage else ""
        for recipient in recipients:
            self.inflict(use, clause.effects, recipient)
            if clause.damage:
                roll = scene.health.formula(clause.damage, use.actor).roll_one(scene.dice.rewound(name))
                scene.health.damage(recipient, scene.health.of_roll(roll, use.actor, [NO_ATTACK]))
            self.run_rest(use, clause, recipient)

    def inflict(self, use: Use, effects: Sequence[Effect], recipient: Creature) -> None:
        """`against the target` is bound to whoever that is now."""
        scene, target = self.scene, use.foe or next(iter(use.targets), recipient)

        def bound(effect: Effect) -> Effect:
            changes = [
                change.copy_with(
                    against=tuple(fold(target.name) if word == "target" else word for word in change.against),
                    creature=target.id if change.against == ("target",) else "",
                )
                for change in effect.changes
            ]
            effect = effect.copy_with(changes=changes) if changes else effect
            if effect.duration.kind == "save" and (asked := use.traits & scene.features.guarded_against(recipient)):
                effect = effect.clone()
                effect.state.put(Cause(sorted(asked)))
            if effect.rules and any(aura.size == ZONE for _, aura in auras_in(effect)):
                effect = effect.clone()
                if use.ability.name and effect.name == printing.name_for(effect):
                    effect.name = use.ability.name.lower()
                if use.spread:
                    effect.state.put(Zone(sorted(use.spread.squares)))
            return effect

        self.scene.conditions.add_all(recipient, map(bound, effects), use.actor)

    def run_rest(self, use: Use, clause: Clause, recipient: Creature) -> None:
        """The steps that are neither effects nor damage. Recipients of one step share its roll."""
        for number, step in enumerate(clause.steps):
            if recipient.status != "dead" and not isinstance(step, (steps.Inflict, steps.Deal, *OWN_STEPS)):
                place = next((n for n, each in enumerate(use.ability.clauses) if each is clause), 0)
                with self.scene.dice.within(f"{self.key(use)}/{place}/{number}"):
                    self._do(step, use, recipient)

    def _do(self, step: Step, use: Use, recipient: Creature) -> None:
        scene = self.scene
        match step:
            case steps.Heal(amount) if scene.health.max_hp(recipient):
                scene.actions.heal(use, recipient, amount)
            case steps.TempHp(amount) if scene.health.max_hp(recipient):
                scene.health.grant_temporary_by(recipient, amount, use.actor)
            case steps.Push(how, distance, optional):
                key = f"{self.key(use)}/{how}/{recipient.id}"
                choice = Choice(use.actor, key, f"{how} {distance}", about=recipient) if use.actor else None
                if not (optional and choice) or scene.reactions.choose([choice]):
                    scene.board.push(use, recipient, how, distance)
            case steps.EndEffect(name):
                condition = scene.system.condition_named.get(name)
                held = [effect.name for effect in recipient.effects]
                persistent = [
                    e.name for e in recipient.effects if e.damage and name.startswith(("persistent", "ongoing"))
                ]
                scene.conditions.drop(recipient, *matches(condition.name if condition else name, held) or persistent)
            case steps.AdjustPool(name, amount):
                self._adjust_pool(recipient, name, amount, use)

    def _adjust_pool(self, creature: Creature, name: str, amount: int, use: Use) -> None:
        scene = self.scene
        if (pool := scene.uses.pool(creature, name)) is None:
            who = use.actor or creature
            scene.emit(
                NotRun(who.who, use.ability.name, f"{creature} has no pool called {code(name)}.", who is creature)
            )
            return
        new, name = max(0, pool.value + amount), scene.uses.pool_name(creature, name)
        pool.value = new if pool.maximum is None else min(new, pool.maximum)
        scene.emit(PoolSet(creature.who, name, pool.copy_with(), capped=new > pool.value))
        scene.sheets.pool_changed(creature, name)

    def run_own(self, use: Use, clause: Clause, key: str, target: Creature | None, *, automatic: bool = False) -> None:
        """The steps that are its actor's to do. `key` is that of the roll or the moment that brought them."""
        scene, actor = self.scene, use.actor
        for step in clause.steps:
            if actor and isinstance(step, steps.Summon):
                scene.summons.append(Summoning(actor, step, use.ability.name, automatic))
            elif actor and isinstance(step, steps.Restore | steps.UseAction):
                try:
                    action = scene.actions.named(actor, step.name)
                    scene.actions.read(actor, action)
                except Refusal as refusal:
                    scene.emit(NotRun(actor.who, use.ability.name, str(refusal), open=True))
                    continue
                if isinstance(step, steps.UseAction):
                    scene.reactions.follow_with(
                        FollowUp(actor, key, action.name, about=target, scene=scene, action=action)
                    )
                elif scene.uses.key(action) in actor.spent:
                    scene.uses.restore(actor, action)
                    scene.emit(UseRestored(actor.who, action.name))
