"""A channel's history."""

from pydantic import TypeAdapter

from bot.store import formats, mentions
from bot.store.database import Database
from bot.store.errors import Unreadable
from bot.store.models import Caller, Changes, HistoryEntry
from bot.store.writer import Batch

_CHANGES = TypeAdapter(list[Changes])
_HERE = "FROM steps WHERE server = ? AND channel = ?"
# The column `undone`. A note is only for the log, and cannot be undone.
_STANDS, _UNDONE, _UNDONE_BY_ANOTHER, _NOTE = range(4)
_IS_UNDONE = f"undone IN ({_UNDONE}, {_UNDONE_BY_ANOTHER})"
_IS_LOGGED = f"undone IN ({_STANDS}, {_NOTE})"


def parse(data: str, changes: str | None = None) -> HistoryEntry:
    """The snapshots in its changes stay as text, each with its own format, until they are restored."""
    entry = formats.load(HistoryEntry, data)
    try:
        if changes is not None:
            entry.changes, *of_runs = _CHANGES.validate_json(changes)
            for run, own in zip(entry.runs, of_runs if entry.since else [entry.changes], strict=True):
                run.changes = own
        if not entry.since:
            entry.events = entry.runs[0].events
    except (ValueError, IndexError) as error:
        raise Unreadable("history entry") from error
    return entry


def snapshots(entry: HistoryEntry) -> list[tuple[str, str]]:
    """Each key and text in its changes."""
    every = [entry.changes, *(run.changes for run in entry.runs if entry.since)]
    return [(key, text) for changes in every for key, texts in changes.items() for text in texts if text]


def add(batch: Batch, entry: HistoryEntry) -> None:
    """A new entry also ends the chance to redo."""
    batch.add(f"DELETE {_HERE} AND {_IS_UNDONE}", entry.caller.server, entry.caller.channel)
    _insert(batch, entry, _STANDS)


def add_note(batch: Batch, entry: HistoryEntry) -> None:
    _insert(batch, entry, _NOTE)


def _insert(batch: Batch, entry: HistoryEntry, undone: int) -> None:
    caller = entry.caller
    changes = _CHANGES.dump_json([entry.changes, *(run.changes for run in entry.runs if entry.since)]).decode()
    blocks = mentions.column([text for _, text in snapshots(entry)])
    data = formats.dump(entry if entry.since else entry.copy_with(events=[]))
    batch.add(
        "INSERT INTO steps (id, server, channel, fight, at, undone, data, changes, blocks)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(entry.id, caller.server, caller.channel, entry.fight, entry.at, undone, data, changes, blocks),
    )


def mark(batch: Batch, entry: HistoryEntry, user: int, *, undone: bool) -> None:
    state = _STANDS if not undone else _UNDONE if user == entry.caller.user else _UNDONE_BY_ANOTHER
    batch.add("UPDATE steps SET undone = ? WHERE id = ?", state, entry.id)


async def newest(database: Database, caller: Caller, maximum: int, *, changes: bool = False) -> list[HistoryEntry]:
    """Those that are not undone, oldest first."""
    sql = f"SELECT data, {'changes' if changes else 'NULL'} {_HERE} AND undone = {_STANDS} ORDER BY seq DESC LIMIT ?"
    return [parse(*row) for row in reversed(await database.read(sql, caller.server, caller.channel, maximum))]


async def next_to_redo(database: Database, caller: Caller) -> tuple[HistoryEntry, bool] | None:
    """With whether it was undone by someone other than its author."""
    sql = f"SELECT data, changes, undone {_HERE} AND {_IS_UNDONE} ORDER BY seq LIMIT 1"
    for data, changes, undone in await database.read(sql, caller.server, caller.channel):
        return parse(data, changes), undone == _UNDONE_BY_ANOTHER
    return None


async def of_last_fight(database: Database, caller: Caller, maximum: int) -> list[HistoryEntry]:
    """The steps and notes of the present or latest fight, oldest first."""
    last = f"SELECT fight {_HERE} AND undone = {_STANDS} AND fight != '' ORDER BY seq DESC LIMIT 1"
    sql = f"SELECT data {_HERE} AND {_IS_LOGGED} AND fight = ({last}) ORDER BY seq DESC LIMIT ?"
    rows = await database.read(sql, *(caller.server, caller.channel) * 2, maximum)
    return [parse(*row) for row in reversed(rows)]


async def last_to_change(database: Database, caller: Caller, key: str) -> tuple[Caller, bool] | None:
    """Who made the newest change to a record from another channel, and whether that has been undone."""
    sql = f"SELECT data, {_IS_UNDONE} FROM steps WHERE seq = (SELECT max(seq) FROM steps"
    sql += " WHERE server = ? AND channel != ? AND instr(changes, ?))"
    for data, undone in await database.read(sql, caller.server, caller.channel, f'"{key}":['):
        return parse(data).caller, bool(undone)
    return None


async def stands(database: Database, entry_id: int) -> bool:
    return bool(await database.read("SELECT 1 FROM steps WHERE id = ? AND undone = ?", entry_id, _STANDS))


async def by_id(database: Database, caller: Caller, entry_id: int) -> HistoryEntry | None:
    rows = await database.read(f"SELECT data {_HERE} AND id = ?", caller.server, caller.channel, entry_id)
    return parse(*rows[0]) if rows else None
