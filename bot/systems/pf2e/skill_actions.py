"""The skill actions that come up in most fights, and after them."""

from collections.abc import Callable

from bot.combat import advice
from bot.combat.abilities.ability import Ability
from bot.combat.action_use import Use
from bot.combat.check import Check, Degree
from bot.combat.damage import NO_ATTACK
from bot.combat.events.health import Part
from bot.combat.phrases import text as phrases
from bot.combat.scene import Scene
from bot.combat.system import MoveUse
from bot.errors import Refusal
from bot.systems.pf2e import dying
from bot.systems.pf2e.events import Refocused, SkillAction, UseSkill
from bot.systems.pf2e.move_options import act, words_and_dc
from bot.systems.pf2e.values import value_of

_TREAT_WOUNDS_BONUS = {15: 0, 20: 10, 30: 30, 40: 50}  # by DC


def against(
    action: SkillAction, skill: str, defence: str, traits: str, effect: str
) -> Callable[[Scene, MoveUse], None]:
    """A skill action that is just a check against a DC, with effects."""

    def run(scene: Scene, move: MoveUse) -> None:
        scene.actions.warn(move.actor)
        check = Check(move.actor, "check", skill, target=move.target, defence=defence, mods=move.mods)
        check.traits, check.purpose = phrases.traits(traits), UseSkill(action, move.target.who)
        if "attack" in check.traits:
            scene.board.warn_of_reach(move.actor, move.target)
        result = scene.actions.check(check, effect)
        if action == "shove" and result.succeeded and scene.board.space(move.target):
            distance = "10 ft" if result.degree == Degree.CRITICAL_SUCCESS else "5 ft"
            scene.board.push(Use(move.actor, Ability(action), [move.target]), move.target, "push", distance)

    return run


_HELD = "(end of my next turn)"
demoralize = against(
    "demoralize", "intimidation", "will", "auditory, emotion, fear, mental", "frightened 1; crit: frightened 2"
)
grapple = against("grapple", "athletics", "fort", "attack", f"grabbed {_HELD}; crit: restrained {_HELD}")
shove = against("shove", "athletics", "fort", "attack", "self: critical failure: prone")
trip = against("trip", "athletics", "ref", "attack", "prone; crit: 1d6 bludgeoning; self: critical failure: prone")


def first_aid(scene: Scene, move: MoveUse) -> None:
    patient = move.target
    if patient.status != "dying":
        raise Refusal(f"{patient} is not dying. For bleeding, use {advice.do('assisted recovery', patient)}.")
    act(scene, move, 2)
    value = value_of(patient, "dying")
    check = Check(
        move.actor, "check", "medicine", dc=str(15 + value), mods=move.mods, purpose=UseSkill("first aid", patient.who)
    )
    result = scene.checks.roll(check)
    if result.succeeded:
        dying.stabilize(scene, patient)
    elif result.degree == Degree.CRITICAL_FAILURE:
        dying.set_dying(scene, patient, value + 1)


def treat_wounds(scene: Scene, move: MoveUse) -> None:
    dc = words_and_dc(move)[1] if move.value else 15
    if dc not in _TREAT_WOUNDS_BONUS:
        raise Refusal("The DC of Treat Wounds is 15, or `value` 20, 30 or 40 for an expert, master or legend.")
    for patient in move.subjects:
        if patient.status == "dead":
            raise Refusal(f"{patient} is dead and cannot be healed. {advice.raise_dead(patient)}")
        check = Check(
            move.actor, "check", "medicine", dc=str(dc), mods=move.mods, purpose=UseSkill("treat wounds", patient.who)
        )
        result = scene.checks.roll(check)
        if result.succeeded:
            dice, bonus = "4d8" if result.degree == Degree.CRITICAL_SUCCESS else "2d8", _TREAT_WOUNDS_BONUS[dc]
            roll = scene.roll(f"{dice}+{bonus}" if bonus else dice, f"treat/{patient.id}")
            scene.health.heal(patient, roll.total, [Part(roll.working)])
            scene.conditions.drop(patient, "wounded")
        elif result.degree == Degree.CRITICAL_FAILURE:
            scene.health.damage(patient, scene.health.rolled("1d8", f"treat/{patient.id}", None, {NO_ATTACK}))


def refocus(scene: Scene, move: MoveUse) -> None:
    for caster in move.subjects:
        pool = caster.pools.get("focus") or caster.pools.get("focus points")
        if pool is None:
            raise Refusal(f"{caster} has no focus pool. Add one with {advice.set_stats(caster, 'focus 1')}.")
        pool.value = min(pool.value + 1, pool.value + 1 if pool.maximum is None else pool.maximum)
        scene.emit(Refocused(caster.who, pool.copy_with()))


def recovery_check(scene: Scene, move: MoveUse) -> None:
    for creature in move.subjects:
        if creature.status != "dying":
            raise Refusal(f"{creature} is not dying.")
        dying.recovery_check(scene, creature, move.mods)
