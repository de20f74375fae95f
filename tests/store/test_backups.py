import sqlite3
from contextlib import closing

import pytest

from bot.store import backups, doctor
from bot.store.errors import StorageError
from bot.store.migrating import migrate


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def database(tmp_path):
    migrate(path := tmp_path / "a.db")
    return path


@pytest.mark.parametrize(
    "make", [lambda path: path.write_text("my notes"), lambda path: sql(path, "CREATE TABLE t (a)"), migrate]
)
def test_a_backup_replaces_no_other_file(database, tmp_path, make):
    make(other := tmp_path / "other")
    before = other.read_bytes()
    with pytest.raises(StorageError, match="is not a backup"):
        backups.back_up(database, other)
    assert other.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.db", "itself"), ("a.db-wal", "part of it"), ("", "not a backup"), ("a.db/copy.db", "cannot be written")],
)
def test_a_place_that_cannot_take_a_backup_is_named(database, tmp_path, name, cause):
    with pytest.raises(StorageError, match=cause):
        backups.back_up(database, tmp_path / name)


def test_a_nightly_job_can_use_one_name(database, tmp_path):
    backups.back_up(database, tmp_path / "nightly.db")
    sql(database, "INSERT INTO facts VALUES ('day', '2')")
    assert sql(backups.back_up(database, tmp_path / "nightly.db"), "SELECT value FROM facts") == [("2",)]


def test_restores_in_one_second_each_keep_their_database(database, tmp_path):
    copy = backups.back_up(database, tmp_path / "copy.db")
    sql(database, "INSERT INTO facts VALUES ('newer', 'yes')")
    first, second = (doctor.restore(database, copy, 0) for _ in range(2))
    assert sql(first, "SELECT value FROM facts") == [("yes",)]
    assert sql(second, "SELECT value FROM facts") == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "corrupt"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.unlink(), "no backup"),
        (lambda path: sql(path, "DROP TABLE records"), "damaged"),
        (lambda path: sql(path, "PRAGMA user_version=9999"), "newer Turnwright"),
        (lambda path: sql(path, "PRAGMA application_id=1"), "another program"),
    ],
)
def test_a_bad_backup_is_named_and_the_database_is_not_blamed(database, tmp_path, spoil, cause):
    spoil(copy := backups.back_up(database, tmp_path / "copy.db"))
    before = database.read_bytes()
    with pytest.raises(StorageError) as refusal:
        doctor.restore(database, copy, 0)
    words = str(refusal.value).replace(str(copy), "FILE")
    assert cause in words
    assert "FILE" in words
    assert "bot's database" not in words
    assert "turnwright restore" not in words
    assert database.read_bytes() == before
