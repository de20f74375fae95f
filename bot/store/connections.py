"""What the bot needs of SQLite, and connections whose commits survive a power cut."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.errors import StorageError

APPLICATION_ID = 0x5475726E  # "Turn"
_OLDEST = (3, 35)  # for upserts with no conflict target


def connect(path: Path, timeout: float = 5) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, timeout=timeout, check_same_thread=False)
    try:
        # On macOS, a plain fsync leaves the data in the drive's cache. Elsewhere fullfsync does nothing.
        connection.executescript("PRAGMA fullfsync=ON; PRAGMA synchronous=FULL;")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def connect_existing(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise StorageError(f"There is no database at {path}.")
    return connect(path)


def require_usable_sqlite() -> None:
    advice = f"Turnwright needs {_OLDEST[0]}.{_OLDEST[1]} or later, with JSON: install a newer Python, or SQLite."
    if sqlite3.sqlite_version_info < _OLDEST:
        raise StorageError(f"This Python has SQLite {sqlite3.sqlite_version}. {advice}")
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT json_valid('1')")
    except sqlite3.OperationalError:
        raise StorageError(f"This Python's SQLite has no JSON functions. {advice}") from None


def sharing_risk() -> str:
    """A warning, if this SQLite has the WAL-reset bug."""
    version = sqlite3.sqlite_version_info
    if version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45):
        return ""
    return (
        f"SQLite {sqlite3.sqlite_version} can, rarely, corrupt a database that several processes write. "
        "One process is safe; for more, use 3.51.3 or later, 3.50.7 or 3.44.6."
    )
