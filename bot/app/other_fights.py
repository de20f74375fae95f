"""A sheet is one for the whole server, so a fight has to be kept safe from what is done in other channels."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.events.history import ChangedElsewhere
from bot.combat.fight import ChannelState, Fight
from bot.errors import Refusal
from bot.store import history
from bot.store.models import CommandRun, HistoryEntry
from bot.store.records import kind_of
from bot.store.writer import Batch


class OtherFight(NamedTuple):
    channel: int
    fight: Fight


async def holding(context: CommandContext, sheet_id: str) -> list[OtherFight]:
    """The fights in other channels that the sheet is in."""
    records, found = context.records, []
    keys = await records.fights_linking_to(sheet_id, context.caller.channel)
    await records.load(keys)
    for key in keys:
        state = records.parse(key, records.text(key))
        if isinstance(state, ChannelState) and state.fight and state.fight.slot(sheet_id):
            found.append(OtherFight(int(key.partition("/")[2]), state.fight))
    return found


async def with_first_claim(context: CommandContext, sheet: Creature) -> OtherFight | None:
    """For a sheet that is in this fight too: an older one with another GM. One that its owner runs counts for least."""
    if not sheet.character:
        return None
    others, here = await holding(context, sheet.id), context.fight
    if here and here.slot(sheet.id):
        others = [
            other
            for other in others
            if other.fight.gm not in (here.gm, sheet.owner)
            and (here.gm == sheet.owner or int(other.fight.id, 16) < int(here.id, 16))
        ]
    return next(iter(others), None)


async def _in_the_way(context: CommandContext, creature: Creature) -> OtherFight | None:
    return None if context.rights.server_gm else await with_first_claim(context, creature)


async def require_changeable(context: CommandContext, creatures: Iterable[Creature]) -> None:
    for creature in creatures:
        if not context.rights.plays(creature) and (other := await _in_the_way(context, creature)):
            raise Refusal(
                f"{creature} is in the fight in <#{other.channel}>, so do that there. "
                f"From here only <@{creature.owner}> or the server's GMs can."
            )


async def require_gm_over(context: CommandContext, creatures: Iterable[Creature]) -> None:
    """For what the caller may only do as this fight's GM."""
    for creature in creatures:
        if other := await _in_the_way(context, creature):
            raise Refusal(
                f"{creature} is in the fight in <#{other.channel}>, and that takes a GM. "
                f"Ask <@{other.fight.gm}> to do it there."
            )


async def any_claimed(context: CommandContext, creatures: Iterable[Creature]) -> bool:
    return any([await _in_the_way(context, creature) for creature in creatures])


@asynccontextmanager
async def keeping_claimed(context: CommandContext, leaving: Iterable[Creature]) -> AsyncIterator[None]:
    """Around leaving a fight. One whose other fight goes on does not get back what the end of a fight gives."""
    kept = [(creature, creature.clone()) for creature in leaving if await with_first_claim(context, creature)]
    yield
    for creature, old in kept:
        creature.spent, creature.waits, creature.pools = old.spent, old.waits, old.pools
        creature.temp_hp, creature.state = old.temp_hp, old.state


async def note_changes(context: CommandContext, changed: Iterable[str], batch: Batch, entry_id: int) -> None:
    """Tells the log of each fight that holds one of these records. What was done here stays in this channel's log."""
    caller, notes = context.caller, dict[int, CommandRun]()
    for key in changed:
        for channel, fight in await holding(context, key) if kind_of(key) == "sheet" else ():
            if sheet := context.records.get(key, Creature):
                there = caller.copy_with(channel=channel, parent=0)
                note = CommandRun(id=-(entry_id ^ channel), caller=there, at=context.now, fight=fight.id, gm=fight.gm)
                health = context.scene_of(sheet).health.gauge(sheet)
                notes.setdefault(channel, note).events.append(ChangedElsewhere(health, caller.name, caller.channel))
    for note in notes.values():
        history.add_note(batch, HistoryEntry(id=note.id, caller=note.caller, at=note.at, fight=note.fight, runs=[note]))
