"""Hero points: the reroll, and a new session. Heroic recovery is in `dying.py`."""

from bot.combat import advice
from bot.combat.check import Check
from bot.combat.creature import Creature
from bot.combat.scene import Scene
from bot.combat.system import MoveUse
from bot.errors import Refusal
from bot.systems.pf2e.events import HeroPointSpent, SessionBegan
from bot.systems.pf2e.sheets import HERO_POINTS

REROLL = "hero point"


def points(creature: Creature) -> int:
    pool = creature.pools.get(HERO_POINTS)
    return pool.value if pool else 0


def pay_for_reroll(scene: Scene, check: Check, first: int) -> None:
    hero = check.actor
    if reason := _obstacle(check):
        raise Refusal(reason)
    hero.pools[HERO_POINTS].value -= 1
    scene.emit(HeroPointSpent(hero.who, points(hero), first))


def offer_reroll(scene: Scene, check: Check) -> None:
    if HERO_POINTS in check.actor.pools:
        spent = scene.spent and scene.spends(check.name, REROLL)
        closed = "That check has had its hero point: the second result stands." if spent else _obstacle(check)
        which = ("recovery" if check.traits else "flat") if check.kind == "throw" else check.stat or check.kind
        scene.offer(REROLL, check.actor, check.name, value=which, closed=closed)


def _obstacle(check: Check) -> str:
    if not points(check.actor):
        return f"{check.actor} has no hero points. {advice.set_pool(check.actor, HERO_POINTS, '+1')} awards one."
    if "fortune" in check.traits:
        return "That check already had a fortune effect, and a hero point would be a second."
    return ""


def new_session(scene: Scene, move: MoveUse) -> None:
    heroes = [c for c in move.targets or scene.party or filter(None, [move.by]) if c.character]
    if not heroes:
        raise Refusal("There is no party here yet. Name the characters in `target`, or use `/party add`.")
    for hero in heroes:
        hero.pools[HERO_POINTS] = scene.sheets.counters[HERO_POINTS].copy_with()
    scene.emit(SessionBegan([hero.who for hero in heroes]))
