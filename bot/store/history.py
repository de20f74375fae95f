"""A channel's history."""

from pydantic import TypeAdapter, ValidationError

from bot.store.database import Batch, Database
from bot.store.errors import Unreadable
from bot.store.models import Caller, Changes, HistoryEntry
from bot.store.records import dump

_CHANGES = TypeAdapter(list[Changes])
_HERE = "FROM steps WHERE server = ? AND channel = ?"


def parse(data: str, changes: str | None = None) -> HistoryEntry:
    try:
        step = HistoryEntry.model_validate_json(data)
        if changes is not None:
            step.changes, *of_acts = _CHANGES.validate_json(changes)
            for act, own in zip(step.acts, of_acts if step.since else [step.changes], strict=True):
                act.changes = own
    except (ValidationError, ValueError) as error:
        raise Unreadable("step of this channel's history") from error
    if not step.since:
        step.lines = step.acts[0].lines
    return step


def add(batch: Batch, step: HistoryEntry) -> None:
    """A new step also ends the chance to redo."""
    caller = step.caller
    changes = [step.changes, *(act.changes for act in step.acts if step.since)]
    data = dump(step if step.since else step.model_copy(update={"lines": []}))
    batch.add(f"DELETE {_HERE} AND undone = 1", caller.server, caller.channel)
    batch.add(
        "INSERT INTO steps (id, server, channel, fight, at, data, changes) VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(step.id, caller.server, caller.channel, step.fight, step.at, data, _CHANGES.dump_json(changes).decode()),
    )


def mark(batch: Batch, step: HistoryEntry, *, undone: bool) -> None:
    batch.add("UPDATE steps SET undone = ? WHERE id = ?", undone, step.id)


async def newest(database: Database, caller: Caller, maximum: int, *, changes: bool = False) -> list[HistoryEntry]:
    """Those that are not undone, oldest first."""
    sql = f"SELECT data, {'changes' if changes else 'NULL'} {_HERE} AND undone = 0 ORDER BY seq DESC LIMIT ?"
    return [parse(*row) for row in reversed(await database.read(sql, caller.server, caller.channel, maximum))]


async def next_to_redo(database: Database, caller: Caller) -> HistoryEntry | None:
    sql = f"SELECT data, changes {_HERE} AND undone = 1 ORDER BY seq LIMIT 1"
    rows = await database.read(sql, caller.server, caller.channel)
    return parse(*rows[0]) if rows else None


async def of_last_fight(database: Database, caller: Caller, maximum: int) -> list[HistoryEntry]:
    """The steps of the present or latest fight, oldest first."""
    last = f"SELECT fight {_HERE} AND undone = 0 AND fight != '' ORDER BY seq DESC LIMIT 1"
    sql = f"SELECT data {_HERE} AND undone = 0 AND fight = ({last}) ORDER BY seq DESC LIMIT ?"
    rows = await database.read(sql, *(caller.server, caller.channel) * 2, maximum)
    return [parse(*row) for row in reversed(rows)]


async def stands(database: Database, step_id: int) -> bool:
    return bool(await database.read("SELECT 1 FROM steps WHERE id = ? AND undone = 0", step_id))


async def by_id(database: Database, caller: Caller, step_id: int) -> HistoryEntry | None:
    rows = await database.read(f"SELECT data {_HERE} AND id = ?", caller.server, caller.channel, step_id)
    return parse(*rows[0]) if rows else None
