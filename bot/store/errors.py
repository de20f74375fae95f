"""Storage faults, in words for players and hosts."""

import sqlite3


class StorageError(Exception):
    """The database cannot be used as it is. Nothing was changed."""


class Unreadable(StorageError):
    def __init__(self, what: str) -> None:
        super().__init__(f"A stored {what} is damaged. The bot's host can run `turnwright doctor --repair`.")


class BadFile(StorageError):
    """The `fault` can also be said of a backup, for which the advice would be wrong."""

    def __init__(self, fault: str, advice: str = "") -> None:
        super().__init__(f"The bot's database {fault}. {advice}".strip())
        self.fault = fault


RESTORE = "Its host can run `turnwright restore`."
_OF_THE_DISK = {
    sqlite3.SQLITE_FULL: "The bot's disk is full.",
    sqlite3.SQLITE_IOERR: "The bot's disk failed, or is full.",
}
_OF_THE_FILE = {
    sqlite3.SQLITE_BUSY: ("is locked by another program", ""),
    sqlite3.SQLITE_LOCKED: ("is locked by another program", ""),
    sqlite3.SQLITE_READONLY: ("is read-only", ""),
    sqlite3.SQLITE_CANTOPEN: ("cannot be opened: check its folder and permissions", ""),
    sqlite3.SQLITE_CORRUPT: ("is corrupt", RESTORE),
    sqlite3.SQLITE_NOTADB: ("is not a database file", RESTORE),
}


def code_of(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def explained(error: sqlite3.Error) -> Exception:
    """The fault in plain words. Any other error is a bug, and stays as it is."""
    code = code_of(error)
    if code == sqlite3.SQLITE_CONSTRAINT and "not_outdated" in str(error):
        return StorageError("Another program changed the bot's data at the same moment. Try again.")
    if code in _OF_THE_FILE:
        return BadFile(*_OF_THE_FILE[code])
    return StorageError(_OF_THE_DISK[code]) if code in _OF_THE_DISK else error
