"""More than one program on one database."""

import sqlite3
from contextlib import closing

import pytest

from bot.app.application import App
from bot.app.commands import health
from bot.cli import main
from bot.store import connections, housekeeping
from bot.store.claims import Shards, claim
from bot.store.database import Database
from bot.store.errors import StorageError
from bot.store.migrating import migrate
from tests.scenario import FIGHT, Scenario


@pytest.mark.parametrize(
    ("first", "second", "overlap"),
    [
        (Shards(), Shards(), True),
        (Shards([3], 8), Shards(), True),
        (Shards([0, 1], 4), Shards([1, 2], 4), True),
        (Shards([0], 2), Shards([2], 4), True),
        (Shards([0], 2), Shards([1], 3), True),
        (Shards([0, 1], 4), Shards([2, 3], 4), False),
        (Shards([0], 2), Shards([1, 3], 4), False),
    ],
)
def test_shards_are_claimed_once_by_whatever_name_the_file_is_reached(tmp_path, first, second, overlap):
    (link := tmp_path / "link.db").symlink_to(path := tmp_path / "a.db")
    with claim(path, first):
        if overlap:
            with pytest.raises(StorageError, match="in use by another Turnwright"), claim(link, second):
                pass
        else:
            with claim(link, second):
                assert len(list(tmp_path.glob("*/*.claim"))) == 2
    with claim(link, second):
        assert len(list(tmp_path.glob("*/*.claim"))) == 1


def test_a_claim_that_a_power_cut_spoilt_does_not_stop_a_start(tmp_path):
    (folder := tmp_path / "a.db-locks").mkdir()
    (spoilt := folder / "old.claim").write_bytes(b"\xff" * 5000)
    with claim(tmp_path / "a.db", Shards()):
        assert not spoilt.exists()


async def test_a_command_that_read_before_another_program_wrote_is_not_saved(own_house, monkeypatch):
    fight, other, heal = Scenario(own_house.room), App(await Database.open(own_house.path)), health.Heal.run

    async def overtaken(self, context):
        async with other.lock(context.caller.server):
            await housekeeping.set_fact(other.database, "any", "change")
        await heal(self, context)

    try:
        await fight.play(f"{FIGHT}\ngm /damage target:Bo amount:5")
        with monkeypatch.context() as patch:
            patch.setattr(health.Heal, "run", overtaken)
            await fight.play("gm /heal target:Bo amount:1\n? failed\n? says Another program\n? Bo: hp 15")
        await fight.play("gm /heal target:Bo amount:1\n? Bo: hp 16")
    finally:
        await other.database.close()


def test_an_old_sqlite_is_named_before_anything_is_written(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StorageError, match=r"needs 3\.35"):
        migrate(tmp_path / "a.db")
    assert main(["doctor", "--db", str(tmp_path / "a.db")]) == 1
    assert "needs 3.35" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("version", "risky"),
    [("3.40.1", True), ("3.44.6", False), ("3.45.0", True), ("3.50.7", False), ("3.51.2", True), ("3.51.3", False)],
)
def test_the_doctor_knows_which_sqlite_is_safe_to_share(tmp_path, monkeypatch, capsys, version, risky):
    migrate(tmp_path / "a.db")
    monkeypatch.setattr(sqlite3, "sqlite_version", version)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", tuple(map(int, version.split("."))))
    assert main(["doctor", "--db", str(tmp_path / "a.db")]) == 0
    printed = capsys.readouterr().out
    assert f"SQLite: {version}" in printed
    assert ("several processes" in printed) == risky


def test_writes_ask_for_a_full_fsync(tmp_path):
    with closing(connections.connect(tmp_path / "a.db")) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchall() == [(1,)]
