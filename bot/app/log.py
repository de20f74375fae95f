"""What has happened in a channel."""

from collections.abc import Sequence

from bot.app.commands.encounters import StartEncounter
from bot.app.commands.roster import Start
from bot.app.context import CommandContext
from bot.app.rolling import kept_roll
from bot.app.timeline import runs_of
from bot.store import history, housekeeping
from bot.store.models import CommandRun, LogEntry


async def _runs(context: CommandContext, *, of_fight: bool) -> list[CommandRun]:
    database, caller = context.records.database, context.caller
    if of_fight:
        return runs_of(await history.of_last_fight(database, caller, housekeeping.KEPT_STEPS))
    return runs_of(await history.newest(database, caller, 200))


async def latest(context: CommandContext, *, whole_fight: bool = False) -> list[CommandRun]:
    """Of the fight that is going on; outside one, the channel's latest changes, or else all of its last fight."""
    return await _runs(context, of_fight=whole_fight or context.fight is not None)


def begins_a_fight(runs: Sequence[CommandRun]) -> bool:
    """False for the log of a fight whose start has been pruned."""
    return bool(runs) and runs[0].command in (Start.stored_name, StartEncounter.stored_name) and not runs[0].round


async def recap(context: CommandContext) -> list[CommandRun]:
    """From the end of the caller's last turn."""
    context.scene.require_fight()
    runs, combatants = await _runs(context, of_fight=True), context.scene.combatants
    own = {creature.id for creature in combatants if context.rights.plays(creature)}
    end = len(runs)
    while end and own.intersection(runs[end - 1].acting) and own.intersection(c.id for c in context.scene.acting):
        end -= 1
    start = max((index for index in range(end) if own.intersection(runs[index].acting)), default=0)
    return runs[start:]


async def entry(context: CommandContext, entry_id: int) -> LogEntry:
    """One result, whether or not it is in the history."""
    return await history.by_id(context.records.database, context.caller, entry_id) or await kept_roll(context, entry_id)
