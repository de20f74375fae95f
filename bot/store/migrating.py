"""Brings a database up to date, one numbered file at a time."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot import resources
from bot.store import backups
from bot.store.connections import APPLICATION_ID, connect, require_usable_sqlite
from bot.store.errors import BadFile, StorageError, explained


def migrations(folder: Path | None = None) -> dict[int, Path]:
    files = sorted((folder or resources.folder("migrations")).glob("[0-9][0-9][0-9][0-9]_*.sql"))
    if not files:
        raise StorageError("No migration was found, so this installation is incomplete. Install Turnwright again.")
    return {int(file.name[:4]): file for file in files}


def version_of(connection: sqlite3.Connection, newest: int) -> int:
    """The schema's version, if this program can use the database."""
    version, application, tables = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > newest:
        fault = f"is from a newer Turnwright (schema {version}; this one knows {newest})"
        raise BadFile(fault, "Upgrade, or restore a backup.")
    if tables and application != APPLICATION_ID:
        raise BadFile("belongs to another program", "Name a different file.")
    return int(version)


def migrate(path: Path, folder: Path | None = None) -> None:
    require_usable_sqlite()
    files = migrations(folder)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(connect(path)) as connection:
            version = version_of(connection, max(files))
            if 0 < version < max(files):
                _back_up(connection, path, version)
            connection.execute("PRAGMA journal_mode=WAL")
            for number, file in files.items():
                if number > version:
                    _apply(connection, number, file)
    except sqlite3.Error as error:
        raise explained(error) from error
    except OSError as error:
        raise StorageError(f"The database cannot be opened: {error.strerror}.") from error


def _back_up(connection: sqlite3.Connection, path: Path, version: int) -> None:
    """Under the write lock, so that a second process cannot replace the copy with one that is upgraded already."""
    connection.executescript("PRAGMA busy_timeout=60000; BEGIN IMMEDIATE")
    if connection.execute("PRAGMA user_version").fetchone()[0] == version:
        backups.back_up(path, backups.folder_of(path) / f"before-schema-{version + 1:04d}.db")
    connection.rollback()


def _apply(connection: sqlite3.Connection, number: int, file: Path) -> None:
    # executescript commits first, so the transaction has to be inside the script.
    script = file.read_text(encoding="utf-8")
    try:
        connection.executescript(
            f"BEGIN IMMEDIATE;\n{script}\n;PRAGMA user_version={number}; PRAGMA application_id={APPLICATION_ID}; COMMIT"
        )
    except sqlite3.Error as error:
        connection.rollback()
        if connection.execute("PRAGMA user_version").fetchone()[0] < number:  # else another process has just done it
            raise StorageError(f"Migration {file.name} failed and was rolled back: {error}.") from error
