"""Morale, and the ways out of a fight: retreat and the chase."""

from collections.abc import Sequence

from bot.combat.creature import Creature
from bot.combat.effects import Change, Duration, Effect
from bot.combat.phrases.mods import Mods
from bot.combat.scene import Scene
from bot.combat.system import MoveUse
from bot.errors import Refusal
from bot.markup import listing
from bot.systems.five_torches import rolls
from bot.systems.five_torches.sheets import DC, SPEED
from bot.systems.five_torches.state import Retreats


def morale(scene: Scene, move: MoveUse) -> None:
    """Characters roll alone. Monsters that are named together roll once, unless `mod` says `each` or `by type`."""
    bands: dict[str, list[Creature]] = {}
    for creature in move.subjects:
        if creature.status == "up":
            alone = creature.character or "each" in move.mods or "individually" in move.mods
            kind = (creature.group or creature.id) if "by type" in move.mods or "group" in move.mods else ""
            bands.setdefault(creature.id if alone else f"{scene.side(creature)}/{kind}", []).append(creature)
    if not bands:
        raise Refusal("Only those still standing check morale. Name them as the `target`.")
    for band in bands.values():
        _check_morale(scene, band, move.mods)


def _check_morale(scene: Scene, band: Sequence[Creature], mods: Mods) -> None:
    """The steadiest of those that players can see rolls for all."""
    leader = max(band, key=lambda c: (not c.hidden, scene.number(c, "wis") + scene.number(c, "morale")))
    others = sum(not creature.hidden for creature in band) > 1
    if rolls.check(scene, leader, "morale", DC, mods, f"checks morale{' for all' if others else ''}").succeeded:
        return
    for creature in band:
        until = Duration(kind="fight")
        if scene.slot(creature):
            scene.conditions.add(creature, Effect(name="routed", duration=until))
        else:
            scene.say(f"{creature} flees or surrenders.")


def retreat(scene: Scene, move: MoveUse) -> None:
    dc, ability = move.number("the DC", DC), rolls.ability_in(scene, move.mods, "dex")
    gone = []
    for creature in move.subjects:
        scene.actions.warn(creature)
        _drop_concentration(scene, creature)
        unopposed = "unopposed" in move.mods
        escaped = unopposed or rolls.check(scene, creature, ability, dc, move.mods, "tries to retreat").succeeded
        scene.say(f"{creature} gets away." if escaped else f"{creature} is stopped, and the turn is spent.")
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
    for bearer in list(scene.creatures.values()):
        for effect in list(bearer.effects):
            if effect.duration.kind == "sustained" and (effect.source or bearer.id) == creature.id:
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
    for band in [runners] if "together" in move.mods else [[runner] for runner in runners]:
        slowest = min(band, key=lambda runner: scene.number(runner, ability))
        verb = "runs for it" if fleeing else "gives chase"
        won = rolls.check(scene, slowest, ability, dc, move.mods, verb, "" if fleeing else "chase").succeeded
        names = listing(map(str, band))
        if fleeing:
            scene.say(f"The pursuers {'lose' if won else 'catch'} {names}.")
        else:
            scene.say(f"The quarry {'is caught by' if won else 'slips away from'} {names}.")
