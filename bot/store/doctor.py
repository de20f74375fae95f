"""Examining a database, and putting a backup in its place."""

import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from bot.store import backups, formats, history, pictures, records, stat_blocks
from bot.store.connections import connect_existing, require_usable_sqlite
from bot.store.errors import RESTORE, BadFile, StorageError, Unreadable, code_of, explained
from bot.store.migrating import migrations, version_of

_WITH_PICTURES = 3  # the schema


@dataclass
class Findings:
    version: int
    counts: dict[str, int] = field(default_factory=dict)
    unreadable: list[tuple[int, str]] = field(default_factory=list)  # server and key


def examine(database: Path, *, repair: bool = False) -> Findings:
    """With `repair`, rows that cannot be read are moved to `set_aside`, so that play can go on without them."""
    require_usable_sqlite()
    try:
        with closing(connect_existing(database)) as connection:
            findings = Findings(version_of(connection, max(migrations())))
            if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise BadFile(f"is corrupt ({' '.join(verdict.split())})", RESTORE)
            if not findings.version:
                raise BadFile("is empty")
            connection.text_factory = lambda raw: raw.decode(errors="replace")
            findings.counts = dict(connection.execute("SELECT kind, count(*) FROM records GROUP BY kind"))
            findings.unreadable = _unreadable(connection, findings.version)
            if findings.version >= _WITH_PICTURES:
                _examine_pictures(connection, findings)
            if repair:
                _set_aside(connection, findings)
            return findings
    except sqlite3.Error as error:
        if code_of(error) == sqlite3.SQLITE_ERROR:  # such as a table that is missing
            raise BadFile(f"is damaged ({error})", RESTORE) from error
        raise explained(error) from error


def _unreadable(connection: sqlite3.Connection, version: int) -> list[tuple[int, str]]:
    found = []
    for (server,) in connection.execute("SELECT server FROM records UNION SELECT server FROM steps").fetchall():
        blocks = _stat_blocks(connection, server) if version > 1 else {}
        rows = (
            "SELECT key, data, NULL FROM records WHERE server = ?1"
            " UNION ALL SELECT 'step/' || id, data, changes FROM steps WHERE server = ?1"
        )
        for key, data, changes in connection.execute(rows, [server]):
            try:
                for name, text in [(key, data)] if changes is None else history.snapshots(history.parse(data, changes)):
                    records.parse(name, text, blocks)
            except Unreadable:
                found.append((server, key))
    return found


def _examine_pictures(connection: sqlite3.Connection, findings: Findings) -> None:
    """What names one that is gone is drawn without it."""
    for server, picture_id, data in connection.execute("SELECT server, id, CAST(data AS BLOB) FROM pictures"):
        findings.counts["picture"] = findings.counts.get("picture", 0) + 1
        if pictures.id_of(data) != picture_id:
            findings.unreadable.append((server, f"picture/{picture_id}"))


def _stat_blocks(connection: sqlite3.Connection, server: int) -> formats.Blocks:
    """A damaged one is reported through the rows that name it."""
    blocks = {}
    for block_id, text in connection.execute("SELECT id, data FROM stat_blocks WHERE server = ?", [server]):
        with suppress(Unreadable):
            blocks[block_id] = stat_blocks.parse(block_id, text)
    return blocks


def _set_aside(connection: sqlite3.Connection, findings: Findings) -> None:
    connection.execute("BEGIN IMMEDIATE")
    for row in findings.unreadable:
        if findings.version > 1:  # the bot may be running
            connection.execute(
                "INSERT INTO revisions VALUES (?, 1) ON CONFLICT DO UPDATE SET number = number + 1", row[:1]
            )
        sources = {
            "records WHERE server = ?1 AND key = ?2": "data",
            "steps WHERE server = ?1 AND 'step/' || id = ?2": "data",
        }
        if findings.version >= _WITH_PICTURES:
            sources["pictures WHERE server = ?1 AND 'picture/' || id = ?2"] = "hex(data)"
        for source, data in sources.items():
            connection.execute(f"INSERT INTO set_aside SELECT ?1, ?2, {data} FROM {source}", row)
            connection.execute(f"DELETE FROM {source}", row)
    connection.execute("COMMIT")


def restore(database: Path, backup: Path, now: float) -> Path | None:
    """Puts the backup in the database's place. Returns where the database that it replaces is kept."""
    if backup.resolve() == database.resolve():
        raise StorageError("That is the database itself. Name a backup.")
    if not backup.is_file():
        raise StorageError(f"There is no backup at {backup}.")
    _require_stopped(database)
    try:
        examine(backup)
        ready = backups.back_up(backup, database.with_name(f"{database.name}.restoring"))
    except BadFile as bad:
        raise StorageError(f"The backup {backup} {bad.fault}. Nothing was changed.") from bad
    kept = backups.stamped(database, "replaced", now)
    try:
        for suffix in backups.SUFFIXES:
            if (part := Path(f"{database}{suffix}")).exists():
                kept.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(part, f"{kept}{suffix}")
        ready.replace(database)
    except OSError as error:
        raise StorageError(f"The backup cannot be put in place: {error.strerror}: {error.filename}.") from error
    return kept if kept.exists() else None


def _require_stopped(database: Path) -> None:
    if not database.exists():
        return
    try:
        with closing(sqlite3.connect(database, isolation_level=None, timeout=0.2)) as connection:
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.Error as error:
        if code_of(error) == sqlite3.SQLITE_BUSY:
            raise StorageError("The database is in use. Stop the bot, then restore.") from error
