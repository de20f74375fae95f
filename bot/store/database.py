"""The open database: reads, and commits that are whole and on disk before they return."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.store.connections import connect
from bot.store.errors import explained
from bot.store.migrating import migrate
from bot.store.writer import Batch, Writer

log = logging.getLogger(__name__)

LOCKED_SECONDS = 1.5  # how long a commit waits for another program
_LATER_SECONDS = 0.25
_FEW_KEYS = 20
# If the number is no longer the one that was read, the 0 breaks a constraint, and the whole batch is rolled back.
_REVISE = "INSERT INTO revisions VALUES (?1, ?2 + 1) ON CONFLICT DO UPDATE SET number = iif(number = ?2, ?2 + 1, 0)"


class Database:
    def __init__(self, path: Path, writer: sqlite3.Connection, reader: aiosqlite.Connection) -> None:
        self.path, self._writer, self._reader = path, Writer(writer), reader
        self._inline_reader = sqlite3.connect(path, isolation_level=None, timeout=0)
        self._later = Batch()
        self._timer: asyncio.TimerHandle | None = None
        self._revisions: dict[object, dict[int, int]] = {}  # as each task read them, by server

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(migrate, path)
        writer = connect(path, LOCKED_SECONDS)
        reader = await aiosqlite.connect(path, isolation_level=None, timeout=LOCKED_SECONDS)
        writer.executescript("PRAGMA journal_size_limit=16777216;")
        await reader.executescript("PRAGMA query_only=ON;")
        return cls(path, writer, reader)

    async def close(self) -> None:
        with suppress(Exception):
            await self.flush()
        self._inline_reader.close()
        await self._reader.close()
        await self._writer.close()

    async def read(self, sql: str, *values: object) -> list[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise explained(error) from error

    async def read_inline(self, sql: str, *values: object) -> list[Any]:
        """For a few rows by their keys, which takes less time than handing the query to the reader's thread."""
        try:
            return self._inline_reader.execute(sql, values).fetchall()
        except sqlite3.Error:  # the reader can wait, explain, and serve other threads
            return await self.read(sql, *values)

    async def read_by_keys(self, count: int, sql: str, *values: object) -> list[Any]:
        return await (self.read_inline if count < _FEW_KEYS else self.read)(sql, *values)

    @asynccontextmanager
    async def guarding(self, server: int) -> AsyncIterator[None]:
        """In here, this task's commits fail if another process has changed the server since the start."""
        task, rows = (
            asyncio.current_task(),
            await self.read_inline("SELECT number FROM revisions WHERE server = ?", server),
        )
        read = self._revisions.setdefault(task, {})
        read[server] = rows[0][0] if rows else 0
        try:
            yield
        finally:
            del read[server]
            if not read:
                del self._revisions[task]

    async def commit(self, batch: Batch) -> None:
        read = self._revisions.get(asyncio.current_task(), {}) if batch.rows else {}
        for server, number in read.items():
            batch.add(_REVISE, server, number)
        await self._writer.submit(batch)
        for server in read:
            read[server] += 1

    def later(self, batch: Batch) -> None:
        """For what a crash may lose, such as counts."""
        self._later.extend(batch)
        self._timer = self._timer or asyncio.get_running_loop().call_later(_LATER_SECONDS, self._write_later)

    async def flush(self) -> None:
        """Returns when all that was submitted before is written."""
        self._write_later()
        await self.commit(Batch())

    def _write_later(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._writer.submit(self._later).add_done_callback(_note_fault)
            self._timer, self._later = None, Batch()


def _note_fault(written: asyncio.Future[None]) -> None:
    if fault := written.exception():
        log.warning("Counts were not saved: %s", fault)
