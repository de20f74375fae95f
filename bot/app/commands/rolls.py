"""Pressing Roll on a card."""

from dataclasses import dataclass

from bot.app import timeline
from bot.app.command import Command
from bot.app.telling import Told
from bot.app.work import Work
from bot.combat.creature import Creature
from bot.errors import Refusal
from bot.store import stash, steps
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
        same_fight = card.turn.partition(":")[0] == seat.turn.partition(":")[0]
        if not (card.turn == seat.turn if card.act.command in timeline.PASSING else same_fight):
            raise Refusal("That card is from a turn or a fight that is over, so nothing changed.")
        if not await steps.stands(work.database, self.card):
            raise Refusal("That card has been undone, so nothing changed.")
        if creature := await seat.records.fetch(self.creature, Creature) if self.creature else None:
            seat.need_control(creature)
        else:
            seat.need_gm("roll for the rest")
        card.rolled.append(self.creature)
        card.done = not self.creature
        try:
            told = await work.play(card.act, command, card)
        except Refusal as refusal:  # it is worded for whoever gave the command
            cause = f" {refusal}" if seat.is_gm else ""
            raise Refusal(f"Things have changed, and that card can no longer be rolled.{cause}") from refusal
        told.private, told.from_card = [], True
        return told
