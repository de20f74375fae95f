from contextlib import closing
from sqlite3 import connect

from bot.app import pictures
from bot.store import doctor, housekeeping
from tests.app.test_importing import download, upload
from tests.importers.test_maps import picture, vtt


async def read(table, sql):
    return [row[0] for row in await table.bot.app.database.read(sql, int(table.channel.guild.id))]


async def stored(table):
    return set(await read(table, "SELECT id FROM pictures WHERE server = ?"))


async def named(table, kind):
    sql = f"SELECT data ->> 'picture' FROM records WHERE server = ? AND kind = '{kind}'"
    return set(filter(None, await read(table, sql)))


def saved(folder, name, data):
    (folder / name).write_bytes(data)
    return folder / name


async def test_a_map_from_a_file_is_undone_and_run_again_after_a_restart(fight, tmp_path):
    file = saved(tmp_path, "inn.dd2vtt", vtt([(2, 0), (2, 4)], lights=[{}]))
    await fight.play(f"""
        ann /map start file:{file}
        ? refused
        ann /attack target:Ogre to_hit:+0 damage:3 ~ d20=12
        gm /map start file:{file}
        ? announces 6 by 4
        ? says 1 light
        ? hides light
        gm /map place target:Aria at:B2
        .restart
        ann /amend mod:+1
        ? Ogre: hp 584
        ? Aria: square B2
    """)
    assert len(ids := await stored(fight)) == 1
    assert await named(fight, "terrain") == ids
    await fight.play("gm /undo\ngm /undo\ngm /undo")
    assert not await read(fight, "SELECT key FROM records WHERE server = ? AND kind = 'terrain'")
    await fight.play(".restart\ngm /redo")
    assert await named(fight, "terrain") == ids


async def test_a_layout_may_be_longer_than_a_phrase(fight):
    await fight.play(f"gm /map start layout:{'/'.join(['.#' * 30] * 60)}\n? announces 60 by 60")


async def test_a_refused_picture_is_not_stored(fight, tmp_path, monkeypatch):
    art = saved(tmp_path, "a.png", picture())
    await fight.play(f"""
        bob /sheet picture sheet:Aria file:{art}
        ? refused
        ann /sheet picture file:{saved(tmp_path, "b.png", b"words")}
        ? refused
        ? says not a PNG
        gm /map start file:{saved(tmp_path, "c.png", bytes(10 * 2**20 + 1))}
        ? refused
        ? says 10 MiB
    """)
    monkeypatch.setattr(pictures, "QUOTA", 10)
    await fight.play(f"ann /sheet picture file:{art}\n? refused\n? says filled")
    assert not await stored(fight)


async def test_token_art_lasts_through_an_import_until_it_is_removed(fight, tmp_path):
    art = saved(tmp_path, "a.png", picture())
    await fight.play(f"""
        gm /monster create name:Imp stats:hp 9
        gm /init add name:Imp count:2 at:1
        gm /monster picture name:Imp file:{art}
        ann /sheet picture file:{art}
    """)
    assert len(ids := await stored(fight)) == 1
    for user, kind in (("ann", "sheet"), ("gm", "monster")):
        await fight.play(f"{user} /{kind} export")
        name, data = download(fight)
        assert b"picture" not in data
        await upload(fight, user, f"{kind} import", name, data)
        assert await named(fight, kind) == ids
    assert await named(fight, "combatant") == ids
    await fight.play("ann /sheet picture\n? says initials\nann /sheet picture\n? refused")
    assert not await named(fight, "sheet")


async def test_pictures_are_kept_while_named_and_erased_with_the_server(own_house, fight, tmp_path):
    async def prune(days):
        await housekeeping.prune(fight.bot.app.database, own_house.clock() + days * housekeeping.DAY, 90)
        return len(await stored(fight))

    await fight.play(f"""
        gm /map start file:{saved(tmp_path, "a.png", picture())}
        gm /encounter save name:Den
        gm /map start file:{saved(tmp_path, "b.png", picture(colour="blue"))}
        gm /init end
    """)
    assert (await prune(2), await prune(91)) == (2, 1)
    await fight.play("gm /encounter start name:Den ~ any")
    assert await named(fight, "terrain") == await stored(fight)
    await fight.play("gm /config erase\ngm .click Erase everything")
    assert not await stored(fight)


async def test_the_doctor_sets_a_damaged_picture_aside(own_house, fight, tmp_path):
    await fight.play(f"ann /sheet picture file:{saved(tmp_path, 'a.png', picture())}")
    findings = doctor.examine(own_house.path)
    assert (findings.counts["picture"], findings.unreadable) == (1, [])
    with closing(connect(own_house.path)) as connection, connection:
        connection.execute("UPDATE pictures SET data = x'ff00'")
    ((_, key),) = doctor.examine(own_house.path, repair=True).unreadable
    assert key.startswith("picture/")
    assert not await stored(fight)
