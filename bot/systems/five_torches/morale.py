"""Morale, and the ways out of a fight: retreat and the chase."""

from collections.abc import Sequence

from bot.combat.creature import Creature
from bot.combat.effects import Change, Duration, Effect
from bot.combat.phrases.mods import Mods
from bot.combat.scene import Scene
from bot.combat.system import MoveUse
from bot.errors import Refusal
from bot.systems.five_torches import rolls
from bot.systems.five_torches.events import Attempt, Befell, ChaseEnded
from bot.systems.five_torches.sheets import DC, SPEED
from bot.systems.five_torches.state import Retreats


def morale(scene: Scene, move: MoveUse) -> None:
    """Characters roll alone. Monsters that are named together roll once, unless `mod` says `each` or `by type`."""
    groups: dict[str, list[Creature]] = {}
    for creature in move.subjects:
        if creature.status == "up":
            alone = creature.character or "each" in move.mods or "individually" in move.mods
            kind = (creature.group or creature.id) if "by type" in move.mods or "group" in move.mods else ""
            groups.setdefault(creature.id if alone else f"{scene.side(creature)}/{kind}", []).append(creature)
    if not groups:
        raise Refusal("Only those still standing check morale. Name them as the `target`.")
    for group in groups.values():
        _check_morale(scene, group, move.mods)


def _check_morale(scene: Scene, group: Sequence[Creature], mods: Mods) -> None:
    """The steadiest of those that players can see rolls for all."""
    leader = max(group, key=lambda c: (not c.hidden, scene.number(c, "wis") + scene.number(c, "morale")))
    others = sum(not creature.hidden for creature in group) > 1
    if rolls.check(scene, leader, "morale", DC, mods, Attempt("group morale" if others else "morale")).succeeded:
        return
    for creature in group:
        until = Duration(kind="fight")
        if scene.slot(creature):
            scene.conditions.add(creature, Effect(name="routed", duration=until))
        else:
            scene.emit(Befell(creature.who, "routed"))


def retreat(scene: Scene, move: MoveUse) -> None:
    dc, ability = move.number("the DC", DC), rolls.ability_in(scene, move.mods, "dex")
    gone = []
    for creature in move.subjects:
        scene.actions.warn(creature)
        _drop_concentration(scene, creature)
        unopposed = "unopposed" in move.mods
        escaped = unopposed or rolls.check(scene, creature, ability, dc, move.mods, Attempt("retreat")).succeeded
        scene.emit(Befell(creature.who, "escaped" if escaped else "stopped"))
        if scene.slot(creature):
            gone += [creature] if escaped else []
            _shake_followers(scene, creature, move.subjects)
    if gone:
        scene.order.leave(gone)
    for character in [creature for creature in gone if creature.character]:
        scene.require_fight().state.of(Retreats).retreated.append(character.id)
        if character.id not in scene.channel.party:
            scene.channel.party.append(character.id)


def _drop_concentration(scene: Scene, creature: Creature) -> None:
    scene.conditions.drop(creature, "concentrating")
    for bearer, effect in scene.conditions.sustained_by(creature):
        scene.conditions.remove(bearer, effect)


def _shake_followers(scene: Scene, leader: Creature, retreating: Sequence[Creature]) -> None:
    """Retainers are those who share the leader's turn."""
    slots = [slot for slot in scene.require_fight().order if slot.shares == leader.id]
    for follower in [scene.creatures[slot.id] for slot in slots]:
        if follower.status == "up" and not any(follower is creature for creature in retreating):
            _check_morale(scene, [follower], Mods((Change(to="roll", levels=-1),)))


def chase(scene: Scene, move: MoveUse) -> None:
    """The players roll, whichever side is running. A monster among the targets is the other side."""
    uneven = "uneven terrain" in move.mods
    ability, fleeing = rolls.ability_in(scene, move.mods, "dex" if uneven else "str"), "fleeing" in move.mods
    other = [target for target in move.targets if not target.character]
    runners = [target for target in move.targets if target.character] or [move.actor]
    usual = max((scene.number(monster, "speed", SPEED) for monster in other), default=SPEED)
    dc = DC + int((move.number("the other side's speed in feet", usual, maximum=1000) - SPEED) / 5)
    for group in [runners] if "together" in move.mods else [[runner] for runner in runners]:
        slowest = min(group, key=lambda runner: scene.number(runner, ability))
        purpose = Attempt("flee" if fleeing else "chase")
        won = rolls.check(scene, slowest, ability, dc, move.mods, purpose, "" if fleeing else "chase").succeeded
        names = [runner.who for runner in group]
        if fleeing:
            scene.emit(ChaseEnded(names, "escaped" if won else "overtaken"))
        else:
            scene.emit(ChaseEnded(names, "caught" if won else "lost"))
