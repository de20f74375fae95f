"""Hero points: the reroll, and a new session. Heroic recovery is in `dying.py`."""

from dataclasses import dataclass
from typing import Self

from bot.combat import advice
from bot.combat.check import Result
from bot.combat.creature import Creature
from bot.combat.named_dice import Spend
from bot.combat.reaction import Reaction
from bot.combat.scene import Scene
from bot.combat.system import MoveUse
from bot.errors import Refusal
from bot.systems.pf2e.events import HeroPointSpent, SessionBegan
from bot.systems.pf2e.sheets import HERO_POINTS

REROLL = "hero point"


def points(creature: Creature) -> int:
    pool = creature.pools.get(HERO_POINTS)
    return pool.value if pool else 0


@dataclass(kw_only=True)
class HeroPoint(Reaction):
    """Its value tells `/do` which roll is meant."""

    move, by_value = REROLL, False

    scene: Scene
    result: Result

    @classmethod
    def on(cls, scene: Scene, result: Result) -> Self:
        check = result.check
        which = ("recovery" if check.traits else "flat") if check.kind == "throw" else check.stat or check.kind
        return cls(check.actor, check.name, which, scene=scene, result=result)

    def obstacle(self, taken: int) -> str:
        check = self.result.check
        if taken:
            return "That check has had its hero point: the second result stands."
        if not points(check.actor):
            return f"{check.actor} has no hero points. {advice.set_pool(check.actor, HERO_POINTS, '+1')} awards one."
        if "fortune" in check.traits or check.rerolled:
            return "That check already had a fortune effect, and a hero point would be a second."
        return ""

    def take(self, spend: Spend) -> None:
        hero = self.creature
        hero.pools[HERO_POINTS].value -= 1
        self.scene.emit(HeroPointSpent(hero.who, points(hero), self.result.natural or 0))
        self.result.check.rerolled = True


def new_session(scene: Scene, move: MoveUse) -> None:
    heroes = [c for c in move.targets or scene.party or filter(None, [move.by]) if c.character]
    if not heroes:
        raise Refusal("There is no party here yet. Name the characters in `target`, or use `/party add`.")
    for hero in heroes:
        hero.pools[HERO_POINTS] = scene.sheets.counters[HERO_POINTS].copy_with()
    scene.emit(SessionBegan([hero.who for hero in heroes]))
