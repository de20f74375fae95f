"""Pressing Roll on a card."""

from bot.app import timeline
from bot.app.results import CommandResult
from bot.app.unit_of_work import UnitOfWork, WorkCommand
from bot.combat.creature import Creature
from bot.errors import Refusal
from bot.store import history, stash
from bot.store.models import PendingRoll


class RollOnCard(WorkCommand):
    pending: int
    creature: str = ""  # empty for all the rest

    async def perform(self, work: UnitOfWork) -> CommandResult:
        context = await work.look()
        pending = await stash.get(work.database, self.pending, context.caller.server, PendingRoll)
        command = timeline.command_of(pending.run) if pending else None
        if not pending or not command or pending.done or self.creature in pending.rolled:
            raise Refusal("That has been rolled already, so nothing changed.")
        same_fight = pending.turn.partition(":")[0] == context.turn.partition(":")[0]
        if not (pending.turn == context.turn if command.passes_turn else same_fight):
            raise Refusal("That card is from a turn or a fight that is over, so nothing changed.")
        if not await history.stands(work.database, self.pending):
            raise Refusal("That card has been undone, so nothing changed.")
        if creature := await context.records.fetch(self.creature, Creature) if self.creature else None:
            context.rights.require_control(creature)
        else:
            context.rights.require_gm("roll for the rest")
        pending.rolled.append(self.creature)
        pending.done = not self.creature
        try:
            result = await work.play(pending.run, command, pending)
        except Refusal as refusal:  # it is worded for whoever gave the command
            cause = f" {refusal}" if context.rights.is_gm else ""
            raise Refusal(f"Things have changed, and that card can no longer be rolled.{cause}") from refusal
        result.from_card = True
        return result
