"""Pruning history, and exporting and erasing servers."""

import json
from collections.abc import Callable, Collection
from typing import NamedTuple

from bot.store import mentions, stat_blocks
from bot.store.database import Database
from bot.store.writer import Batch

DAY = 86_400
KEPT_STEPS = 2_000  # in a channel
_TABLES = ("records", "stat_blocks", "pictures", "steps", "stash", "luck", "departures", "set_aside")


async def prune(database: Database, now: float, days: float) -> None:
    """Forgets old history, except that of a fight that is still going, a slice at a time so that play goes on."""
    cutoff = now - days * DAY
    old = """
    SELECT seq FROM (
        SELECT seq, row_number() OVER (PARTITION BY server, channel ORDER BY seq DESC) AS back FROM steps
    ) WHERE back > ?2
    UNION
    SELECT seq FROM steps s WHERE at < ?1
    AND NOT EXISTS (SELECT 1 FROM fights f WHERE f.channel = s.channel AND s.fight != '' AND instr(f.turn, s.fight))
    """
    doomed = [row[0] for row in await database.read(old, cutoff, KEPT_STEPS)]
    for start in range(0, len(doomed), 500):
        sql = "DELETE FROM steps WHERE seq IN (SELECT value FROM json_each(?))"
        await database.commit(Batch().add(sql, json.dumps(doomed[start : start + 500])))
    batch = Batch().add("DELETE FROM stash WHERE at < ?", cutoff)
    await database.commit(batch.add("DELETE FROM interactions WHERE at < ?", now - 2 * DAY))
    await mentions.prune(database, "stat_blocks", now - DAY)
    await mentions.prune(database, "pictures", now - DAY)


class ServerData(NamedTuple):
    """As stored."""

    records: dict[str, str]
    stat_blocks: dict[str, str]
    luck: list[tuple[int, int, int]]


async def export(database: Database, server: int) -> ServerData:
    await database.flush()
    records = dict(await database.read("SELECT key, data FROM records WHERE server = ?", server))
    sql = "SELECT id, data FROM stat_blocks WHERE server = ? AND id IN (SELECT value FROM json_each(?))"
    blocks = await database.read(sql, server, json.dumps(list(stat_blocks.named_in(records.values()))))
    luck = await database.read("SELECT user, face, count FROM luck WHERE server = ?", server)
    return ServerData(records, dict(blocks), luck)


def erase(batch: Batch, server: int) -> Batch:
    """Ids of interactions hold nothing of the server's, and are pruned within days."""
    for table in _TABLES:
        batch.add(f"DELETE FROM {table} WHERE server = ?", server)
    return batch.add("UPDATE fights SET turn = '' WHERE server = ?", server)


async def servers(database: Database) -> set[int]:
    rows = await database.read("SELECT DISTINCT server FROM records UNION SELECT DISTINCT server FROM luck")
    return {row[0] for row in rows} - {0}


async def note_departures(database: Database, gone: Collection[int], back: Collection[int], now: float) -> None:
    batch = Batch()
    for server in gone:
        batch.add("INSERT OR IGNORE INTO departures VALUES (?, ?)", server, now)
    for server in back:
        batch.add("DELETE FROM departures WHERE server = ?", server)
    await database.commit(batch)


async def erase_departed(database: Database, before: float, mine: Callable[[int], bool]) -> None:
    for (server,) in await database.read("SELECT server FROM departures WHERE at <= ?", before):
        if mine(server):
            batch = erase(Batch(), server).add("DELETE FROM fights WHERE server = ?", server)
            await database.commit(batch.add("DELETE FROM revisions WHERE server = ?", server))


async def fact(database: Database, name: str) -> str:
    rows = await database.read("SELECT value FROM facts WHERE name = ?", name)
    return str(rows[0][0]) if rows else ""


async def set_fact(database: Database, name: str, value: str) -> None:
    await database.commit(Batch().add("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value))
