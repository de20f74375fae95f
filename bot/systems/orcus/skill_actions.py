"""Skill actions that work on another creature."""

from collections.abc import Sequence

from bot.combat.creature import Creature
from bot.combat.effects import Change, Duration, Effect
from bot.combat.phrases.mods import Mods
from bot.combat.rules.checks import Check
from bot.combat.rules.dying import STABILIZED
from bot.combat.scene import Scene
from bot.combat.system import Call, Move
from bot.errors import Refusal
from bot.markup import escape
from bot.names import pick
from bot.systems.orcus.conditions import GRANTED_SAVE, OFF_GUARD, ONLY_TO
from bot.systems.orcus.health import OrcusHealth
from bot.systems.orcus.moves import take_rally
from bot.systems.orcus.uses import OrcusUses

_ESCAPES = {"acrobatics": "ref", "athletics": "fort"}
_ATTITUDES = {"friendly": 0, "unfriendly": 5, "hostile": 10}
_NO_LANGUAGE = "no language"
_UNMOVED = "unmoved by "  # in a creature's memo, with the id of one who failed to intimidate it


def _heal_check(scene: Scene, call: Call, dc: int, aim: str) -> bool:
    scene.actions.warn(call.actor)
    return scene.checks.roll(Check(call.actor, "check", "heal", dc=str(dc), mods=call.mods, verb=aim)).succeeded


def _enemies(scene: Scene, call: Call) -> Sequence[Creature]:
    """The targets, or else every enemy who is up and in sight."""
    side = scene.side(call.actor)
    enemies = call.targets or [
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
        dc, shown = checks.difficulty(check) or (0, "")
        scene.say(f"Against {target}{shown} → **{'Success' if total >= dc else 'Failure'}**")
        beaten += [target] if total >= dc else []
    return beaten


# Heal


def stabilize(scene: Scene, call: Call) -> None:
    OrcusHealth(scene).need_dying(call.target)
    if _heal_check(scene, call, 15, f"tries to stabilize {call.target}"):
        scene.conditions.inflict(call.target, STABILIZED)


def rally_ally(scene: Scene, call: Call) -> None:
    OrcusUses(scene).need_encounter_move(call.target, "rally")
    OrcusHealth(scene).need_recoveries(call.target)
    if _heal_check(scene, call, 10, f"tries to rally {call.target}"):
        take_rally(scene, call.target)


def grant_save(scene: Scene, call: Call) -> None:
    target, value = call.target, call.value.strip().lower()
    effects = {effect.name: effect for effect in target.effects if effect.duration.kind == "save"}
    if not effects:
        raise Refusal(f"{target} has no effect that a save ends.")
    later = "later" in call.mods or value in ("later", "bonus", "+2")
    named = "" if value in ("now", "later", "bonus", "+2") else value.replace("ongoing", "persistent")
    effect = pick(named, effects, "effect that a save ends") if named else next(iter(effects.values()))
    if not _heal_check(scene, call, 15, f"tries to grant {target} a save"):
        return
    if later:
        duration = Duration(kind="turn", edge="end", turns=1, clock="target")
        scene.conditions.add(target, Effect(name=GRANTED_SAVE, duration=duration, memo={"against": effect.name}))
        scene.say(f"It gives +2 on the next save against {effect.title}.")
    else:
        scene.conditions.save_against(target, effect)


# Acrobatics, Athletics and Stealth


def escape_grapple(scene: Scene, call: Call) -> None:
    actor = call.actor
    holds = [effect for effect in actor.effects if effect.name == "grappled"]
    if not holds:
        raise Refusal(f"{actor} is not grappled.")
    named = [target for target in call.targets if target is not actor]
    hold = next((effect for effect in holds if named and effect.source == named[0].id), holds[0])
    grappler = named[0] if named else scene.creatures.get(hold.source)
    if grappler is None or grappler is actor:
        raise Refusal(f"Name whoever is grappling {actor} as the `target`.")
    skill = "athletics" if "athletics" in call.mods else "acrobatics"
    skill = pick(call.value, {name: name for name in _ESCAPES}, "way to escape") if call.value else skill
    if _contest(scene, actor, skill, [grappler], _ESCAPES[skill], call.mods.without(*_ESCAPES)):
        scene.conditions.remove(actor, hold)


def hide(scene: Scene, call: Call) -> None:
    mods = call.mods.plus(ran=1) if call.actor.effect("running") else call.mods
    for target in _contest(scene, call.actor, "stealth", _enemies(scene, call), "passive perception", mods):
        scene.say(f"{target} loses sight of {call.actor}.")


# Bluff


def feint(scene: Scene, call: Call) -> None:
    actor, target = call.actor, call.target
    OrcusUses(scene).spend_encounter_move(actor, "feint")
    if _contest(scene, actor, "bluff", [target], "passive insight", call.mods):
        duration = Duration(kind="turn", edge="end", turns=1)
        effect = Effect(name=OFF_GUARD, duration=duration, source=actor.id, memo={ONLY_TO: actor.id})
        if scene.conditions.add(target, effect):
            scene.say(f"Only {actor} gains by it.")


def create_diversion(scene: Scene, call: Call) -> None:
    OrcusUses(scene).spend_encounter_move(call.actor, "create diversion")
    for target in _contest(scene, call.actor, "bluff", _enemies(scene, call), "passive insight", call.mods):
        scene.say(f"{target} is diverted: {call.actor} can try to hide.")


# Intimidate


def _intimidate(scene: Scene, call: Call, targets: Sequence[Creature], attitude: str) -> list[Creature]:
    """A failure lasts for the encounter, so it is kept with the fight."""
    memo = scene.fight.memo if scene.fight else {}
    tried = {target.id: f"{target.id} {_UNMOVED}{call.actor.id}" for target in targets}
    fresh = [target for target in targets if tried[target.id] not in memo]
    if not fresh:
        raise Refusal(f"{call.actor} has failed to intimidate {targets[0]}, and cannot try again this encounter.")
    bonuses = {attitude: _ATTITUDES[attitude], _NO_LANGUAGE: 5 * (_NO_LANGUAGE in call.mods)}
    mods = call.mods.plus(*(Change(to="defence", amount=n, type=why) for why, n in bonuses.items() if n))
    beaten = _contest(scene, call.actor, "intimidate", fresh, "will", mods)
    memo.update({tried[target.id]: 1 for target in fresh if target not in beaten})
    return beaten


def deter(scene: Scene, call: Call) -> None:
    foes = scene.place(call.target) and scene.side(call.target) != scene.side(call.actor)
    attitude = next((word for word in _ATTITUDES if word in call.mods), "hostile" if foes else "friendly")
    for target in _intimidate(scene, call, [call.target], attitude):
        scene.conditions.inflict(target, "deterred (end of next turn)", call.actor)
        scene.say(f"{target} cannot take one action: {escape(call.value[:100]) or f'{call.actor} chooses which'}.")


def unnerve(scene: Scene, call: Call) -> None:
    staggered = [
        target for target in _enemies(scene, call) if OrcusHealth(scene).is_staggered(target) and target.in_play
    ]
    if not staggered:
        raise Refusal("Only a staggered enemy can be unnerved. Try `deter`.")
    for target in _intimidate(scene, call, staggered, "hostile"):
        scene.conditions.inflict(target, "surrendered (end of fight)", call.actor)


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
