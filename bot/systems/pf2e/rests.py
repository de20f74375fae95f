"""Rests, and time passing outside a fight."""

from bot.combat import advice
from bot.combat.creature import Creature
from bot.combat.phrases.text import clean
from bot.combat.scene import Scene
from bot.combat.system import MoveUse, Rest
from bot.errors import Refusal
from bot.systems.pf2e import afflictions, breath, dying
from bot.systems.pf2e.affliction_phrase import span
from bot.systems.pf2e.conditions import FLEETING
from bot.systems.pf2e.events import Befell, TimePassed
from bot.systems.pf2e.state import StageCondition
from bot.systems.pf2e.tables import ROUNDS_IN
from bot.systems.pf2e.turns import take_harm
from bot.systems.pf2e.values import lower

_MINUTE = ROUNDS_IN["minute"]
_MAX_ROUNDS = 30  # played one by one


def _in_danger(creature: Creature) -> bool:
    urgent = ("dying", breath.AIR, breath.SUFFOCATING)
    return creature.status != "dead" and any(effect.damage or effect.name in urgent for effect in creature.effects)


def _elapse(scene: Scene, creature: Creature, rounds: int, played: int = 0) -> None:
    """Afflictions have already had the rounds that were `played` one by one."""
    for effect in list(creature.effects):
        if effect.duration.kind == "rounds" and effect.duration.turns > rounds:
            effect.duration.turns -= rounds
        elif effect.duration.kind != "open" or effect.name in FLEETING:
            scene.conditions.remove(creature, effect)
    for affliction in afflictions.held_by(creature):
        afflictions.pass_time(scene, creature, affliction, rounds - played)


def pass_time(scene: Scene, move: MoveUse) -> None:
    """Round by round while a life is at stake, then in one stretch."""
    typed = clean(move.value) or "1"
    if not (length := span(f"{typed} rounds" if typed.isdigit() else typed)):
        raise Refusal("Give the time as `value`: `3 rounds`, `10 minutes`, `8 hours` or `1 day`.")
    creatures = move.targets or (scene.party if move.gm else ()) or [move.actor]
    if not move.gm and any(scene.slot(creature) for creature in creatures):
        raise Refusal("In a fight, turns pass the time. Use `/init next`.")
    rounds = afflictions.rounds_in(scene, length, "passing")
    scene.emit(TimePassed(rounds))
    for creature in creatures:
        played = 0
        while played < min(rounds, _MAX_ROUNDS) and _in_danger(creature):
            played += 1
            if creature.status == "dying":
                dying.recovery_check(scene, creature)
            if creature.status != "dead":
                take_harm(scene, creature)
            if played == _MINUTE:
                _end_persistent(scene, creature)
        if creature.status != "dead":
            _elapse(scene, creature, rounds, played)


def _end_persistent(scene: Scene, creature: Creature) -> None:
    scene.conditions.drop(creature, *(effect.name for effect in creature.effects if effect.damage))


def _settle(scene: Scene, creature: Creature, rounds: int) -> bool:
    """What every rest does. Returns whether the creature is in a state to gain from it."""
    if creature.status == "dying":
        raise Refusal(
            f"{creature} is dying and cannot rest. Heal them, or roll it out with {advice.do('pass time', creature)}."
        )
    if creature.status == "dead":
        scene.emit(Befell(creature.who, "beyond rest"))
        return False
    _end_persistent(scene, creature)
    scene.conditions.drop(creature, breath.AIR, breath.SUFFOCATING, "prone", "asleep", quietly=True)
    _elapse(scene, creature, rounds)
    scene.uses.end_fight(creature)
    return creature.status in ("up", "down")


def _close_wounds(scene: Scene, creature: Creature) -> None:
    if creature.hp >= scene.health.max_hp(creature):
        scene.conditions.drop(creature, "wounded")


def ten_minutes(scene: Scene, creature: Creature) -> None:
    if _settle(scene, creature, 10 * _MINUTE):
        if creature.status == "down":
            scene.health.set_hp(creature, 1)
        _close_wounds(scene, creature)


def _sleep(scene: Scene, creature: Creature, times: int) -> None:
    """There is one rest a day, so a day goes by for afflictions and timers."""
    if not _settle(scene, creature, ROUNDS_IN["day"]):
        return
    for effect in [e for e in creature.effects if e.name == "fatigued" and not e.state.get(StageCondition)]:
        scene.conditions.remove(creature, effect)
    for condition in ("doomed", "drained"):
        lower(scene, creature, condition)
    creature.temp_hp = 0
    if creature.hp < scene.health.max_hp(creature):
        con, level = (max(1, scene.number(creature, stat)) for stat in ("con", "level"))
        scene.health.heal(creature, times * con * level)
    _close_wounds(scene, creature)
    scene.uses.recover_all(creature)


def night(scene: Scene, creature: Creature) -> None:
    _sleep(scene, creature, 1)


def downtime(scene: Scene, creature: Creature) -> None:
    _sleep(scene, creature, 2)


RESTS = (
    Rest("night", "Heals Con × level. Daily uses return; fatigued ends; doomed and drained drop.", night, ["long"]),
    Rest("downtime", "A whole day and night: as `night`, with twice the healing.", downtime, ["long-term"]),
    Rest(
        "ten minutes",
        "Wounded ends at full HP, and whoever is stable at 0 HP wakes with 1.",
        ten_minutes,
        ["10 minutes", "short"],
    ),
)
