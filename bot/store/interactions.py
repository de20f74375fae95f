"""Which interactions have been carried out, and which results Discord has not had yet."""

from typing import NamedTuple

from bot.store import formats
from bot.store.database import Database
from bot.store.models import Caller, Unsent
from bot.store.writer import Batch


class Waiting(NamedTuple):
    id: int
    server: int
    channel: int
    result: Unsent


async def seen(database: Database, *ids: int) -> set[int]:
    sql = f"SELECT id FROM interactions WHERE id IN ({', '.join('?' * len(ids))})"
    return {row[0] for row in await database.read_inline(sql, *ids)}


def add(batch: Batch, interaction: int, caller: Caller, at: float, result: Unsent | None = None) -> None:
    unsent = formats.dump(result) if result else None
    batch.add("INSERT INTO interactions VALUES (?, ?, ?, ?, ?)", interaction, caller.server, caller.channel, at, unsent)


def mark_sent(database: Database, interaction: int) -> None:
    database.later(Batch().add("UPDATE interactions SET unsent = NULL WHERE id = ?", interaction))


async def unsent(database: Database, older_than: float) -> list[Waiting]:
    sql = "SELECT id, server, channel, unsent FROM interactions WHERE unsent IS NOT NULL AND json_valid(unsent)"
    return [
        Waiting(key, server, channel, formats.load(Unsent, text))
        for key, server, channel, text in await database.read(f"{sql} AND at <= ?", older_than)
    ]
