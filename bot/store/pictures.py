"""Maps' pictures and token art. They never change, and records name them by id."""

import hashlib
import re
from collections.abc import Iterable

from bot.store.database import Database
from bot.store.writer import Batch

_ID = re.compile(r'"picture":"([0-9a-f]{24})"')
_PUT = "INSERT INTO pictures VALUES (?1, ?2, ?3, ?4) ON CONFLICT (server, id) DO UPDATE SET at = ?3, data = ?4"


def id_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def named_in(texts: Iterable[str | None]) -> set[str]:
    """The ids in stored texts."""
    return set(_ID.findall("".join(filter(None, texts))))


async def get(database: Database, server: int, picture_id: str) -> bytes | None:
    rows = await database.read("SELECT data FROM pictures WHERE server = ? AND id = ?", server, picture_id)
    return bytes(rows[0][0]) if rows else None


async def bytes_used(database: Database, server: int, apart_from: str = "") -> int:
    sql = "SELECT total(length(data)) FROM pictures WHERE server = ? AND id != ?"
    return int((await database.read(sql, server, apart_from))[0][0])


def put(batch: Batch, server: int, data: bytes, now: float) -> None:
    batch.add(_PUT, server, id_of(data), now, data)
