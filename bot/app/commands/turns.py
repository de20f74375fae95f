"""Passing the turn, and places in the order."""

from bot.app import finding
from bot.app.command import Command
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.events.fight import InitiativeMoved, ZoneEntered
from bot.combat.phrases.text import whole
from bot.combat.regions import NONE, Regions
from bot.errors import Refusal
from bot.markup import clip, listing
from bot.names import fold, tidy


class Next(Command, stored_as="Next"):
    passes_turn = runs_the_fight = True
    to: str = ""

    async def run(self, context: CommandContext) -> None:
        scene, fight = context.scene, context.scene.require_fight()
        if self.to:
            context.rights.require_gm("skip ahead")
            named = await finding.targets(context, self.to, fallen=True)
            return scene.order.next_to(next((creature for creature in named if creature.in_play), named[0]))
        own = [creature for creature in scene.acting if context.rights.plays(creature)]
        if not own and not context.rights.is_gm:
            up = listing(str(creature) for creature in scene.acting if context.rights.sees(creature))
            raise Refusal(
                f"It is the turn of {up or 'the GM'}, and you can only end your own."
                if fight.round
                else f"The fight's GM, <@{fight.gm}>, starts the first round."
            )
        # In a block each ends their own turn; a turn that is only shared ends for all.
        return scene.order.next(own if fight.blocks else ())


async def _whose_turn(context: CommandContext, by: str) -> Creature:
    context.scene.require_fight()
    if context.rights.is_gm and not by and context.scene.acting:
        return next(filter(context.rights.plays, context.scene.acting), context.scene.acting[0])
    return await finding.require_actor(context, by)


class Delay(Command, stored_as="Delay"):
    passes_turn = runs_the_fight = True
    by: str = ""

    async def run(self, context: CommandContext) -> None:
        scene, creature = context.scene, await _whose_turn(context, self.by)
        leader = scene.creatures.get(scene.order.slot(creature).shares)
        scene.order.delay(
            leader if leader and context.rights.plays(leader) and scene.is_turn_of(leader) and not self.by else creature
        )


class Ready(Command, stored_as="Ready"):
    trigger: str
    by: str = ""

    async def run(self, context: CommandContext) -> None:
        creature = await _whose_turn(context, self.by)
        context.reply.privately |= not creature.character
        context.scene.order.ready(creature, clip(" ".join(self.trigger.split()), 100) or "ready")


class Resume(Command, stored_as="Resume"):
    runs_the_fight = True
    target: str = ""

    async def run(self, context: CommandContext) -> None:
        scene = context.scene
        waiting = {slot.id: slot for slot in scene.require_fight().order if slot.delayed or slot.ready}
        own = [
            c
            for c in scene.combatants
            if c.id in waiting and waiting[c.id].shares not in waiting and context.rights.plays(c)
        ]
        creature = own[0] if len(own) == 1 and not self.target else await finding.require_actor(context, self.target)
        scene.order.resume(creature)


class Move(Command, stored_as="Move"):
    target: str
    at: int

    async def run(self, context: CommandContext) -> None:
        context.scene.require_fight()
        context.rights.require_gm("change the order")
        for creature in await finding.targets(context, self.target, fallen=True):
            context.scene.order.move(creature, whole(str(self.at)))
            context.scene.emit(InitiativeMoved(creature.who, self.at))


class Zone(Command, stored_as="Zone"):
    target: str
    zone: str

    async def run(self, context: CommandContext) -> None:
        scene, fight = context.scene, context.scene.require_fight()
        moving = await finding.targets(context, self.target)
        context.rights.require_control(*moving)
        zone = "" if fold(self.zone) == NONE else Regions(fight).named(tidy(self.zone, "zone"))
        for creature in moving:
            slot = scene.order.slot(creature)
            old, slot.zone = slot.zone, zone
            scene.emit(ZoneEntered(creature.who, zone))
            scene.turns.change_zone(creature, old, zone)
