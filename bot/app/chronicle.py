"""What has happened in a channel, as one member may read it."""

from collections.abc import Sequence

from bot.app import secrecy
from bot.app.context import CommandContext
from bot.app.rolling import kept_roll
from bot.app.timeline import runs_of
from bot.errors import Refusal
from bot.store import history, housekeeping
from bot.store.models import CommandRun, LogEntry


async def _runs(context: CommandContext, *, of_fight: bool) -> list[CommandRun]:
    database, caller = context.records.database, context.caller
    if of_fight:
        return runs_of(await history.of_last_fight(database, caller, housekeeping.KEPT_STEPS))
    return runs_of(await history.newest(database, caller, 200))


def _told(context: CommandContext, runs: Sequence[CommandRun]) -> list[str]:
    lines: list[str] = []
    for run in runs:
        result = secrecy.in_private(context, run) or secrecy.in_public(context, run)
        lines += [line for line in result if not line.startswith("-# ")]
        lines += [f"**Round {run.reached}**"] if run.reached > run.round else []
        read = secrecy.for_gm if secrecy.is_gm_of(context, run) else secrecy.for_everyone
        lines += read(context, [f"▶️ **{run.passed_to}**"] if run.passed_to else [])
    return lines


async def log(context: CommandContext, *, whole_fight: bool = False) -> list[str]:
    """Of the fight that is going on; outside one, the channel's latest changes, or else all of its last fight."""
    return _told(context, await _runs(context, of_fight=whole_fight or context.fight is not None))


async def recap(context: CommandContext) -> list[str]:
    """From the end of the caller's last turn."""
    context.scene.require_fight()
    runs, combatants = await _runs(context, of_fight=True), context.scene.combatants
    own = {creature.id for creature in combatants if context.rights.plays(creature)}
    end = len(runs)
    while end and own.intersection(runs[end - 1].acting) and own.intersection(c.id for c in context.scene.acting):
        end -= 1
    start = max((index for index in range(end) if own.intersection(runs[index].acting)), default=0)
    return _told(context, runs[start:])


async def details(context: CommandContext, entry_id: int) -> list[str]:
    """All of one result that the caller may read."""
    stored = await history.by_id(context.records.database, context.caller, entry_id)
    entry: LogEntry = stored or await kept_roll(context, entry_id)
    if lines := secrecy.in_private(context, entry):
        return lines
    raise Refusal(f"That roll is secret: only {'GMs' if entry.audience == 'blind' else 'its roller and GMs'} see it.")
