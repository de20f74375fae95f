"""The one connection that writes. Batches that wait at the same time share a commit, which is made on a thread.

A small batch that comes alone is committed on the event loop while the disk is quick: the hand-over would take longer.
"""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple, Self

from bot.store.errors import explained

_QUICK_SECONDS = 0.002
_FEW_ROWS = 20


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


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection, self._loop = connection, asyncio.get_running_loop()
        (self._busy_timeout,) = connection.execute("PRAGMA busy_timeout").fetchone()
        self._arrived: list[_Job] = []  # in this pass of the event loop
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._with_thread = 0  # jobs; with none, the connection is free
        self._quick = False  # the last commit was
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def submit(self, batch: Batch) -> asyncio.Future[None]:
        """It is committed even if the future is cancelled."""
        if not self._arrived:
            self._loop.call_soon(self._start)
        self._arrived.append(job := _Job(batch, self._loop.create_future()))
        return job.done

    async def close(self) -> None:
        self._start()
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _start(self) -> None:
        jobs, self._arrived = self._arrived, []
        alone = len(jobs) == 1 and not self._with_thread
        if (
            alone
            and self._quick
            and 0 < sum(map(len, jobs[0].batch.rows.values())) < _FEW_ROWS
            and self._begin_at_once()
        ):
            return _settle(jobs, [self._transaction(jobs)])
        self._with_thread += len(jobs)
        for job in jobs:
            self._jobs.put(job)
        return None

    def _begin_at_once(self) -> bool:
        """False if that would mean waiting for another program."""
        try:
            self.connection.execute("PRAGMA busy_timeout=0")
            self.connection.execute("BEGIN IMMEDIATE")
        except sqlite3.Error:
            return False
        finally:
            self.connection.execute(f"PRAGMA busy_timeout={self._busy_timeout}")
        return True

    def _work(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            waiting += [self._jobs.get() for _ in range(self._jobs.qsize())]
            if jobs := [job for job in waiting if job]:
                self._loop.call_soon_threadsafe(self._take_back, jobs, self._commit(jobs))
            if len(jobs) < len(waiting):
                return self.connection.close()

    def _take_back(self, jobs: list[_Job], faults: list[Exception | None]) -> None:
        self._with_thread -= len(jobs)
        _settle(jobs, faults)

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
        started, self._quick = time.perf_counter(), False
        try:
            if not self.connection.in_transaction:
                self.connection.execute("BEGIN IMMEDIATE")
            for sql, rows in merged.rows.items():
                self.connection.executemany(sql, rows)
            self.connection.execute("COMMIT")
            self._quick = time.perf_counter() - started < _QUICK_SECONDS
        except Exception as error:
            with suppress(sqlite3.Error):
                self.connection.rollback()
            return explained(error) if isinstance(error, sqlite3.Error) else error
        return None


def _settle(jobs: list[_Job], faults: list[Exception | None]) -> None:
    for job, fault in zip(jobs, faults, strict=True):
        if not job.done.cancelled():
            job.done.set_exception(fault) if fault else job.done.set_result(None)
