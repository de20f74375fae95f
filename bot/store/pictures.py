"""Maps' pictures and token art. They never change, and records name them by id."""

from bot.store.database import Database


async def get(database: Database, server: int, picture_id: str) -> bytes | None:
    rows = await database.read("SELECT data FROM pictures WHERE server = ? AND id = ?", server, picture_id)
    return bytes(rows[0][0]) if rows else None
