"""The door for stored data."""

import json
import lzma
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.combat.creature import Creature
from bot.store import backups, doctor, formats, housekeeping
from bot.store.errors import Unreadable
from bot.store.formats import buttons
from bot.store.migrating import migrate
from tests.scenario import FIGHT, Scenario
from tests.store import names
from tests.store.test_campaigns import FOLDERS
from tests.store.test_faults import DAY, sql


@pytest.fixture
async def fight(own_house):
    table = Scenario(own_house.room, own_house.restart)
    await table.play(FIGHT)
    return table


def test_stored_names_and_defaults_are_those_of_the_current_format():
    pinned = json.loads((FOLDERS[0].parent / f"format-{formats.CURRENT}/names.json").read_text(encoding="utf-8"))
    assert names.stored() == pinned


@pytest.mark.parametrize("text", ['{"format": 99, "name": "A", "system": ""}', "[]", '{"name": 7', '{"memo": 3}'])
def test_what_is_damaged_or_from_a_later_version_is_unreadable(text):
    with pytest.raises(Unreadable):
        formats.load(Creature, text)


@pytest.mark.parametrize(
    ("old", "payload"),
    [
        ("create:sheet:pf2e", buttons.CreateForm("sheet", "pf2e")),
        ("paste", buttons.PasteForm()),
        ("roll:d20 # a:b", buttons.RollText("d20 # a:b")),
        ("move:f:2.c:press on", buttons.MakeMove("press on", "f:2.c")),
        ("page:sheet:2:Sir: Kit", buttons.TurnPage("sheet", 2, "Sir: Kit")),
    ],
)
def test_a_button_of_any_format_carries_the_same(old, payload):
    assert buttons.load(old) == buttons.load(payload.id) == payload


@pytest.mark.parametrize("custom_id", ["", "2", "nonsense:1", "99:next:f:1", "2:offer:x:y", "2:page:log"])
def test_an_unknown_button_is_none(custom_id):
    assert buttons.load(custom_id) is None


async def test_undo_compares_meaning_and_not_bytes(fight, own_house):
    await fight.play("gm /damage target:Bo amount:5")
    ((text,),) = sql(own_house.path, "SELECT data FROM records WHERE title = 'Bo'")
    respelled = json.dumps({"format": 0, "temp_hp": 0} | dict(reversed(json.loads(text).items())), separators=",:")
    sql(own_house.path, "UPDATE records SET data = ? WHERE title = 'Bo'", respelled)
    await fight.play("gm /undo\n? Bo: hp 20")


@pytest.mark.parametrize(("old", "new"), [('"Damage"', '"Harm"'), ('"amount":"5"', '"size":"5"')])
async def test_a_step_that_cannot_be_run_again_is_refused_and_can_still_be_undone(fight, own_house, old, new):
    await fight.play("ann /attack target:Ogre ~ d20=2\ngm /damage target:Bo amount:5")
    sql(own_house.path, "UPDATE steps SET data = replace(data, ?, ?)", old, new)
    await fight.play("ann /amend mod:+9\n? refused\n? says cannot run the stored command\n? Ogre: hp 587")
    await fight.play("gm /undo\n? Bo: hp 20\nann /amend mod:+9 ~ d8=1\n? Ogre: hp 583")


async def test_amending_an_old_roll_tells_only_of_what_came_out_differently(own_house, tmp_path):
    own_house.path = tmp_path / "old.db"
    own_house.path.write_bytes((FOLDERS[0] / "table.db").read_bytes())
    table = Scenario(await own_house.restart())
    await table.table.type(".server generic")
    await table.play("gm /redo\nann /amend mod:+1\n? says amended\n? lacks ↳")


def stored_bytes(path):
    tables = {"records": "data", "stat_blocks": "data", "steps": "data || changes"}
    return {row for table, text in tables.items() for (row,) in sql(path, f"SELECT {text} FROM {table}")}


async def test_a_hit_stores_no_stat_block_and_copies_share_one(fight, own_house):
    await fight.play("gm /monster create name:Lich stats:hp 190, ac 31")
    for number in range(20):
        await fight.play(f"gm /action set owner:Lich name:Spell {number} damage:1d6 traits:{'dread, ' * 100}")
    await fight.play("gm /init add name:Lich count:6 at:1")
    before = stored_bytes(own_house.path)
    await fight.play("gm /damage target:Lich amount:1")
    assert sum(map(len, stored_bytes(own_house.path) - before)) < 10_000
    assert sql(own_house.path, "SELECT count(DISTINCT blocks) FROM records WHERE title LIKE 'Lich%'") == [(1,)]
    await fight.play("gm /init set target:Lich 1 stats:ac 5\n.restart\n? Lich 1: ac 5\n? Lich 2: ac 31")


async def test_a_stat_block_is_kept_for_as_long_as_a_record_or_the_history_names_it(own_house):
    table = Scenario(own_house.room, own_house.restart)
    await table.play("ann /sheet create name:Kit stats:hp 9\nann /sheet set stats:hp 12")
    for days, blocks in ((2, 2), (90, 1)):
        own_house.clock.ahead += days * DAY
        await housekeeping.prune(table.bot.app.database, own_house.clock(), 90)
        assert sql(own_house.path, "SELECT count(*) FROM stat_blocks") == [(blocks,)]
    await table.play(".restart\n? Kit: max_hp 12\ngm /config erase\ngm .click Erase everything")
    assert sql(own_house.path, "SELECT count(*) FROM stat_blocks") == [(0,)]


async def test_a_damaged_stat_block_is_found_by_the_doctor(fight, own_house):
    sql(own_house.path, "UPDATE stat_blocks SET data = 'x' WHERE instr(data, '587')")
    await fight.play(".restart\ngm /init next\n? failed\n? says doctor --repair")
    doctor.examine(own_house.path, repair=True)
    await fight.play("gm /init next\n? order Aria, Bo")


# Dies as SQLite is about to run the first statement that holds these words.
KILLED = """
import os, signal, sqlite3, sys
from pathlib import Path
from bot.store.migrating import migrate

def connect(*arguments, real=sqlite3.connect, **options):
    connection = real(*arguments, **options)
    connection.set_trace_callback(lambda sql: sys.argv[2] in sql and os.kill(os.getpid(), signal.SIGKILL))
    return connection

sqlite3.connect = connect
migrate(Path(sys.argv[1]))
"""


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="it needs SIGKILL")
@pytest.mark.parametrize("moment", ["quick_check", "BEGIN IMMEDIATE", "ALTER TABLE steps", "COMMIT"])
def test_an_upgrade_backs_up_first_and_loses_nothing_if_it_is_killed(tmp_path, moment):
    def contents(file):
        with closing(sqlite3.connect(file)) as connection:
            rows = "SELECT data FROM records UNION ALL SELECT data || changes FROM steps"
            return connection.execute(rows).fetchall()

    (path := tmp_path / "old.db").write_bytes(lzma.decompress((FOLDERS[0] / "campaign.db.xz").read_bytes()))
    before = contents(path)
    assert subprocess.run([sys.executable, "-c", KILLED, path, moment]).returncode == -signal.SIGKILL
    assert (sql(path, "PRAGMA user_version"), contents(path)) == ([(1,)], before)
    migrate(path)
    (backup,) = backups.folder_of(path).glob("*.db")
    assert contents(path) == contents(backup) == before
    assert sql(backup, "PRAGMA user_version") == [(1,)] != sql(path, "PRAGMA user_version")
