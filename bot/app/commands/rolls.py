"""Pressing Roll on a card."""

from bot.app import timeline
from bot.app.results import CommandResult
from bot.app.unit_of_work import UnitOfWork, WorkCommand
from bot.combat.creature import Creature
from bot.errors import Refusal
from bot.store import history, stash
from bot.store.models import PendingRoll


class RollOnCard(WorkCommand):
    card: int
    creature: str = ""  # empty for all the rest

    async def perform(self, work: UnitOfWork) -> CommandResult:
        context = await work.look()
        card = await stash.get(work.database, self.card, context.caller.server, PendingRoll)
        command = timeline.command_of(card.run) if card else None
        if not card or not command or card.done or self.creature in card.rolled:
            raise Refusal("That has been rolled already, so nothing changed.")
        same_fight = card.turn.partition(":")[0] == context.turn.partition(":")[0]
        if not (card.turn == context.turn if command.passes_turn else same_fight):
            raise Refusal("That card is from a turn or a fight that is over, so nothing changed.")
        if not await history.stands(work.database, self.card):
            raise Refusal("That card has been undone, so nothing changed.")
        if creature := await context.records.fetch(self.creature, Creature) if self.creature else None:
            context.rights.require_control(creature)
        else:
            context.rights.require_gm("roll for the rest")
        card.rolled.append(self.creature)
        card.done = not self.creature
        try:
            result = await work.play(card.run, command, card)
        except Refusal as refusal:  # it is worded for whoever gave the command
            cause = f" {refusal}" if context.rights.is_gm else ""
            raise Refusal(f"Things have changed, and that card can no longer be rolled.{cause}") from refusal
        result.private, result.from_card = [], True
        return result
