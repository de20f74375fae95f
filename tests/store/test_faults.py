import asyncio
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from bot.client import scheduled
from bot.store import backups, database, doctor, housekeeping
from bot.store.database import Database
from bot.store.errors import StorageError
from bot.store.migrating import migrate, migrations
from bot.store.writer import Batch
from tests.scenario import FIGHT, Scenario

DAY = 86_400


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


@pytest.fixture
async def fight(own_house):
    table = Scenario(own_house.room, own_house.restart)
    await table.play(FIGHT)
    return table


async def test_a_full_disk_changes_nothing_and_play_goes_on_when_there_is_room(fight):
    writer = fight.bot.app.database._writer.connection
    writer.execute("PRAGMA max_page_count=1")  # SQLite stops at the present size
    await fight.play("gm /init add name:Ant count:150 at:1 stats:hp 1\n? failed\n? says disk is full")
    await fight.play("? order Aria, Bo, Ogre\nann /roll dice:1")
    writer.execute("PRAGMA max_page_count=100000")
    await fight.play("gm /init add name:Ant count:150 at:1 stats:hp 1")


async def test_a_locked_database_is_named(own_house, monkeypatch):
    monkeypatch.setattr(database, "LOCKED_SECONDS", 0.05)
    table = Scenario(await own_house.restart())
    await table.play(FIGHT)
    with closing(sqlite3.connect(own_house.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await table.play("gm /damage target:Bo amount:1\n? failed\n? says locked\nann /roll dice:1")
    await table.play("gm /damage target:Bo amount:1\n? Bo: hp 19")


async def test_one_unreadable_row_stops_only_its_own_table_until_it_is_set_aside(fight, own_house):
    sql(own_house.path, "UPDATE records SET data = '{\"name\": 7' WHERE title = 'Ogre'")
    await fight.play("gm /init next\n? failed\n? says doctor --repair")
    await Scenario(own_house.room).play(FIGHT)
    assert len(doctor.examine(own_house.path, repair=True).unreadable) == 1
    assert sql(own_house.path, "SELECT data FROM set_aside") == [('{"name": 7',)]
    await fight.play("gm /init next\n? order Aria, Bo")


async def test_a_bad_batch_does_not_take_the_others_in_its_commit_along(tmp_path):
    opened = await Database.open(tmp_path / "a.db")
    batches = [
        Batch().add("INSERT INTO facts VALUES (?, ?)", name, value) for name, value in (("a", 1), ("b", None), ("c", 3))
    ]
    outcomes = await asyncio.gather(*map(opened.commit, batches), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), sqlite3.IntegrityError, type(None)]
    assert await opened.read("SELECT name FROM facts") == [("a",), ("c",)]
    assert opened._writer.connection.execute("PRAGMA synchronous").fetchall() == [(2,)]
    await opened.close()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:100] + b"\xff" * 20_000), "corrupt"),
        (lambda path: sql(path, "PRAGMA user_version=9999"), "newer Turnwright"),
        (lambda path: sql(path, "PRAGMA application_id=1"), "another program"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left_as_it_is(tmp_path, spoil, cause):
    migrate(path := tmp_path / "a.db")
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        migrate(path)
    assert path.read_bytes() == before


def test_a_failed_migration_is_rolled_back_after_a_backup(tmp_path):
    migrate(path := tmp_path / "a.db")
    for file in migrations().values():
        (tmp_path / file.name).write_text(file.read_text())
    newest = max(migrations())
    (tmp_path / f"{newest + 1:04d}_bad.sql").write_text("DROP TABLE luck; SELECT nonsense FROM nowhere;")
    with pytest.raises(StorageError, match="rolled back"):
        migrate(path, tmp_path)
    assert sql(path, "PRAGMA user_version") == [(newest,)]
    assert sql(path, "SELECT count(*) FROM luck") == [(0,)]
    assert doctor.examine(next(backups.folder_of(path).iterdir())).version == newest


def test_a_killed_migration_loses_nothing_and_is_done_at_the_next_start(tmp_path):
    migrate(path := tmp_path / "a.db")
    sql(path, "INSERT INTO facts VALUES ('kept', 'yes')")
    newest = max(migrations())
    (script := tmp_path / f"{newest + 1:04d}_slow.sql").write_text(
        "DELETE FROM facts; CREATE TABLE big AS SELECT zeroblob(9000000);"
        "WITH RECURSIVE forever AS (SELECT 1 UNION ALL SELECT 1 FROM forever) SELECT count(*) FROM forever;"
    )
    code = "import pathlib, sys, bot.store.migrating as m; m.migrate(*map(pathlib.Path, sys.argv[1:]))"
    with subprocess.Popen([sys.executable, "-c", code, path, tmp_path]) as upgrade:
        while upgrade.poll() is None and not any(log.stat().st_size > 10**6 for log in tmp_path.glob("*-wal")):
            time.sleep(0.02)
        upgrade.kill()
    assert upgrade.returncode != 1
    script.write_text("CREATE TABLE big (a);")
    migrate(path, tmp_path)
    assert sql(path, "SELECT value, user_version FROM facts, pragma_user_version") == [("yes", newest + 1)]


def test_an_installation_with_no_migrations_fails_at_once(tmp_path):
    with pytest.raises(StorageError, match="incomplete"):
        migrate(tmp_path / "a.db", tmp_path)


async def test_a_backup_made_during_play_restores(fight, own_house, tmp_path):
    copy = backups.back_up(own_house.path, tmp_path / "copy.db")
    await fight.play("gm /damage target:Bo amount:5")
    with pytest.raises(StorageError, match="Stop the bot"):
        doctor.restore(own_house.path, copy, 0)
    await own_house.stack.aclose()
    replaced = doctor.restore(own_house.path, copy, 0)
    await fight.play(".restart\n? Bo: hp 20\n? turn Aria")
    assert sql(replaced, "SELECT json_extract(data, '$.hp') FROM records WHERE title = 'Bo'") == [(15,)]


def test_daily_backups_are_rotated(tmp_path):
    migrate(path := tmp_path / "a.db")
    for day in range(5):
        backups.daily(path, day * DAY, keep=2)
    assert sorted(copy.name for copy in backups.folder_of(path).iterdir()) == [
        "daily-1970-01-04.db",
        "daily-1970-01-05.db",
    ]


async def test_history_is_pruned_but_not_that_of_a_fight_that_goes_on(fight, own_house, monkeypatch):
    await fight.play(".channel camp\ngm /damage target:Bo amount:1\ngm /heal target:Bo amount:1")
    own_house.clock.ahead += 91 * DAY
    await housekeeping.prune(fight.bot.app.database, own_house.clock(), 90)
    await fight.play("gm /undo\n? refused\n.channel table\ngm /undo\n? round 0")
    assert sql(own_house.path, "SELECT count(*) FROM interactions") == [(1,)]
    monkeypatch.setattr(housekeeping, "KEPT_STEPS", 2)
    await housekeeping.prune(fight.bot.app.database, own_house.clock(), 90)
    assert sql(own_house.path, "SELECT count(*) FROM steps") == [(2,)]


async def test_a_server_is_erased_some_days_after_it_removes_the_bot(fight, own_house):
    stays = Scenario(own_house.room)
    await stays.play(FIGHT)
    await fight.play(".restart")
    bot, left = fight.bot, fight.channel.guild
    await bot.wait_until_ready()
    await fight.discord.remove_bot(left)
    await fight.play("ann /roll dice:1")
    for days, servers in ((29, 2), (2, 1)):
        own_house.clock.ahead += days * DAY
        await scheduled.each_hour(bot)
        assert len(await housekeeping.servers(bot.app.database)) == servers
    assert sql(own_house.path, "SELECT count(*) FROM steps WHERE server = ?", int(left.id)) == [(0,)]


async def test_waiting_for_another_program_does_not_hold_the_event_loop(tmp_path):
    database = await Database.open(tmp_path / "a.db")
    for number in range(20):  # so that the disk is known to be quick, if it is
        await housekeeping.set_fact(database, "n", str(number))
    with closing(sqlite3.connect(database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        await housekeeping.set_fact(database, "n", "last")
    assert await housekeeping.fact(database, "n") == "last"
    await database.close()
