"""Flexible attacks: saved actions that are chosen after the roll, by its natural result."""

import re

from bot.combat.action_use import TargetOutcome, Use
from bot.combat.creature import Creature
from bot.combat.phrases import text as phrases
from bot.combat.phrases.effects import Trigger, parse_effects
from bot.combat.phrases.uses import parse_uses
from bot.combat.rules import Rules
from bot.combat.stat_block import Action
from bot.errors import Refusal
from bot.markup import escape
from bot.names import fold
from bot.systems.thirteenth_age.events import FlexibleChoice, MadeFlexible, NotTriggered

MOVE = "flexible attack"
_RANGES = frozenset({"melee", "ranged"})
_OUTCOMES = ("hit", "miss", "crit")
_LEAD_IN = re.compile(r"(?:flexible(?: melee| ranged)?(?: attack)?:? ?)?(?:any )?")
_UNSAID_NATURAL = re.compile(r"^(?=(?:even|odd)\b|\d+\+)")


def is_flexible(action: Action) -> bool:
    """It says so, or it has natural-roll triggers and no roll of its own."""
    if "flexible" in action.traits.lower():
        return True
    return not (action.to_hit or action.save) and "natural " in f"{action.effect}{action.miss}{action.traits}".lower()


def laid_over(attack: Action, flexible: Action) -> Action:
    """The attack, with whatever the flexible one gives in place of its own."""
    given = flexible.model_dump(exclude_defaults=True)
    return attack.copy_with(**given | {"traits": ", ".join(filter(None, (attack.traits, flexible.traits)))})


def stated_triggers(action: Action) -> list[Trigger]:
    """Those in its traits, which hold for the whole action: `flexible, natural even hit`."""
    found = []
    for trait in phrases.traits(action.traits):
        words = _UNSAID_NATURAL.sub("natural ", _LEAD_IN.sub("", trait, count=1))
        if words in _OUTCOMES or words.startswith("natural "):
            trigger = parse_effects(f"{words}: x")[0].trigger
            if not any(trigger):
                raise Refusal("A trigger reads like `natural even hit`, `natural odd`, `natural 16+` or `any miss`.")
            found.append(trigger)
    return found


class FlexibleAttacks(Rules):
    def is_triggered(self, actor: Creature, action: Action, outcome: TargetOutcome) -> bool:
        """By its stated triggers, or else if any of its clauses would apply."""
        natural = outcome.result.natural if outcome.result else None
        if stated := stated_triggers(action):
            return any(outcome.matches(trigger.outcome) and trigger.allows(natural) for trigger in stated)
        if action.effect or action.miss or action.always:
            return bool(self.scene.actions.clauses(Use(actor, action, [outcome.target]), outcome))
        return outcome.landed

    def settle(self, use: Use, outcome: TargetOutcome) -> Use:
        """The attack as it lands. After a plain one, each flexible attack that its roll triggers is offered."""
        scene, actor, action = self.scene, use.actor, use.action
        if actor is None or outcome.result is None or outcome.result.natural is None or not action.to_hit:
            return use
        if is_flexible(action):
            return self._declared(use, actor, outcome)
        options = [option for option in actor.actions if is_flexible(option)]
        if not options:
            return use
        roll, closed = outcome.result.check.name, self._closed(use, outcome)
        options = [option for option in options if not closed and self._suits(use, actor, option, outcome)]
        for spend in scene.spends(roll, MOVE)[:1]:
            if chosen := next((option for option in options if fold(option.name) == fold(spend.value)), None):
                scene.uses.spend(actor, chosen)
                scene.emit(MadeFlexible(actor.who, chosen.name))
                scene.actions.remind(actor, chosen)
                scene.offer(MOVE, actor, roll, value=chosen.name, closed="An attack can be only one flexible attack.")
                return _as(use, laid_over(action, chosen))
            scene.emit(NotTriggered(spend.value, declared=False))
        for option in options:
            scene.offer(MOVE, actor, roll, FlexibleChoice(option.name), value=option.name)
        if not options:
            scene.offer(MOVE, actor, roll, closed=closed or "That roll triggers no flexible attack.")
        return use

    def _declared(self, use: Use, actor: Creature, outcome: TargetOutcome) -> Use:
        """One that was named before the roll is a basic attack if the roll does not trigger it."""
        stated = stated_triggers(use.action)
        if not self._is_opportunity(use) and (not stated or self.is_triggered(actor, use.action, outcome)):
            return use
        self.scene.emit(NotTriggered(use.action.name, declared=True))
        basic = next(iter(self.scene.actions.built_in(actor)), use.action)
        basic = actor.action(basic.name) or basic
        return _as(use, Action(name=basic.name, to_hit=use.action.to_hit, damage=basic.damage, miss=basic.miss))

    def _closed(self, use: Use, outcome: TargetOutcome) -> str:
        if outcome.result and outcome.result.void:
            return "A natural 1 does nothing."
        if self._is_opportunity(use):
            return "An opportunity attack cannot be flexible."
        if parse_uses(use.action.uses) or use.action.effect:
            return f"{escape(use.action.name) or 'That'} is an attack of its own, so it cannot be flexible."
        return "A hampered creature makes only basic attacks." if use.actor and use.actor.effect("hampered") else ""

    def _is_opportunity(self, use: Use) -> bool:
        return "opportunity" in use.mods or not use.traits.isdisjoint(("opportunity", "opportunity attack"))

    def _suits(self, use: Use, actor: Creature, option: Action, outcome: TargetOutcome) -> bool:
        theirs, ours = {word for word in _RANGES if word in option.traits.lower()}, _RANGES & use.traits
        in_range = not (theirs and ours) or bool(theirs & ours)
        return in_range and self.scene.uses.left(actor, option) != 0 and self.is_triggered(actor, option, outcome)


def _as(use: Use, action: Action) -> Use:
    changed = Use(use.actor, action, use.targets, use.mods, use.extra)
    changed.traits |= use.traits
    return changed
