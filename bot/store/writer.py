"""The one thread that writes. Batches that wait at the same time share a commit."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple, Self

from bot.store.errors import explained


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


class _Job(NamedTuple):
    batch: Batch
    done: asyncio.Future[None]
    meanwhile: Callable[[], object] | None


class Writer:
    """A whole transaction is one hand-over, since each costs about as much as the disk does."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection, self._loop = connection, asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def submit(self, batch: Batch, meanwhile: Callable[[], object] | None = None) -> asyncio.Future[None]:
        """It is committed even if the future is cancelled. `meanwhile` may be called while the disk is busy."""
        done: asyncio.Future[None] = self._loop.create_future()
        self._jobs.put(_Job(batch, done, meanwhile))
        return done

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _work(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            waiting += [self._jobs.get() for _ in range(self._jobs.qsize())]
            if jobs := [job for job in waiting if job]:
                self._loop.call_soon_threadsafe(_settle, jobs, self._commit(jobs))
            if len(jobs) < len(waiting):
                return self.connection.close()

    def _commit(self, jobs: list[_Job]) -> list[Exception | None]:
        """What went wrong for each. A fault of the disk is everyone's; a bad statement is only its own batch's."""
        fault = self._transaction(jobs)
        if isinstance(fault, sqlite3.Error | OverflowError) and len(jobs) > 1:
            return [self._transaction([job]) for job in jobs]
        return [fault] * len(jobs)

    def _transaction(self, jobs: list[_Job]) -> Exception | None:
        merged = Batch()
        for job in jobs:
            merged.extend(job.batch)
        if not merged.rows:
            return None
        try:
            self.connection.execute("BEGIN IMMEDIATE")
            for sql, rows in merged.rows.items():
                self.connection.executemany(sql, rows)
            if len(jobs) == 1 and jobs[0].meanwhile:  # with more, the event loop is busy anyway
                self._loop.call_soon_threadsafe(jobs[0].meanwhile)
            self.connection.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self.connection.rollback()
            return explained(error) if isinstance(error, sqlite3.Error) else error
        return None


def _settle(jobs: list[_Job], faults: list[Exception | None]) -> None:
    for job, fault in zip(jobs, faults, strict=True):
        if not job.done.cancelled():
            job.done.set_exception(fault) if fault else job.done.set_result(None)
