"""What it costs to go from region to region, and the opportunity attacks that it provokes."""

import re
from collections.abc import Sequence
from typing import Literal

from bot.combat.action_use import Use
from bot.combat.creature import Creature
from bot.combat.events.regions import RegionEntered
from bot.combat.reaction import Reaction
from bot.combat.rules import opportunity
from bot.combat.rules.region_board import RegionBoard
from bot.combat.whereabouts import MoveChoice
from bot.names import fold
from bot.systems.die_rank import action_points
from bot.systems.die_rank.events import Cost, Provoked, Travel, Travelled, WhereTo
from bot.systems.die_rank.state import turn_of

# What each costs, and the condition that it brings.
_TRAVELS: dict[Travel, tuple[Cost, str]] = {
    "run": ("minor", "running"),
    "withdraw": ("major", ""),
    "swim": ("exclusive", "swimming"),
    "climb": ("exclusive", "climbing"),
}
_RUN = 2  # regions
_WITHIN = re.compile(r"within (\d+)")


class DieRankBoard(RegionBoard):
    manners = (*_TRAVELS, *RegionBoard.manners)
    all_may_strike = True

    def is_near(self, one: Creature, other: Creature, how: str) -> bool | None:
        """A distance with no unit is in regions."""
        if (within := _WITHIN.fullmatch(how)) and (apart := self.regions_apart(one, other)) is not None:
            return apart <= int(within[1]) and (self.is_seen(other) or not one.is_players)
        return super().is_near(one, other, how)

    def range_in_regions(self, use: Use) -> int | None:
        reach = use.ability.range
        if reach and reach.kind == "ranged" and reach.distance and not reach.distance.unit:
            return reach.long or reach.distance.length
        return None

    # Moving

    def walk(self, mover: Creature, region: str, how: str) -> None:
        if travel := next((each for each in _TRAVELS if each == how), None):
            self.travel(action_points.fighter(self.scene, mover), travel, region)
        elif turn_of(self.scene, mover).moving:
            if self._finish_travel(mover, region):
                self.scene.emit(RegionEntered(mover.who, region))
        else:
            super().walk(mover, region, how)

    def cross(self, mover: Creature, region: str, how: str) -> bool:
        """A plain move is a minor action on its own turn. The others have been paid for."""
        if not how and action_points.has_turn(self.scene, mover):
            action_points.take(self.scene, mover, "minor")
        if not super().cross(mover, region, "step" if how == "withdraw" else how):
            return False
        status = mover.status
        if how == "run":
            self._provoke(mover, "entering")
        return mover.status == status

    def leave_region(self, mover: Creature) -> None:
        self._provoke(mover, "leaving")

    def _provoke(self, mover: Creature, how: Literal["leaving", "entering"]) -> None:
        if foes := self.foes_in(self.region(mover), mover):
            self.scene.emit(Provoked(mover.who, [foe.who for foe in foes], self.region(mover), how))
        opportunity.provoke(self.scene, mover, foes, moving=how == "leaving")

    def travel(self, mover: Creature, how: Travel, region: str) -> None:
        """Pays for it. With no region it asks for one, and the next change of region is paid for."""
        scene, (cost, condition) = self.scene, _TRAVELS[how]
        action_points.take(scene, mover, cost)
        turn_of(scene, mover).moving = "run" if condition else "withdraw"
        region = region or self._ask_where(mover, _RUN if how == "run" else 1)
        scene.emit(Travelled(mover.who, how, region, action_points.left(scene, mover)))
        if condition:
            scene.conditions.inflict(mover, f"{condition} (start of next turn)", mover)
        if not region:
            scene.emit(WhereTo(mover.who))
        elif fold(region) != fold(self.region(mover)):
            self._finish_travel(mover, region)

    def _ask_where(self, mover: Creature, pace: int) -> str:
        scene = self.scene
        known = [other for other in scene.combatants if self.is_seen(other) or not mover.is_players]
        key = scene.dice.unique(f"where to/{mover.id}")
        choices = [Reaction(mover, key, name) for name in self.within(mover, known, range(1, pace + 1))]
        return chosen.value if (chosen := scene.reactions.choose(choices)) else ""

    def _finish_travel(self, mover: Creature, region: str) -> bool:
        """What lies beyond its pace takes plain moves. False if it fell on the way."""
        turn = turn_of(self.scene, mover)
        how, turn.moving = turn.moving, ""
        pace = _RUN if how == "run" and mover.effect("running") else 1
        steps = enumerate(self.way_for(mover, region, pace))
        return all(self.cross(mover, step, how if number < pace else "") for number, step in steps)

    def put(self, creature: Creature, old: str, new: str) -> None:
        """After `/init zone`, which goes straight there. Being put in a first region is free."""
        if fold(old) == fold(new):
            return
        slot, turn = self.scene.order.slot(creature), turn_of(self.scene, creature)
        how, turn.moving = turn.moving, ""
        if old or how:
            slot.zone = old
            self.cross(creature, new, how)

    def move_choices(self, mover: Creature, known: Sequence[Creature]) -> list[MoveChoice]:
        choices = super().move_choices(mover, known)
        if not self.scene.require_fight().round or turn_of(self.scene, mover).moving:
            return choices
        pressed = any(foe is other for foe in self.foes_in(self.region(mover), mover) for other in known)
        withdrawals = [MoveChoice(f"Withdraw to {each.to}", each.to, "withdraw") for each in choices if pressed]
        runs = [MoveChoice(f"Run to {name}", name, "run") for name in self.within(mover, known, [_RUN])]
        return [*choices, *withdrawals, *runs]
