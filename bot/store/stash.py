"""What a button needs that does not fit in its id."""

from typing import TypeVar

from pydantic import ValidationError

from bot.combat.model import Model
from bot.store.database import Batch, Database
from bot.store.records import dump

M = TypeVar("M", bound=Model)


def put(batch: Batch, stash_id: int, server: int, at: float, model: Model) -> Batch:
    return batch.add("INSERT OR REPLACE INTO stash VALUES (?, ?, ?, ?)", stash_id, server, at, dump(model))


async def get(database: Database, stash_id: int, server: int, kind: type[M]) -> M | None:
    rows = await database.read("SELECT data FROM stash WHERE id = ? AND server = ?", stash_id, server)
    try:
        return kind.model_validate_json(rows[0][0]) if rows else None
    except ValidationError:
        return None


async def of_server(database: Database, server: int, kind: type[M]) -> list[M]:
    rows = await database.read("SELECT data FROM stash WHERE server = ? ORDER BY id", server)
    return [kind.model_validate_json(data) for (data,) in rows]
