"""Pressing Roll on a card."""

from dataclasses import dataclass

from bot.app import timeline
from bot.app.command import Command
from bot.app.telling import Told
from bot.app.work import Work
from bot.combat.creature import Creature
from bot.errors import Refusal
from bot.store import stash
from bot.store.models import Card


@dataclass(frozen=True)
class RollOnCard(Command):
    card: int
    creature: str = ""  # empty for all the rest

    async def perform(self, work: Work) -> Told:
        seat = await work.look()
        card = await stash.get(work.database, self.card, seat.caller.server, Card)
        command = timeline.command_of(card.act) if card else None
        if not card or not command or card.done or self.creature in card.rolled:
            raise Refusal("That has been rolled already, so nothing changed.")
        if card.turn != seat.turn and not card.everything:
            raise Refusal("That card is from a turn that is over, so nothing changed.")
        if creature := await seat.records.fetch(self.creature, Creature) if self.creature else None:
            seat.need_control(creature)
        elif card.act.caller.user != seat.caller.user or not seat.is_gm:
            seat.need_gm("roll for the rest")
        card.rolled.append(self.creature)
        card.done = not self.creature
        told = await work.play(card.act, command, card)
        told.private, told.from_card = [], True  # the private lines were for whoever gave the command
        return told
