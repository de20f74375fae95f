"""What a button needs that does not fit in its id."""

from typing import TypeVar

from bot.combat.model import Model
from bot.store import formats
from bot.store.database import Database
from bot.store.errors import Unreadable
from bot.store.writer import Batch

M = TypeVar("M", bound=Model)


def put(batch: Batch, stash_id: int, server: int, at: float, model: Model) -> Batch:
    return batch.add("INSERT OR REPLACE INTO stash VALUES (?, ?, ?, ?)", stash_id, server, at, formats.dump(model))


async def get(database: Database, stash_id: int, server: int, kind: type[M]) -> M | None:
    rows = await database.read("SELECT data FROM stash WHERE id = ? AND server = ?", stash_id, server)
    try:
        return formats.load(kind, rows[0][0]) if rows else None
    except Unreadable:  # or of another kind
        return None


async def of_server(database: Database, server: int, kind: type[M]) -> list[M]:
    rows = await database.read("SELECT data FROM stash WHERE server = ? ORDER BY id", server)
    return [formats.load(kind, data) for (data,) in rows]
