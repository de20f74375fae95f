"""What has happened in a channel, as one member may read it."""

from collections.abc import Sequence

from bot.app import secrecy
from bot.app.context import CommandContext
from bot.app.rolling import kept_roll
from bot.app.timeline import acts_of
from bot.errors import Refusal
from bot.store import history, housekeeping
from bot.store.models import CommandRun, LogEntry


async def _acts(context: CommandContext, *, of_fight: bool) -> list[CommandRun]:
    database, caller = context.records.database, context.caller
    if of_fight:
        return acts_of(await history.of_last_fight(database, caller, housekeeping.KEPT_STEPS))
    return acts_of(await history.newest(database, caller, 200))


def _told(context: CommandContext, acts: Sequence[CommandRun]) -> list[str]:
    lines: list[str] = []
    for act in acts:
        result = secrecy.in_private(context, act) or secrecy.in_public(context, act)
        lines += [line for line in result if not line.startswith("-# ")]
        lines += [f"**Round {act.reached}**"] if act.reached > act.round else []
        read = secrecy.for_gm if secrecy.is_gm_of(context, act) else secrecy.for_everyone
        lines += read(context, [f"▶️ **{act.passed_to}**"] if act.passed_to else [])
    return lines


async def log(context: CommandContext, *, whole_fight: bool = False) -> list[str]:
    """Of the fight that is going on; outside one, the channel's latest changes, or else all of its last fight."""
    return _told(context, await _acts(context, of_fight=whole_fight or context.fight is not None))


async def recap(context: CommandContext) -> list[str]:
    """From the end of the caller's last turn."""
    context.scene.require_fight()
    acts, combatants = await _acts(context, of_fight=True), context.scene.combatants
    own = {creature.id for creature in combatants if context.rights.plays(creature)}
    end = len(acts)
    while end and own.intersection(acts[end - 1].acting) and own.intersection(c.id for c in context.scene.acting):
        end -= 1
    start = max((index for index in range(end) if own.intersection(acts[index].acting)), default=0)
    return _told(context, acts[start:])


async def details(context: CommandContext, entry_id: int) -> list[str]:
    """All of one result that the caller may read."""
    step = await history.by_id(context.records.database, context.caller, entry_id)
    entry: LogEntry = step or await kept_roll(context, entry_id)
    if lines := secrecy.in_private(context, entry):
        return lines
    raise Refusal(f"That roll is secret: only {'GMs' if entry.audience == 'blind' else 'its roller and GMs'} see it.")
