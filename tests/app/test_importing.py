import asyncio
import io
import zipfile

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.app import importing
from bot.app.commands import monsters, sheets
from bot.errors import Refusal
from bot.sandbox.protocol import Upload


def download(table):
    ((name, file_id),) = table.answer["messages"][0]["files"].items()
    return name, table.discord.download({"id": file_id})


async def upload(table, user, command, name, data):
    exchange = await table.discord.slash(
        table.table.member(user), table.channel, command, {"file": Upload(name, data)},
        until=lambda exchange: exchange.answered() and "Reading…" not in exchange.message["content"],
    )  # fmt: skip
    await table.bot.settled()
    return exchange


@pytest.mark.parametrize("options", ["", "json:true"])
async def test_a_sheet_goes_to_another_server_whole(fight, options):
    await fight.play("""
        ann /action set name:Zap damage:3 uses:daily
        ann /use action:Zap target:Ogre
        gm /damage target:Aria amount:5
        ann /effect add target:Aria effect:cursed: -1 ac
        bob /sheet export sheet:Aria
        ? refused
    """)
    await fight.play(f"ann /sheet export {options}\n? private")
    file = download(fight)
    await fight.play(".server elsewhere")
    await upload(fight, "ann", "sheet import", *file)
    await fight.play("? Aria: hp 19, cursed\nann /use action:Zap target:Aria\n? refused")


async def test_a_servers_export_gives_back_its_sheets_and_monsters(fight):
    await fight.play("gm /monster create name:Imp stats:hp 9\nann /config export\n? refused\ngm /config export")
    file = download(fight)
    await fight.play(".server elsewhere")
    for command in ("sheet import", "monster import"):
        await upload(fight, "gm", command, *file)
    await fight.play("? Bo: hp 20\ngm /monster show name:Imp\n? says 9/9")


async def test_importing_again_keeps_wounds_and_hand_made_actions(fight):
    await fight.play("gm /damage target:Aria amount:5\nann /action set name:Zap damage:3")
    await upload(fight, "ann", "sheet import", "a.csv", b"name,hp,ac\nAria,30,17\n")
    await fight.play("? Aria: hp 25, ac 17, initiative 20\nann /use action:Zap target:Ogre")
    refused = await upload(fight, "bob", "sheet import", "a.csv", b"name,hp\nNew,3\nAria,1\n")
    assert "has a sheet called" in refused.message["content"]
    assert "New" not in (await fight.state())["creatures"]


async def test_a_zip_shows_progress_and_is_one_step_to_undo(table):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for number in range(150):
            archive.writestr(f"{number}.csv", f"name,hp\nImp {number},{number + 1}\n")
        archive.writestr("photo.png", b"\x89PNG\r\n\x1a\n\0")
    exchange = await upload(table, "gm", "monster import", "all.zip", data.getvalue())
    assert any("100 of 151" in str(call.body) for call in exchange.calls)
    assert "Read 150" in exchange.message["content"]
    assert "photo.png" in exchange.message["content"]
    await table.play("gm .complete /init add name:p 14\n? says imp 149\ngm /undo\ngm /monster list\n? says 0 monsters")


async def test_limits_are_refused_and_change_nothing(table, monkeypatch):
    monkeypatch.setattr(monsters, "MAX_MONSTERS", 2)
    three = b"name,hp\nA,1\nB,1\nC,1\n"
    assert "can have 2" in (await upload(table, "gm", "monster import", "a.csv", three)).message["content"]
    assert "10 MiB" in (await upload(table, "gm", "monster import", "a.csv", bytes(11 * 2**20))).message["content"]
    many = "\n".join(["name,hp", *(f"S{number},1" for number in range(sheets.MAX_SHEETS))]).encode()
    await upload(table, "ann", "sheet import", "a.csv", many)
    await table.play(
        "ann /sheet create name:More stats:hp 1\n? refused\n? says 100\ngm /monster list\n? says 0 monsters"
    )


async def test_a_stat_block_is_pasted_into_a_form(table):
    await table.play("gm /monster paste\ngm .submit text:name,hp\\nImp,9\n? private\ngm /monster show name:Imp")


@pytest.fixture
async def pathbuilder():
    async def export(request):
        assert request.headers["User-Agent"].startswith("Turnwright")
        match request.query["id"]:
            case "1":
                return web.json_response({"success": True, "build": {}})
            case "2":
                return web.json_response({"success": False})
            case "3":
                raise web.HTTPFound("/?id=1")
            case "200" | "403" | "404" | "503" as status:
                return web.Response(
                    status=int(status), text='\n<!DOCTYPE html><p id="build">', content_type="text/html"
                )
        await asyncio.sleep(0.5)
        return web.Response()

    application = web.Application()
    application.router.add_get("/", export)
    async with Server(application, host="127.0.0.1") as server:
        yield str(server.make_url("/"))


@pytest.mark.parametrize(
    "typed",
    [" 1 ", "https://pathbuilder2e.com/json.php?id=1", "<http://www.Pathbuilder2e.com/json.php?x=2&id=1#top>", "#1"],
)
async def test_a_pathbuilder_id_or_link_is_fetched(pathbuilder, typed):
    assert b"build" in await importing.fetch_pathbuilder(typed, pathbuilder)


async def test_a_link_to_anywhere_else_is_refused(pathbuilder):
    with pytest.raises(Refusal, match="digits"):
        await importing.fetch_pathbuilder(f"{pathbuilder}?id=1", pathbuilder)


@pytest.mark.parametrize(
    ("export_id", "cause"),
    [
        ("2", "no export 2.*file"),
        ("3", "answered 302.*file"),
        ("4", "in time.*file"),
        ("200", "turned the bot away.*file"),
        ("403", "turned the bot away.*file"),
        ("503", "turned the bot away.*file"),
        ("404", "no export 404.*file"),
        ("https://pathbuilder2e.com/launch.html?build=1", "shares a build.*Export JSON"),
        ("1&x=2", "digits"),
        ("١", "digits"),
    ],
)
async def test_a_pathbuilder_id_that_fails_suggests_the_file(pathbuilder, export_id, cause):
    with pytest.raises(Refusal, match=cause):
        await importing.fetch_pathbuilder(export_id, pathbuilder, 0.1 if export_id == "4" else 10)
