"""Creatures in regions. All who share one are in reach of each other."""

from collections.abc import Collection, Sequence

from bot.combat import advice
from bot.combat.action_use import Use
from bot.combat.creature import Creature
from bot.combat.events.regions import OutOfRegion, RegionEntered, RegionsApart
from bot.combat.regions import NONE, Regions
from bot.combat.rules import opportunity
from bot.combat.rules.board import Board
from bot.combat.whereabouts import MoveChoice, Movement
from bot.errors import Refusal
from bot.names import abbreviates, fold, matches, pick

_NOT_MELEE = ("ranged", "area", "close", "spell", "opportunity")
_AT_ONCE = ("forced", "teleport")  # by no way, at no cost and provoking nothing
_NO_WAY = 1_000  # regions: further than any range


class RegionBoard(Board):
    has_regions = True
    manners: Sequence[str] = _AT_ONCE

    # Where they are

    @property
    def regions(self) -> Regions:
        return Regions(self.scene.require_fight())

    def region(self, creature: Creature) -> str:
        return slot.zone if (slot := self.scene.slot(creature)) else ""

    def regions_apart(self, one: Creature, other: Creature) -> int | None:
        """0 in the same region. None unless both are in one."""
        if not ((here := self.region(one)) and (there := self.region(other))):
            return None
        return _NO_WAY if (way := self.regions.way(here, there)) is None else len(way)

    def foes_in(self, region: str, creature: Creature) -> list[Creature]:
        """Those that can act, hidden or not."""
        scene, side = self.scene, self.scene.side(creature)
        slots = scene.require_fight().order if region else []
        there = (scene.creatures[slot.id] for slot in slots if slot.side != side and fold(slot.zone) == fold(region))
        return [foe for foe in there if not scene.conditions.hindrance(foe)]

    def is_near(self, one: Creature, other: Creature, how: str) -> bool | None:
        if (apart := self.regions_apart(one, other)) is None or how.startswith("within"):
            return None
        if one.is_players and not self.is_seen(other):
            return False  # or a bonus would tell where it is
        if how in ("nearby", "far away"):
            return None if apart == 1 else (apart == 0) == (how == "nearby")
        return apart == 0

    # Moving

    def move(self, movement: Movement) -> None:
        mover, region = movement.mover, self._destination(movement)
        if fold(region) == fold(self.region(mover)):
            raise Refusal(f"{mover} is in that region already.")
        if movement.how in _AT_ONCE:
            self.scene.order.slot(mover).zone = region
            self.scene.emit(RegionEntered(mover.who, region, movement.how))
        else:
            self.walk(mover, region, movement.how)

    def _destination(self, movement: Movement) -> str:
        """A region's name wins over a creature's. With no links, part of a creature's name is a new region."""
        typed, regions = movement.to, self.regions
        if fold(typed) == NONE:
            raise Refusal("`none` is no region. `/init zone` takes a creature out of them all.")
        names, creatures = regions.names(c.id for c in movement.known), {c.name: c for c in movement.known}
        if fold(typed) in map(fold, names):
            return regions.named(typed)
        named = [name for name, c in creatures.items() if fold(typed) in (fold(name), fold(c.group))]
        if regions.linked and not (named or matches(typed, names)):
            named = matches(typed, creatures) or [name for name in creatures if abbreviates(typed, name)]
        if not named:
            return regions.named(typed)
        other = creatures[named[0]] if len(named) == 1 else pick(typed, creatures, "creature")
        if not self.region(other):
            place = advice.command(f"/init zone target:{other.name}")
            raise Refusal(f"{other} is in no region. Name one, or put them in one with {place}.")
        return self.region(other)

    def walk(self, mover: Creature, region: str, how: str) -> None:
        self.scene.actions.warn(mover)
        for step in self.way_for(mover, region):
            if not self.cross(mover, step, how):
                return
            self.scene.emit(RegionEntered(mover.who, step, how))

    def way_for(self, mover: Creature, region: str, pace: int = 1) -> list[str]:
        """The regions that it enters, with a warning if one move of `pace` regions does not get there."""
        start = self.region(mover)
        way = self.regions.way(start, region)
        if way is None or len(way) > pace:
            self.scene.emit(RegionsApart(mover.who, start, region, way[:-1] if way else []))
        return [region] if way is None else way

    def cross(self, mover: Creature, region: str, how: str) -> bool:
        """Into the next region. False if it fell before it could leave."""
        status = mover.status
        if how != "step" and self.region(mover):
            self.leave_region(mover)
        if mover.status == status:
            self.scene.order.slot(mover).zone = region
        return mover.status == status

    def leave_region(self, mover: Creature) -> None:
        opportunity.provoke(self.scene, mover, self.foes_in(self.region(mover), mover))

    def within(self, mover: Creature, known: Sequence[Creature], steps: Collection[int]) -> list[str]:
        """The regions that are so many steps away, those with a known foe in them first."""
        regions, here, side = self.regions, self.region(mover), self.scene.side
        held = {fold(self.region(other)) for other in known if other.in_play and side(other) != side(mover)}
        found = [name for name in regions.names(c.id for c in known) if len(regions.way(here, name) or ()) in steps]
        return sorted(found, key=lambda name: fold(name) not in held)

    def move_choices(self, mover: Creature, known: Sequence[Creature]) -> list[MoveChoice]:
        return [MoveChoice(f"To {name}", name) for name in self.within(mover, known, [1])]

    # Acting

    def begin(self, use: Use, actor: Creature) -> None:
        if self.scene.unread or use.ability.does or not self.region(actor):
            return
        melee, limit = self.needs_same_region(use), self.range_in_regions(use)
        for target in {target.id: target for target in use.targets}.values():
            apart = self.regions_apart(actor, target) or 0
            if (melee and apart) or (limit is not None and apart > limit):
                self.scene.emit(OutOfRegion(actor.who, target.who, "melee" if melee else "range"))

    def needs_same_region(self, use: Use) -> bool:
        attack = use.ability.attack
        return bool(attack and not attack.dc) and use.traits.isdisjoint(_NOT_MELEE)

    def range_in_regions(self, use: Use) -> int | None:
        """None if there is no limit, or it is not known."""
        return None
