"""Undo, redo, and going back a turn."""

from collections.abc import Iterable

from bot.app import other_fights, timeline
from bot.app.commands.sheets import require_out_of_fights
from bot.app.context import CommandContext
from bot.app.results import CommandResult
from bot.app.unit_of_work import UnitOfWork, WorkCommand
from bot.combat.creature import Creature
from bot.combat.events.history import TurnTakenBack, Undone
from bot.combat.events.positions import AreaAimed, MoveStopped
from bot.errors import Refusal
from bot.markup import code, escape
from bot.names import fold
from bot.store import history
from bot.store.models import CommandRun, Encounter, HistoryEntry, LogEntry
from bot.store.records import Records, kind_of


def _may_have_found(entry: LogEntry) -> bool:
    """What may have found something unseen is no more a player's to take back than a roll is."""
    return any(isinstance(e, AreaAimed) or (isinstance(e, MoveStopped) and not e.seen) for e in entry.events)


def _require_right(context: CommandContext, entry: HistoryEntry, verb: str) -> None:
    own = entry.caller.user == context.caller.user
    if context.rights.server_gm or (context.rights.is_gm_of(entry) and (own or not entry.setup)):
        return
    if not own:
        raise Refusal(f"The change to {verb} is by {escape(entry.caller.name)}. Only they or a GM can {verb} it.")
    if _may_have_found(entry):
        raise Refusal(f"That could have found something unseen, so only a GM can {verb} it.")
    if entry.rolled:
        raise Refusal(f"That change rolled dice, so only a GM can {verb} it. `/amend` adds a forgotten bonus.")


async def _require_right_to_sheets(context: CommandContext, changed: Iterable[str], *, as_gm: bool) -> None:
    keys = [key for key in changed if kind_of(key) == "sheet"]
    await context.records.load(keys)
    sheets = [sheet for key in keys if (sheet := context.records.get(key, Creature))]
    await (other_fights.require_gm_over if as_gm else other_fights.require_changeable)(context, sheets)


async def _require_free_names(records: Records, entry: HistoryEntry) -> None:
    for key in entry.changes if len(entry.changes) < 50 else ():
        if kind_of(key) in ("sheet", "monster", "encounter") and (
            back := records.get(key, Creature) or records.get(key, Encounter)
        ):
            alike = await records.starting(kind_of(key), back.name, 0 if kind_of(key) == "sheet" else back.owner)
            if sum(fold(found.name) == fold(back.name) for found in alike) > 1:
                raise Refusal(f"The name {code(back.name)} has been taken since. Rename or delete that one first.")


async def _travel(work: UnitOfWork, entry: HistoryEntry, *, undo: bool) -> CommandResult:
    _require_right(context := await work.look(), entry, "undo" if undo else "redo")
    for key, (before, after) in entry.changes.items():
        if kind_of(key) == "sheet" and not (before if undo else after):
            await require_out_of_fights(context, key)
    await _require_right_to_sheets(
        context, entry.changes, as_gm=entry.rolled or entry.caller.user != context.caller.user
    )
    await timeline.apply(work, entry.changes, backwards=undo)
    await _require_free_names(work.records, entry)
    history.mark(work.batch, entry, context.caller.user, undone=undo)
    about = {name: getattr(entry, name) for name in LogEntry.model_fields}
    undone = LogEntry(**about | {"events": [Undone(redone=not undo, children=entry.events)]})
    return work.finish(CommandResult(await work.look(), undone))


class Undo(WorkCommand):
    async def perform(self, work: UnitOfWork) -> CommandResult:
        for entry in await history.newest(work.database, work.request.caller, 1, changes=True):
            return await _travel(work, entry, undo=True)
        raise Refusal("There is nothing to undo in this channel.")


class Redo(WorkCommand):
    async def perform(self, work: UnitOfWork) -> CommandResult:
        if found := await history.next_to_redo(work.database, work.request.caller):
            entry, by_a_gm = found
            if by_a_gm and not (await work.look()).rights.is_gm_of(entry):
                raise Refusal("A GM undid that, so only a GM can redo it.")
            return await _travel(work, entry, undo=False)
        raise Refusal("There is nothing to redo: it only follows an `/undo`.")


def _kept(run: CommandRun) -> CommandRun | None:
    """Sheets and monsters that were edited meanwhile stay edited, and a player who went away stays away."""
    if not run.setup and "settings" in run.changes:
        return run.copy_with(command="", options={}, turn_began=None, changes={"settings": run.changes["settings"]})
    return run if run.setup else None


class Previous(WorkCommand):
    async def perform(self, work: UnitOfWork) -> CommandResult:
        context = await work.look()
        fight = context.scene.require_fight()
        context.rights.require_gm("go back a turn")
        runs = await timeline.recent(work)
        passes = [i for i, run in enumerate(runs) if run.fight == fight.id and timeline.passes_turn(run)]
        if not passes:
            raise Refusal("No turn has been passed yet, or it is too far back. `/undo` takes back one change.")
        since = runs[passes[-1]]
        await _require_right_to_sheets(
            context, {key for run in runs[passes[-1] :] if not run.setup for key in run.changes}, as_gm=True
        )
        kept = await timeline.rewrite(work, runs, since, list(filter(None, map(_kept, runs[passes[-1] :]))))
        entry = timeline.entry_for(work, since, kept, [TurnTakenBack()])
        return work.record(entry, await work.look())
