"""Skill actions that work on another creature."""

from collections.abc import Sequence
from typing import Literal

from bot.combat.check import Check
from bot.combat.creature import Creature
from bot.combat.effects import Change, Duration, Effect
from bot.combat.events.rolls import Against
from bot.combat.phrases.mods import Mods
from bot.combat.rules.dying import STABILIZED
from bot.combat.scene import Scene
from bot.combat.state import States
from bot.combat.system import Move, MoveUse
from bot.errors import Refusal
from bot.names import pick
from bot.systems.orcus.conditions import GRANTED_SAVE, OFF_GUARD
from bot.systems.orcus.events import Befell, Compared, Deterred, Outwitted, SaveGranted, Tend
from bot.systems.orcus.health import OrcusHealth
from bot.systems.orcus.moves import take_rally
from bot.systems.orcus.state import Feint, GrantedSave, OrcusFight
from bot.systems.orcus.uses import OrcusUses

_ESCAPES = {"acrobatics": "ref", "athletics": "fort"}
_ATTITUDES = {"friendly": 0, "unfriendly": 5, "hostile": 10}
_NO_LANGUAGE = "no language"


def _heal_check(scene: Scene, move: MoveUse, dc: int, aim: Literal["stabilize", "rally", "grant save"]) -> bool:
    scene.actions.warn(move.actor)
    return scene.checks.roll(
        Check(move.actor, "check", "heal", dc=str(dc), mods=move.mods, purpose=Tend(move.target.who, aim))
    ).succeeded


def _enemies(scene: Scene, move: MoveUse) -> Sequence[Creature]:
    """The targets, or else every enemy who is up and in sight."""
    side = scene.side(move.actor)
    enemies = move.targets or [
        c for c in scene.combatants if scene.side(c) != side and c.status == "up" and not c.hidden
    ]
    if not enemies:
        raise Refusal("That move needs a `target`.")
    return enemies


def _contest(
    scene: Scene, actor: Creature, skill: str, targets: Sequence[Creature], vs: str, mods: Mods
) -> list[Creature]:
    """One roll against each target's number. Returns those that it beats."""
    checks = scene.checks
    scene.actions.warn(actor)
    against = [Check(actor, "check", skill, target=t, defence=checks.stat_named(t, vs), mods=mods) for t in targets]
    if len(targets) == 1:
        return list(targets) if checks.roll(against[0]).succeeded else []
    total, beaten = checks.roll(Check(actor, "check", skill, mods=mods)).total, []
    for target, check in zip(targets, against, strict=True):
        dc = checks.difficulty(check) or Against(0)
        scene.emit(Compared(target.who, dc, "success" if total >= dc.number else "failure"))
        beaten += [target] if total >= dc.number else []
    return beaten


# Heal


def stabilize(scene: Scene, move: MoveUse) -> None:
    OrcusHealth(scene).require_dying(move.target)
    if _heal_check(scene, move, 15, "stabilize"):
        scene.conditions.inflict(move.target, STABILIZED)


def rally_ally(scene: Scene, move: MoveUse) -> None:
    OrcusUses(scene).require_encounter_move(move.target, "rally")
    OrcusHealth(scene).require_recoveries(move.target)
    if _heal_check(scene, move, 10, "rally"):
        take_rally(scene, move.target)


def grant_save(scene: Scene, move: MoveUse) -> None:
    target, value = move.target, move.value.strip().lower()
    effects = {effect.name: effect for effect in target.effects if effect.duration.kind == "save"}
    if not effects:
        raise Refusal(f"{target} has no effect that a save ends.")
    later = "later" in move.mods or value in ("later", "bonus", "+2")
    named = "" if value in ("now", "later", "bonus", "+2") else value.replace("ongoing", "persistent")
    effect = pick(named, effects, "effect that a save ends") if named else next(iter(effects.values()))
    if not _heal_check(scene, move, 15, "grant save"):
        return
    if later:
        duration = Duration(kind="turn", edge="end", turns=1, clock="target")
        scene.conditions.add(
            target, Effect(name=GRANTED_SAVE, duration=duration, state=States(GrantedSave(effect.name)))
        )
        scene.emit(SaveGranted(effect.title))
    else:
        scene.conditions.save_against(target, effect)


# Acrobatics, Athletics and Stealth


def escape_grapple(scene: Scene, move: MoveUse) -> None:
    actor = move.actor
    holds = [effect for effect in actor.effects if effect.name == "grappled"]
    if not holds:
        raise Refusal(f"{actor} is not grappled.")
    named = [target for target in move.targets if target is not actor]
    hold = next((effect for effect in holds if named and effect.source == named[0].id), holds[0])
    grappler = named[0] if named else scene.creatures.get(hold.source)
    if grappler is None or grappler is actor:
        raise Refusal(f"Name whoever is grappling {actor} as the `target`.")
    skill = "athletics" if "athletics" in move.mods else "acrobatics"
    skill = pick(move.value, {name: name for name in _ESCAPES}, "way to escape") if move.value else skill
    if _contest(scene, actor, skill, [grappler], _ESCAPES[skill], move.mods.without(*_ESCAPES)):
        scene.conditions.remove(actor, hold)


def hide(scene: Scene, move: MoveUse) -> None:
    mods = move.mods.plus(ran=1) if move.actor.effect("running") else move.mods
    for target in _contest(scene, move.actor, "stealth", _enemies(scene, move), "passive perception", mods):
        scene.emit(Outwitted(target.who, move.actor.who, "hide"))


# Bluff


def feint(scene: Scene, move: MoveUse) -> None:
    actor, target = move.actor, move.target
    OrcusUses(scene).spend_encounter_move(actor, "feint")
    if _contest(scene, actor, "bluff", [target], "passive insight", move.mods):
        duration = Duration(kind="turn", edge="end", turns=1)
        effect = Effect(name=OFF_GUARD, duration=duration, source=actor.id, state=States(Feint(actor.id)))
        if scene.conditions.add(target, effect):
            scene.emit(Befell(actor.who, "sole feinter"))


def create_diversion(scene: Scene, move: MoveUse) -> None:
    OrcusUses(scene).spend_encounter_move(move.actor, "create diversion")
    for target in _contest(scene, move.actor, "bluff", _enemies(scene, move), "passive insight", move.mods):
        scene.emit(Outwitted(target.who, move.actor.who, "diversion"))


# Intimidate


def _intimidate(scene: Scene, move: MoveUse, targets: Sequence[Creature], attitude: str) -> list[Creature]:
    """A failure lasts for the encounter, so it is kept with the fight."""
    unmoved = scene.fight.state.of(OrcusFight).unmoved if scene.fight else []
    fresh = [target for target in targets if (target.id, move.actor.id) not in unmoved]
    if not fresh:
        raise Refusal(f"{move.actor} has failed to intimidate {targets[0]}, and cannot try again this encounter.")
    bonuses = {attitude: _ATTITUDES[attitude], _NO_LANGUAGE: 5 if _NO_LANGUAGE in move.mods else 0}
    mods = move.mods.plus(*(Change(to="defence", amount=n, type=why) for why, n in bonuses.items() if n))
    beaten = _contest(scene, move.actor, "intimidate", fresh, "will", mods)
    unmoved += [(target.id, move.actor.id) for target in fresh if target not in beaten]
    return beaten


def deter(scene: Scene, move: MoveUse) -> None:
    foes = scene.slot(move.target) and scene.side(move.target) != scene.side(move.actor)
    attitude = next((word for word in _ATTITUDES if word in move.mods), "hostile" if foes else "friendly")
    for target in _intimidate(scene, move, [move.target], attitude):
        scene.conditions.inflict(target, "deterred (end of next turn)", move.actor)
        scene.emit(Deterred(target.who, move.actor.who, move.value[:100]))


def unnerve(scene: Scene, move: MoveUse) -> None:
    staggered = [
        target for target in _enemies(scene, move) if OrcusHealth(scene).is_staggered(target) and target.in_play
    ]
    if not staggered:
        raise Refusal("Only a staggered enemy can be unnerved. Try `deter`.")
    for target in _intimidate(scene, move, staggered, "hostile"):
        scene.conditions.inflict(target, "surrendered (end of fight)", move.actor)


SKILL_ACTIONS = (
    Move(
        "stabilize",
        "Heal 15: a dying ally makes no death saves until damaged.",
        stabilize,
        "other",
        aliases=["stabilise"],
    ),
    Move("rally ally", "Heal 10: an ally uses their Rally without an action.", rally_ally, "other"),
    Move(
        "grant save",
        "Heal 15: an ally saves now, or with `mod:later` at +2. `value` names the effect.",
        grant_save,
        "other",
        words=["later"],
    ),
    Move(
        "escape",
        "Acrobatics against your grappler's Reflex, or with `mod:athletics` against Fortitude.",
        escape_grapple,
        "any",
        words=list(_ESCAPES),
        aliases=["escape a grapple", "escape grapple"],
    ),
    Move("hide", "Stealth against each target's passive Perception.", hide, "any", shown="typed"),
    Move("feint", "Once an encounter, Bluff against passive Insight: the target is off-guard to you.", feint, "other"),
    Move(
        "create diversion",
        "Once an encounter, Bluff against passive Insight, for a chance to hide.",
        create_diversion,
        "any",
        shown="typed",
        aliases=["diversion", "create a diversion"],
    ),
    Move(
        "deter",
        "Intimidate against Will: the target cannot take the action in `value`.",
        deter,
        "other",
        shown="typed",
        words=[*_ATTITUDES, _NO_LANGUAGE],
    ),
    Move(
        "unnerve",
        "Intimidate against Will + 10: staggered targets surrender.",
        unnerve,
        "any",
        shown="typed",
        words=[_NO_LANGUAGE],
    ),
)
