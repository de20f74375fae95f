"""Action points. The pool refills as a turn ends, so an interrupt is paid from the next turn."""

from typing import Literal

from bot.combat.creature import Creature
from bot.combat.scene import Scene
from bot.errors import Refusal
from bot.systems.die_rank import mastery
from bot.systems.die_rank.state import turn_of

Cost = Literal["free", "minor", "major", "exclusive"]
COSTS: tuple[Cost, ...] = ("free", "minor", "major", "exclusive")


def has_turn(scene: Scene, creature: Creature) -> bool:
    """Whether it is acting on its own turn, which may be a delayed one."""
    slot = scene.slot(creature)
    return slot is not None and slot.turn_open


def take(scene: Scene, creature: Creature, cost: Cost) -> None:
    """Counts an action, and warns if there was no room for it."""
    if cost == "free" or not (scene.fight and scene.fight.round and scene.slot(creature)):
        return
    if cost != "minor":
        mastery.disturb(scene, creature)
    turn = turn_of(scene, creature)
    if turn.readied:
        turn.readied = False
        return
    points = creature.pools.get("ap")
    if ended := turn.ended:
        scene.say(f"⚠️ {creature} should take only free actions now: the {ended} action ended the turn.")
    elif points and points.value < 1:
        scene.say(creature.secret(f"⚠️ {creature} has no action points left, and should take only free actions."))
    elif points and cost == "exclusive" and points.value < (points.maximum or 0):
        scene.say(f"⚠️ {creature} has acted already, and an exclusive action needs the whole turn.")
    elif cost == "major" and _out_of_majors(scene, creature):
        scene.say(creature.secret(f"⚠️ {creature} has taken as many major actions as their rank allows."))
    if points:
        points.value = 0 if cost == "exclusive" else max(0, points.value - 1)
    if cost != "minor":
        turn.ended = cost
    if cost == "major":
        turn.majors += 1
        if has_turn(scene, creature) and not (_out_of_majors(scene, creature) or _cannot_press_on(scene, creature)):
            scene.offer("press on", creature, "", "Press on")


def _out_of_majors(scene: Scene, creature: Creature) -> bool:
    return turn_of(scene, creature).majors >= max(1, scene.number(creature, "rank"))


def left(scene: Scene, creature: Creature) -> str:
    """The end of a line about an action."""
    points, when = creature.pools.get("ap"), "" if has_turn(scene, creature) else " next turn"
    if turn_of(scene, creature).ended:
        return " · the turn is over" if not when else " · the next turn is used up"
    return creature.secret(f" · {points} AP{when}") if points else ""


def press_on(scene: Scene, creature: Creature) -> None:
    if reason := _cannot_press_on(scene, creature):
        raise Refusal(reason)
    points = mastery.pay(scene, creature)
    turn_of(scene, creature).ended = ""
    limit = ", with minor actions only" if _out_of_majors(scene, creature) else ""
    facts = creature.secret(f"{limit} · {points} MP") + left(scene, creature)
    scene.say(f"{creature} spends a mastery point to press on{facts}")


def _cannot_press_on(scene: Scene, creature: Creature) -> str:
    rank, points = scene.number(creature, "rank", 1), creature.pools.get("ap")
    if rank < 2:
        return f"Pressing on takes rank 2, and {creature} is rank {rank}. `/init next` ends the turn."
    if turn_of(scene, creature).ended != "major":
        return f"{creature} has no major action to press on from. Attack first, or use `/do move:major`."
    if points and points.value < 1:
        return f"{creature} has no action points left to press on with. `/init next` ends the turn."
    return mastery.lack(scene, creature)


def refill(scene: Scene, creature: Creature) -> None:
    turn = turn_of(scene, creature)
    turn.ended, turn.majors, turn.readied, turn.moving = "", 0, False, ""
    if (points := creature.pools.get("ap")) and points.maximum is not None:
        points.value = points.maximum
