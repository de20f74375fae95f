"""Storage faults, in words for players and hosts."""

import sqlite3


class StorageError(Exception):
    """The database cannot be used as it is. Nothing was changed."""


class Unreadable(StorageError):
    def __init__(self, what: str) -> None:
        super().__init__(f"A stored {what} is damaged. The bot's host can run `turnwright doctor --repair`.")


_CAUSES = {
    sqlite3.SQLITE_FULL: "The bot's disk is full.",
    sqlite3.SQLITE_BUSY: "The bot's database is locked by another program.",
    sqlite3.SQLITE_LOCKED: "The bot's database is locked by another program.",
    sqlite3.SQLITE_READONLY: "The bot's database is read-only.",
    sqlite3.SQLITE_CANTOPEN: "The bot's database cannot be opened: check its folder and permissions.",
    sqlite3.SQLITE_IOERR: "The bot's disk failed, or is full.",
    sqlite3.SQLITE_CORRUPT: "The bot's database is corrupt. Its host can run `turnwright restore`.",
    sqlite3.SQLITE_NOTADB: "The bot's database file is not a database. Its host can run `turnwright restore`.",
}


def explained(error: sqlite3.Error) -> Exception:
    """The fault in plain words. Any other error is a bug, and stays as it is."""
    cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return StorageError(cause) if cause else error
