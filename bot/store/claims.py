"""Keeps two processes from serving the same servers from one database.

Each process holds a lock on a small file that lists its shards. The system frees the lock however the process ends.
The files are SQLite's, since its locks work on every platform.
"""

import json
import os
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from math import gcd
from pathlib import Path
from typing import NamedTuple

from bot.store.errors import StorageError, code_of, explained


class Shards(NamedTuple):
    """By default, every server."""

    numbers: Sequence[int] = (0,)
    total: int = 1

    @property
    def share(self) -> float:
        return len(self.numbers) / self.total

    def serves(self, server: int) -> bool:
        return (server >> 22) % self.total in self.numbers

    def overlaps(self, other: "Shards") -> bool:
        common = gcd(self.total, other.total)
        return not {n % common for n in self.numbers}.isdisjoint(n % common for n in other.numbers)


@contextmanager
def claim(database: Path, shards: Shards) -> Iterator[None]:
    with ExitStack() as held:
        try:
            folder = Path(f"{database.resolve()}-locks")
            folder.mkdir(parents=True, exist_ok=True)
            with closing(_open(folder / "starting", timeout=10)) as starting:
                starting.execute("BEGIN IMMEDIATE")  # one process at a time looks, and claims
                for file in folder.glob("*.claim"):
                    _require_apart(file, shards, database)
                own = folder / f"{secrets.token_hex(8)}.claim"
                held.callback(_remove, own)
                lock = held.enter_context(closing(_open(own)))
                lock.execute("CREATE TABLE claim (process, shards)")
                lock.execute("INSERT INTO claim VALUES (?, ?)", [os.getpid(), json.dumps(shards)])
                lock.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            raise explained(error) from error
        except OSError as error:
            raise StorageError(f"The database cannot be opened: {error.strerror}.") from error
        yield


def _open(file: Path, timeout: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(file, isolation_level=None, timeout=timeout)
    with suppress(sqlite3.Error):  # a power cut may have spoilt the file
        connection.executescript("PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF;")
    return connection


def _require_apart(file: Path, shards: Shards, database: Path) -> None:
    with closing(_open(file)) as other:
        try:
            other.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if code_of(error) == sqlite3.SQLITE_BUSY:
                process, theirs = other.execute("SELECT process, shards FROM claim").fetchone()
                if not shards.overlaps(Shards(*json.loads(theirs))):
                    return
                raise StorageError(
                    f"{database} is in use by another Turnwright (process {process}) for the same servers. "
                    "Stop that one, name another file, or give each its own TURNWRIGHT_SHARDS."
                ) from None
    _remove(file)  # its process is gone


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
