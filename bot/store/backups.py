"""Copies of the database, made while it is in use."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.store.errors import StorageError, explained


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


def stamped(database: Path, kind: str, now: float) -> Path:
    return folder_of(database) / f"{kind}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S}.db"


def connect_existing(database: Path) -> sqlite3.Connection:
    if not database.is_file():
        raise StorageError(f"There is no database at {database}.")
    return sqlite3.connect(database, isolation_level=None)


def back_up(database: Path, copy: Path) -> Path:
    """The copy has its name only once it is whole."""
    if copy.resolve() == database.resolve() or copy.is_dir():
        raise StorageError(f"{copy} is the database itself, or a folder. Name a new file.")
    partial = copy.with_name(f"{copy.name}.{os.getpid()}.part")
    try:
        with closing(connect_existing(database)) as source:
            copy.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(partial, isolation_level=None)) as target:
                source.backup(target)
                target.execute("PRAGMA journal_mode=DELETE")
                if target.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise StorageError("The database is corrupt, so no backup was made. Run `turnwright doctor`.")
        return partial.replace(copy)
    except sqlite3.Error as error:
        raise explained(error) from error
    except OSError as error:
        raise StorageError(f"The backup cannot be written: {error.strerror}.") from error
    finally:
        if partial.exists():
            partial.unlink()


def daily(database: Path, now: float, keep: int) -> None:
    """Makes today's copy if there is none, and deletes all but the newest `keep`."""
    copy = folder_of(database) / f"daily-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"
    if keep and not copy.exists():
        back_up(database, copy)
        for old in sorted(copy.parent.glob("daily-*.db"))[:-keep]:
            old.unlink(missing_ok=True)
