"""Passing the turn, and places in the order."""

from dataclasses import dataclass

from bot.app import finding
from bot.app.command import Command
from bot.app.seat import Seat
from bot.combat.creature import Creature
from bot.combat.phrases.text import whole
from bot.errors import Refusal
from bot.markup import clip, escape, listing
from bot.names import fold, tidy


@dataclass(frozen=True)
class Next(Command):
    to: str = ""

    async def run(self, seat: Seat) -> None:
        scene, fight = seat.scene, seat.scene.need_fight()
        if self.to:
            seat.need_gm("skip ahead")
            named = await finding.targets(seat, self.to, fallen=True)
            return scene.order.next_to(next((creature for creature in named if creature.in_play), named[0]))
        own = [creature for creature in scene.acting if seat.plays(creature)]
        if not own and not seat.is_gm:
            up = listing(str(creature) for creature in scene.acting if seat.sees(creature))
            raise Refusal(
                f"It is the turn of {up or 'the GM'}, and you can only end your own."
                if fight.round
                else f"The fight's GM, <@{fight.gm}>, starts the first round."
            )
        # In a block each ends their own turn; a turn that is only shared ends for all.
        return scene.order.next(own if fight.blocks else ())


async def _whose_turn(seat: Seat, by: str) -> Creature:
    seat.scene.need_fight()
    if seat.is_gm and not by and seat.scene.acting:
        return next(filter(seat.plays, seat.scene.acting), seat.scene.acting[0])
    return await finding.need_actor(seat, by)


@dataclass(frozen=True)
class Delay(Command):
    by: str = ""

    async def run(self, seat: Seat) -> None:
        scene, creature = seat.scene, await _whose_turn(seat, self.by)
        leader = scene.creatures.get(scene.order.place(creature).shares)
        scene.order.delay(
            leader if leader and seat.plays(leader) and scene.is_turn_of(leader) and not self.by else creature
        )


@dataclass(frozen=True)
class Ready(Command):
    trigger: str
    by: str = ""

    async def run(self, seat: Seat) -> None:
        creature = await _whose_turn(seat, self.by)
        seat.discreet |= not creature.character
        seat.scene.order.ready(creature, clip(" ".join(self.trigger.split()), 100) or "ready")


@dataclass(frozen=True)
class Resume(Command):
    target: str = ""

    async def run(self, seat: Seat) -> None:
        scene = seat.scene
        waiting = {place.id: place for place in scene.need_fight().order if place.delayed or place.ready}
        own = [c for c in scene.combatants if c.id in waiting and waiting[c.id].shares not in waiting and seat.plays(c)]
        creature = own[0] if len(own) == 1 and not self.target else await finding.need_actor(seat, self.target)
        scene.order.resume(creature)


@dataclass(frozen=True)
class Move(Command):
    target: str
    at: int

    async def run(self, seat: Seat) -> None:
        seat.scene.need_fight()
        seat.need_gm("change the order")
        for creature in await finding.targets(seat, self.target, fallen=True):
            seat.scene.order.move(creature, whole(str(self.at)))
            seat.scene.say(f"{creature} moves to **{self.at}**.")


@dataclass(frozen=True)
class Zone(Command):
    target: str
    zone: str

    async def run(self, seat: Seat) -> None:
        scene = seat.scene
        scene.need_fight()
        moving = await finding.targets(seat, self.target)
        seat.need_control(*moving)
        known = {fold(place.zone): place.zone for place in scene.order.fight.order} | {"none": ""}
        zone = known.get(fold(self.zone), tidy(self.zone, "zone"))
        for creature in moving:
            place = scene.order.place(creature)
            old, place.zone = place.zone, zone
            scene.say(f"{creature} is in {escape(zone) or 'no zone'}.")
            scene.turns.change_zone(creature, old, zone)
