"""The open database: reads, and commits that are whole and on disk before they return."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.store.errors import explained
from bot.store.migrating import migrate

log = logging.getLogger(__name__)

LOCKED_SECONDS = 1.5  # how long a commit waits for another program
_LATER_SECONDS = 0.25
_FEW_KEYS = 20


class Batch:
    """Statements to commit together. They may run in any order, so that many batches can share one commit."""

    def __init__(self) -> None:
        self.rows: dict[str, list[Sequence[object]]] = {}

    def add(self, sql: str, *values: object) -> Self:
        self.rows.setdefault(sql, []).append(values)
        return self

    def extend(self, other: "Batch") -> None:
        for sql, rows in other.rows.items():
            self.rows.setdefault(sql, []).extend(rows)


class Database:
    """One task writes: coroutines that shared a transaction would commit each other's half-done work."""

    def __init__(self, path: Path, writer: sqlite3.Connection, reader: aiosqlite.Connection) -> None:
        self.path, self._writer, self._reader = path, writer, reader
        self._inline_reader = sqlite3.connect(path, isolation_level=None, timeout=0)
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Batch, asyncio.Future[None]]] = []
        self._later = Batch()
        self._timer: asyncio.TimerHandle | None = None
        self._writing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(migrate, path)
        writer = sqlite3.connect(path, isolation_level=None, timeout=LOCKED_SECONDS, check_same_thread=False)
        reader = await aiosqlite.connect(path, isolation_level=None, timeout=LOCKED_SECONDS)
        writer.executescript("PRAGMA synchronous=FULL; PRAGMA journal_size_limit=16777216;")
        await reader.executescript("PRAGMA query_only=ON;")
        return cls(path, writer, reader)

    async def close(self) -> None:
        with suppress(Exception):
            await self.flush()
        self._inline_reader.close()
        await self._reader.close()
        await asyncio.get_running_loop().run_in_executor(self._thread, self._writer.close)
        self._thread.shutdown()

    async def read(self, sql: str, *values: object) -> list[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise explained(error) from error

    async def read_inline(self, sql: str, *values: object) -> list[Any]:
        """For a few rows by their keys, which takes less time than handing the query to the reader's thread."""
        try:
            return self._inline_reader.execute(sql, values).fetchall()
        except sqlite3.Error:  # the reader can wait, and explain
            return await self.read(sql, *values)

    async def read_by_keys(self, count: int, sql: str, *values: object) -> list[Any]:
        return await (self.read_inline if count < _FEW_KEYS else self.read)(sql, *values)

    async def commit(self, batch: Batch) -> None:
        await asyncio.shield(self._queue(batch))

    def later(self, batch: Batch) -> None:
        """For what a crash may lose, such as counts: it rides on the next commit."""
        self._later.extend(batch)
        self._timer = self._timer or asyncio.get_running_loop().call_later(_LATER_SECONDS, self._start_writing)

    async def flush(self) -> None:
        if self._later.rows or self._writing:
            await self.commit(Batch())

    def _queue(self, batch: Batch) -> asyncio.Future[None]:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((batch, done))
        self._start_writing()
        return done

    def _start_writing(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._writing = self._writing or asyncio.create_task(self._write_all())

    async def _write_all(self) -> None:
        while self._waiting or self._later.rows:
            group, self._waiting = self._waiting, []
            merged, self._later = self._later, Batch()
            for batch, _ in group:
                merged.extend(batch)
            fault = await self._transaction(merged)
            if fault and not group:
                log.warning("Counts were not saved: %s", fault)
            for batch, done in group:
                # A fault of the disk is everyone's; a bad statement is only its own batch's.
                own = await self._transaction(batch) if isinstance(fault, sqlite3.Error | OverflowError) else fault
                done.set_exception(own) if own else done.set_result(None)
            if self._timer and not self._waiting:
                break
        self._writing = None

    async def _transaction(self, batch: Batch) -> Exception | None:
        if not batch.rows:
            return None
        return await asyncio.get_running_loop().run_in_executor(self._thread, _transact, self._writer, batch)


def _transact(connection: sqlite3.Connection, batch: Batch) -> Exception | None:
    """All in one call, since each hand-over between threads costs as much as a statement."""
    try:
        connection.execute("BEGIN IMMEDIATE")
        for sql, rows in batch.rows.items():
            connection.executemany(sql, rows)
        connection.execute("COMMIT")
    except Exception as error:
        with suppress(sqlite3.Error):
            connection.rollback()
        return explained(error) if isinstance(error, sqlite3.Error) else error
    return None
