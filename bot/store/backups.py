"""Copies of the database, made while it is in use."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot.store.connections import APPLICATION_ID, connect, connect_existing
from bot.store.errors import BadFile, StorageError, code_of, explained

SUFFIXES = ("", "-wal", "-shm", "-journal")  # of the files that make up a database


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.stem}-backups")


def stamped(database: Path, kind: str, now: float) -> Path:
    """A name that is not taken."""
    stem = f"{kind}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S}"
    names = (folder_of(database) / f"{stem}{f'-{number}' * (number > 1)}.db" for number in count(1))
    return next(name for name in names if not any(os.path.lexists(f"{name}{suffix}") for suffix in SUFFIXES))


def back_up(database: Path, copy: Path) -> Path:
    """The copy has its name only once it is whole. It replaces no file but an earlier backup."""
    partial = Path(f"{copy}.{os.getpid()}.part")
    try:
        if str(copy.resolve()) in [f"{database.resolve()}{suffix}" for suffix in SUFFIXES]:
            raise StorageError(f"{copy} is the database itself, or a part of it. Name a new file.")
        if os.path.lexists(copy) and not _is_backup(copy):
            raise StorageError(f"{copy} exists and is not a backup, so it is left as it is. Name a new file.")
        with closing(connect_existing(database)) as source:
            copy.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(b"")
            with closing(connect(partial)) as target:
                source.backup(target)
                target.execute("PRAGMA journal_mode=DELETE")
                if target.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise BadFile("is corrupt", "No backup was made. Run `turnwright doctor`.")
        return partial.replace(copy)
    except sqlite3.Error as error:
        if code_of(error) == sqlite3.SQLITE_FULL:
            raise StorageError(f"{copy} cannot be written: its disk is full.") from error
        raise explained(error) from error
    except OSError as error:
        raise StorageError(f"{copy} cannot be written: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _is_backup(file: Path) -> bool:
    """By SQLite's header. A database that a bot has run on is in WAL mode, and a backup is not."""
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        header = stream.read(72)
    return header[:16] == b"SQLite format 3\0" and header[18:19] == b"\1" and header[68:] == APPLICATION_ID.to_bytes(4)


def daily(database: Path, now: float, keep: int) -> None:
    """Makes today's copy if there is none, and deletes all but the newest `keep`."""
    copy = folder_of(database) / f"daily-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"
    if keep and not copy.exists():
        back_up(database, copy)
        for old in sorted(copy.parent.glob("daily-*.db"))[:-keep]:
            old.unlink(missing_ok=True)
