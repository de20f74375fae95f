"""What each creature has used since its turn started: actions, attacks and its reaction. Only a fight counts them."""

from bot.combat.creature import Creature
from bot.combat.phrases.mods import Mods
from bot.combat.rules.checks import Check
from bot.combat.scene import Scene
from bot.markup import plural
from bot.systems.pf2e.tables import AGILE_PENALTY, MULTIPLE_ATTACK_PENALTY

_PER_TURN = ("actions", "attacks", "reacted", "readied", "exerted", "stuck", "harmed")
_STATED = {"first attack": 0, "second attack": 1, "third attack": 2}


def count(scene: Scene, creature: Creature, what: str) -> int:
    return int(scene.fight.memo.get(f"{what}/{creature.id}", 0)) if scene.fight else 0


def note(scene: Scene, creature: Creature, what: str, value: int = 1) -> None:
    if scene.fight and value:
        scene.fight.memo[f"{what}/{creature.id}"] = value
    elif scene.fight:
        scene.fight.memo.pop(f"{what}/{creature.id}", None)


def forget(scene: Scene, creature: Creature) -> None:
    memo = scene.require_fight().memo
    for what in _PER_TURN:
        memo.pop(f"{what}/{creature.id}", None)


def spend_actions(scene: Scene, creature: Creature, cost: int) -> None:
    if cost and scene.is_turn_of(creature):
        left = count(scene, creature, "actions")
        if cost > left and not scene.conditions.hindrance(creature):
            scene.say(f"⚠️ That takes {plural(cost, 'action')}, and {creature} has {left or 'none'} left.")
        note(scene, creature, "actions", max(0, left - cost))


def spend_reaction(scene: Scene, creature: Creature) -> None:
    if count(scene, creature, "reacted"):
        scene.say(f"⚠️ {creature} has already used a reaction this round.")
    note(scene, creature, "reacted")


def is_reaction(traits: frozenset[str], mods: Mods) -> bool:
    return "reaction" in traits or "reaction" in mods


def attack_counter(scene: Scene, creature: Creature) -> Creature:
    """Who keeps the count of attacks: a rider and mount have one between them."""
    slot = scene.slot(creature)
    leader = scene.creatures.get(slot.shares) if slot and slot.shares else None
    return leader if leader and (creature.effect("mounted") or leader.effect("mounted")) else creature


def _has_readied(scene: Scene, creature: Creature) -> bool:
    slot = scene.slot(creature)
    return bool(slot and slot.ready) or bool(count(scene, creature, "readied"))


def multiple_attack_penalty(scene: Scene, check: Check) -> int:
    actor = check.actor
    made = next((_STATED[word] for word in check.mods.words if word in _STATED), None)
    if made is None:
        if is_reaction(check.traits, check.mods) or not (scene.is_turn_of(actor) or _has_readied(scene, actor)):
            return 0
        made = count(scene, attack_counter(scene, actor), "attacks")
    return (AGILE_PENALTY if "agile" in check.traits else MULTIPLE_ATTACK_PENALTY)[min(made, 2)]


def count_attack(scene: Scene, actor: Creature, reaction: bool) -> None:
    if reaction:
        return
    if scene.is_turn_of(actor):
        counter = attack_counter(scene, actor)
        note(scene, counter, "attacks", count(scene, counter, "attacks") + 1)
        note(scene, actor, "exerted")
    elif _has_readied(scene, actor):
        scene.order.slot(actor).ready = ""
        note(scene, actor, "readied", 0)
        note(scene, actor, "reacted")
