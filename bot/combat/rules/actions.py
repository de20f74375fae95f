"""Using an action: its rolls, then its damage, effects and healing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.combat import advice
from bot.combat.action_use import TargetOutcome, Use
from bot.combat.check import Check, Result
from bot.combat.creature import Creature
from bot.combat.damage import Damage
from bot.combat.effects import Change
from bot.combat.events.actions import ActedWhileHindered, ActionUsed, TextNotRun
from bot.combat.events.health import Part
from bot.combat.events.rolls import Attack
from bot.combat.modifiers import Modifier
from bot.combat.phrases.effects import Clause
from bot.combat.phrases.uses import parse_uses
from bot.combat.rules import Rules
from bot.combat.stat_block import Action
from bot.dice import DiceError, Formula, Source
from bot.errors import Refusal
from bot.markup import clip
from bot.names import abbreviates, matches, pick


class Actions(Rules):
    # What a creature can do

    def built_in(self, creature: Creature) -> list[Action]:
        """Actions that follow from the sheet. The first is the basic attack."""
        numbers = self.scene.numbers(creature)
        if "weapon" not in numbers:
            return []
        strength = "+Str" if "str" in numbers else ""
        to_hit = "attack" if "attack" in numbers else strength + ("+proficiency" if "proficiency" in numbers else "")
        return [Action(name="Basic attack", to_hit=to_hit or "+0", damage=f"weapon{strength}")]

    def of(self, creature: Creature) -> list[Action]:
        return [*creature.actions, *(a for a in self.built_in(creature) if not creature.action(a.name))]

    def named(self, creature: Creature, typed: str) -> Action:
        if not (actions := self.of(creature)):
            raise Refusal(f"{creature} has no actions yet. Save one, as in {advice.save_action(creature)}.")
        named = {action.name: action for action in actions}
        by_a_word = [] if matches(typed, named) else [action for action in actions if abbreviates(typed, action.name)]
        return by_a_word[0] if len(by_a_word) == 1 else pick(typed, named, "action")

    def basic(self, creature: Creature) -> Action:
        """The attack made when none is named. A monster's own first attack comes before a derived one."""
        saved = [action for action in creature.actions if action.to_hit and not parse_uses(action.uses)]
        built_in = [creature.action(action.name) or action for action in self.built_in(creature)]
        for action in [*built_in, *saved] if creature.character else [*saved, *built_in]:
            return action
        weapon = f"add a weapon, as in {advice.set_stats(creature, 'weapon 1d8')}"
        remedy = weapon if creature.character else f"save an attack, as in {advice.save_action(creature)}"
        raise Refusal(f"{creature} has no basic attack. Give `to_hit` and `damage`, or {remedy}.")

    def validate(self, creature: Creature | None, action: Action) -> None:
        """Refuses an action with a phrase that cannot be read, before any die is rolled."""
        scene = self.scene
        if " vs" in action.to_hit.lower():
            raise Refusal("`to_hit` is only the bonus. Put the defence in the option `vs`.")
        if action.to_hit and action.save:
            raise Refusal("An action has `to_hit` or `save`, not both. Make two actions.")
        at_stake = action.name or action.damage or action.effect  # or else it is only rolled, as a check can be
        if action.save and at_stake and not (action.dc or scene.checks.default_dc):
            dc = scene.checks.example_dc
            raise Refusal(f"It takes a `dc` to tell who fails that save. Add one, such as `dc:{dc}`.")
        for text in filter(None, (action.to_hit, action.dc.lower().removeprefix("dc "))):
            scene.formula(text, creature).single  # noqa: B018 - refuses what cannot be rolled
        if action.damage:
            scene.health.formula(action.damage, creature)
        if action.heal:
            self.validate_healing(creature, action.heal)
        for clause in [*scene.conditions.parse(action.effect), *scene.conditions.parse(action.always)]:
            if clause.damage:
                scene.health.formula(clause.damage, creature)
        self.miss_clauses(creature, action)
        parse_uses(action.uses)

    def validate_healing(self, creature: Creature | None, text: str) -> None:
        self.scene.formula(text, creature).single  # noqa: B018 - refuses what cannot be rolled

    def miss_clauses(self, creature: Creature | None, action: Action) -> list[Clause]:
        """`miss` holds damage, `half` or effects. Half damage is a clause whose damage is `half`."""
        clauses: list[Clause] = []
        effects: list[str] = []
        for part in filter(None, map(str.strip, action.miss.split(";"))):
            if part.lower().rstrip(".") in ("half", "half damage"):
                clauses.append(Clause(damage="half"))
            elif self._is_damage(creature, part):
                clauses.append(Clause(damage=part))
            else:
                effects.append(part)
        return [*clauses, *self.scene.conditions.parse("; ".join(effects))] if effects else clauses

    def _is_damage(self, creature: Creature | None, text: str) -> bool:
        if text[0] in "+-" or any(word in text.lower() for word in (":", "persistent", "ongoing")):
            return False
        try:
            self.scene.formula(text, creature, damage=True)
        except DiceError:
            return False
        return True

    # Using one

    def use(self, use: Use) -> None:
        scene, actor, action = self.scene, use.actor, use.action
        if len(use.targets) > 1 and (action.to_hit or action.save):
            scene.checks.check_all(
                [(self.attack_check if action.to_hit else self.save_check)(use, t) for t in use.targets]
            )
        if action.heal and not action.to_hit:
            scene.health.require_healable(*use.targets)
        if actor:
            scene.uses.spend(actor, action)
            self.begin(use, actor)
        if action.to_hit:
            for volley in self._volleys(use):
                use.rolled = None
                self.land(use, [TargetOutcome(target, self.attack(use, target)) for target in volley])
        else:
            if actor and action.name:
                scene.emit(ActionUsed(actor.who, action.name))
            self.land(
                use, [TargetOutcome(target, self.save(use, target) if action.save else None) for target in use.targets]
            )
        if actor:
            self.remind(actor, action)

    def _volleys(self, use: Use) -> Iterator[list[Creature]]:
        """Targets share a damage roll, but a name that comes again starts a new attack."""
        volley: list[Creature] = []
        named = Counter[str]()
        for target in use.targets:
            if named[target.id] and named[target.id] >= self.targets_in(use, target):
                yield volley
                volley, named = [], Counter()
            volley.append(target)
            named[target.id] += 1
        yield volley

    def targets_in(self, use: Use, target: Creature) -> int:
        """How many of one attack's targets a name can stand for."""
        return 1

    def remind(self, actor: Creature, action: Action) -> None:
        """Of the part of an action that is not automated."""
        if action.text:
            self.scene.emit(TextNotRun(actor.who, clip(" ".join(action.text.split()), 400)))

    def begin(self, use: Use, actor: Creature) -> None:
        """Before an action's rolls: the place to count actions."""
        self.warn(actor)

    def warn(self, actor: Creature) -> None:
        if hindrance := self.scene.conditions.hindrance(actor):
            self.scene.emit(ActedWhileHindered(actor.who, hindrance))

    def attack_check(self, use: Use, target: Creature) -> Check:
        assert use.actor
        action = use.action
        purpose = Attack(target.who, action.name)
        mods = use.mods.plus(Change(to="roll", levels=1)) if "advantage" in use.traits else use.mods
        return Check(use.actor, "attack", "", action.to_hit, "", target, action.vs, mods, use.traits, purpose=purpose)

    def attack(self, use: Use, target: Creature) -> Result:
        return self.scene.checks.roll(self.attack_check(use, target))

    def save_check(self, use: Use, target: Creature) -> Check:
        action = use.action
        return Check(target, "save", action.save, dc=action.dc, mods=use.mods, traits=use.traits, source=use.actor)

    def save(self, use: Use, target: Creature) -> Result:
        return self.scene.checks.roll(self.save_check(use, target))

    def check(self, check: Check, effect: str = "") -> Result:
        """A `/check`. Its effects land on the target if it succeeds; with no target, on the actor."""
        use = Use(check.actor, Action(name="", effect=effect), [check.target or check.actor], check.mods)
        self.scene.conditions.parse(effect)
        result = self.scene.checks.roll(check)
        if effect:
            self.land(use, [TargetOutcome(use.targets[0], result if result.degree is not None else None)])
        return result

    def land(self, use: Use, outcomes: Sequence[TargetOutcome]) -> None:
        health = self.scene.health
        for outcome in outcomes:
            if outcome.result and outcome.result.void:
                always = self.scene.conditions.parse(use.action.always)
                self.apply(use, outcome, [clause for clause in always if not any(clause.trigger)])
                continue
            clauses = self.clauses(use, outcome)
            damage = self.damage(
                use, outcome, [clause.damage for clause in clauses if clause.damage and not clause.on_self]
            )
            if damage:
                health.damage(outcome.target, self.with_cause(damage, use, outcome))
            self.apply(use, outcome, clauses)
            if use.action.heal and outcome.landed:
                # An attack that heals, heals the attacker.
                harmful = use.actor and use.action.to_hit
                self.heal(use, use.actor if harmful and use.actor else outcome.target)

    def heal(self, use: Use, target: Creature) -> None:
        self.scene.health.heal_by(target, use.action.heal, use.actor)

    def clauses(self, use: Use, outcome: TargetOutcome) -> list[Clause]:
        """The clauses of `effect`, `miss` and `always` that this blow sets off."""
        action, parse = use.action, self.scene.conditions.parse
        if not (action.effect or action.miss or action.always):
            return []
        fields = [
            ("hit", parse(action.effect)),
            ("miss", self.miss_clauses(use.actor, action)),
            ("", parse(action.always)),
        ]
        natural = outcome.result.natural if outcome.result else None
        return [
            clause
            for usual, clauses in fields
            for clause in clauses
            if outcome.matches(clause.trigger.outcome or usual) and clause.trigger.allows(natural)
        ]

    def apply(self, use: Use, outcome: TargetOutcome, clauses: Sequence[Clause]) -> None:
        scene = self.scene
        for clause in clauses:
            if not clause.on_self:
                self.inflict(use, outcome, clause)
            elif use.actor and not any(clause is done for done in use.on_self):
                use.on_self.append(clause)
                scene.conditions.add_all(use.actor, clause.effects, use.actor)
                if clause.damage:
                    scene.health.damage(use.actor, scene.health.rolled(clause.damage, "backlash", use.actor))

    def inflict(self, use: Use, outcome: TargetOutcome, clause: Clause) -> None:
        """Puts one clause's effects on the target."""
        self.scene.conditions.add_all(outcome.target, clause.effects, use.actor)

    # Its damage

    def damage(self, use: Use, outcome: TargetOutcome, riders: Sequence[str]) -> Damage | None:
        """All that one target takes. `riders` is the damage of the clauses that were set off."""
        health = self.scene.health
        damage = None
        if use.action.damage or use.extra:
            if outcome.landed:
                damage = self.hit_damage(use, outcome)
            elif outcome.saved and not use.action.miss:
                damage = self.saved_damage(use, outcome)
            elif "half" in riders:
                damage = self.halved(self.roll_damage(use))
        for text in riders:
            if text != "half":
                formula = health.formula(text, use.actor)
                rider = health.of_roll(formula.roll_one(self.scene.dice.shared(f"rider/{text}")), use.actor)
                damage = damage.plus(rider) if damage else rider
        return damage

    def hit_damage(self, use: Use, outcome: TargetOutcome) -> Damage | None:
        """On a hit, a failed save, or an action with no roll."""
        damage = self.roll_damage(use)
        return damage.times(2, 1) if outcome.critical else damage

    def saved_damage(self, use: Use, outcome: TargetOutcome) -> Damage | None:
        return self.halved(self.roll_damage(use))

    def halved(self, damage: Damage) -> Damage:
        return damage.times(1, 2)

    def with_cause(self, damage: Damage, use: Use, outcome: TargetOutcome) -> Damage:
        """The damage with what the target's defences need to know about its cause."""
        attack = outcome.result if outcome.result and outcome.result.check.kind == "attack" else None
        natural, name = (attack.natural, attack.check.name) if attack else (None, "")
        return replace(
            damage, traits=use.traits, source=use.actor, critical=outcome.critical, natural=natural, attack=name
        )

    def roll_damage(self, use: Use) -> Damage:
        """The roll that the targets share. It is made only when the first of them needs it."""
        if use.rolled is None:
            use.rolled = self.throw_damage(use, self.damage_formulas(use), self.scene.source("damage"))
        return use.rolled

    def damage_formulas(self, use: Use) -> list[Formula]:
        """The action's own damage, then the extra."""
        return [self.scene.health.formula(text, use.actor) for text in (use.action.damage, use.extra) if text]

    def damage_modifiers(self, use: Use) -> list[Modifier]:
        return self.scene.conditions.modifiers(use.actor, {"damage"}, use.traits) if use.actor else []

    def throw_damage(self, use: Use, formulas: Sequence[Formula], source: Source) -> Damage:
        """Rolls the formulas and the actor's bonuses to damage. With `HighestFaces`, gives the maximum."""
        health = self.scene.health
        damage, *more = [health.of_roll(formula.roll_one(source), use.actor) for formula in formulas]
        for modifier in self.scene.checks.stack(self.damage_modifiers(use)).counted:
            rolled = modifier.dice.roll_one(source) if modifier.dice else None
            amount, kind = (rolled.total, modifier.type) if rolled else (modifier.amount, "")
            more.append(
                Damage({kind: amount}, steps=(Part(rolled.working if rolled else str(amount), modifier.label),))
            )
        for part in more:
            damage = damage.plus(part)
        return damage
