"""Mastery points: spending them on a roll, and getting them back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from bot.combat import advice
from bot.combat.creature import Creature, Pool
from bot.combat.named_dice import Spend
from bot.combat.reaction import Reaction
from bot.combat.scene import Scene
from bot.errors import Refusal
from bot.markup import plural
from bot.systems.die_rank.events import MasteryRecovered, Prospect
from bot.systems.die_rank.rolled_die import RolledDie
from bot.systems.die_rank.sheets import DieRankSheets
from bot.systems.die_rank.state import turn_of

MOVE = "mastery point"

Worth = Callable[[int], int]
"""How good a natural roll is for its roller. Rolls with the same outcome are worth the same."""


def pool(scene: Scene, creature: Creature) -> Pool | None:
    own = scene.sheets.pools(creature).get("mp")
    if creature.character or not scene.fight or (own and own.value):
        return own
    # A monster that is rolling initiative has no place yet, but may draw on those that have.
    return scene.fight.pools.get(f"{scene.side(creature)} mp", own)


def lack(scene: Scene, creature: Creature) -> str:
    """Why the creature has no point to spend, if it has none."""
    points = pool(scene, creature)
    if points is None:
        return f"{creature} has no mastery points. {advice.set_stats(creature, 'mp 3')} gives three."
    back = "One returns after a quiet turn" if scene.fight else f"{advice.rest('breather', creature)} brings them back"
    return "" if points.value > 0 else f"{creature} has no mastery points left. {back}."


def pay(scene: Scene, creature: Creature) -> Pool:
    points = pool(scene, creature)
    if points is None or points.value < 1:
        raise Refusal(lack(scene, creature))
    points.value -= 1
    disturb(scene, creature)
    return points


# On a roll


@dataclass(kw_only=True)
class MasteryPoint(Reaction):
    """One more die for one side. Its value names the other side, to tell apart the rolls of one command."""

    move, by_value = MOVE, False

    scene: Scene
    side: RolledDie
    worth: Worth
    bought: Counter[str]  # dice, by the name of the side

    def obstacle(self, taken: int) -> str:
        roller = self.creature
        if self.side.unhurried:
            return f"{roller} took the maximum, so a mastery point cannot improve that roll."
        if taken >= (rank := self.scene.number(roller, "rank", 1)):
            return f"{roller} is rank {rank}, and so can spend {plural(rank, MOVE)} on one roll and no more."
        return lack(self.scene, roller)

    def label(self) -> Prospect:
        now, prospects = self.worth(self.side.natural), list(map(self.worth, self.side.prospects()))
        changed, worse = len(prospects) - prospects.count(now), sum(each < now for each in prospects)
        several = self.scene.has_offered(MOVE, self.creature)
        return Prospect(self.creature.who, len(prospects), changed, worse, self.value if several else "")

    def take(self, spend: Spend) -> None:
        pay(self.scene, self.creature)
        self.bought[self.roll] += 1


# Recovery


def _calm_sharers(scene: Scene, monster: Creature) -> dict[str, Creature]:
    return cast(DieRankSheets, scene.sheets).maybe_calm(scene.side(monster))


def _disturb_sharers(scene: Scene, creature: Creature) -> None:
    """Everyone who draws on the creature's points."""
    if not creature.character:
        calm = _calm_sharers(scene, creature)
        while calm:
            turn_of(scene, calm.popitem()[1]).disturbed = True


def disturb(scene: Scene, creature: Creature) -> None:
    """A spend, a major action or harm: no point returns as the next turn ends, for anyone who shares the pool."""
    if scene.fight:
        turn_of(scene, creature).disturbed = True
        _disturb_sharers(scene, creature)


def join(scene: Scene, monster: Creature) -> None:
    """What a monster has spent of its own points comes out of the shared ones."""
    own, shared = monster.pools.get("mp"), pool(scene, monster)
    if own and shared and own is not shared and own.maximum:
        shared.value = max(0, shared.value - (own.maximum - own.value))
        own.value = own.maximum
    side = cast(DieRankSheets, scene.sheets).monsters(scene.side(monster))
    if any(turn_of(scene, other).disturbed for other in side if other is not monster):
        turn_of(scene, monster).disturbed = True


def recover(scene: Scene, creature: Creature) -> None:
    """As a turn ends."""
    turn, points = turn_of(scene, creature), pool(scene, creature)
    if not turn.disturbed and points and points.value < (points.maximum or 0):
        points.value += 1
        _disturb_sharers(scene, creature)  # one a round for the whole group
        scene.emit(MasteryRecovered(creature.who, points.copy_with()))
    turn.disturbed = False
    if not creature.character:
        _calm_sharers(scene, creature)[creature.id] = creature
