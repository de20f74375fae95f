"""Channels with a fight: their tracker message, and how long the turn has lasted."""

from typing import NamedTuple

from bot.store.database import Database
from bot.store.writer import Batch


class Running(NamedTuple):
    channel: int
    server: int
    turn: str
    since: float
    nudges: int
    message: int
    drawn: str
    shown: str


def set_turn(batch: Batch, server: int, channel: int, turn: str, now: float) -> None:
    batch.add(
        "INSERT INTO fights (channel, server, turn, since) VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT DO UPDATE SET turn = ?3, since = ?4, nudges = 0",
        *(channel, server, turn, now),
    )


async def everywhere(database: Database) -> list[Running]:
    return [Running(*row) for row in await database.read("SELECT * FROM fights")]


async def in_channel(database: Database, channel: int) -> Running | None:
    rows = await database.read("SELECT * FROM fights WHERE channel = ?", channel)
    return Running(*rows[0]) if rows else None


async def set_tracker(database: Database, server: int, channel: int, message: int, fight: str, now: float) -> None:
    sql = (
        "INSERT INTO fights (channel, server, turn, since, message, drawn) VALUES (?1, ?2, ?4, ?5, ?3, ?4)"
        " ON CONFLICT DO UPDATE SET message = ?3, drawn = ?4, shown = ''"
    )
    await database.commit(Batch().add(sql, channel, server, message, fight, now))


def note_shown(database: Database, channel: int, message: int, shown: str) -> None:
    database.later(
        Batch().add("UPDATE fights SET shown = ? WHERE channel = ? AND message = ?", shown, channel, message)
    )


async def close_tracker(database: Database, channel: int) -> None:
    batch = Batch().add("UPDATE fights SET message = 0, drawn = '', shown = '' WHERE channel = ?", channel)
    await database.commit(batch.add("DELETE FROM fights WHERE channel = ? AND turn = ''", channel))


async def abandon(database: Database, channel: int) -> None:
    """The channel is gone. Its fight stays stored, but no longer holds on to anyone."""
    await database.commit(Batch().add("DELETE FROM fights WHERE channel = ?", channel))


async def overdue(database: Database, now: float) -> list[Running]:
    """Turns that have earned their next reminder: the player's, or after as long again, the GM's."""
    sql = """
    SELECT f.* FROM fights f CROSS JOIN (
        SELECT server, CASE WHEN json_valid(data) THEN json_extract(data, '$.nudge_hours') END AS hours
        FROM records WHERE key = 'settings'
    ) s ON s.server = f.server
    WHERE f.turn != '' AND f.nudges < 2 AND s.hours > 0 AND f.since + s.hours * 3600 <= ?
    """
    return [Running(*row) for row in await database.read(sql, now)]


async def count_nudge(database: Database, fight: Running, now: float) -> None:
    sql = "UPDATE fights SET nudges = ?, since = ? WHERE channel = ? AND turn = ?"
    await database.commit(Batch().add(sql, fight.nudges + 1, now, fight.channel, fight.turn))
