import asyncio
import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.combat.grid.squares import Square
from bot.sandbox.protocol import BOT_PERMS, Perm
from bot.store.models import Caller
from bot.views import menus
from bot.views.maps import showing
from bot.views.reply import Picture
from tests.scenario import FIGHT, Scenario

MAP = "gm /map start size:6x4\ngm /map place target:Aria at:A1\ngm /map place target:Ogre at:D2"
EDIT = ("PATCH", "/channels/*/messages/*")


@pytest.fixture
async def mapped(fight):
    await fight.play(MAP)
    return fight


def alt(message):
    (attachment,) = message["attachments"]
    return attachment["description"]


def uploads(table):
    return [call for call in table.discord.calls if call.files]


async def test_it_follows_changes_and_goes_with_the_fight(mapped):
    message = mapped.tracker
    assert "Ogre: D2, foe, unhurt." in alt(message)
    assert Image.open(io.BytesIO(mapped.discord.download(message["attachments"][0]))).format == "PNG"
    await mapped.play("gm /map place target:Ogre at:E3")
    assert "Ogre: E3" in alt(message)
    await mapped.play("gm /undo")
    assert "Ogre: D2" in alt(message)
    await mapped.play("gm /init end")
    assert not message["attachments"]


async def test_it_goes_with_the_map(fight):
    await fight.play("gm /map start size:6x4")
    assert "6 by 4" in alt(fight.tracker)
    await fight.play("gm /undo")
    assert not fight.tracker["attachments"]


@pytest.mark.parametrize(
    "line",
    ["gm /effect add target:Ogre effect:slowed", "ann /init show", "gm /init add name:Imp at:1 hidden:true stats:hp 3"],
)
async def test_it_is_not_sent_again_if_it_would_look_the_same(mapped, line):
    before = list(mapped.tracker["attachments"])
    await mapped.play(line)
    assert not uploads(mapped)
    assert mapped.tracker["attachments"] == before


async def test_it_is_kept_over_a_restart(own_house):
    table = Scenario(own_house.room, own_house.restart)
    await table.play(FIGHT + MAP)
    (before,) = table.tracker["attachments"]
    data = table.discord.download(before)
    await table.play(".restart\ngm /effect add target:Ogre effect:slowed")
    assert "slowed" in table.tracker["content"]
    assert table.tracker["attachments"] == [before]
    assert table.discord.download(before) == data


async def test_a_deleted_tracker_comes_back_with_it(mapped):
    del mapped.channel.messages[mapped.tracker["id"]]
    await mapped.play("ann /init show")
    assert "Ogre: D2" in alt(mapped.tracker)


async def test_a_burst_is_merged(mapped):
    mapped.discord.calls.clear()
    gm, lock = mapped.table.member("gm"), asyncio.Lock()
    mapped.bot.trackers._drawing, usual = lock, mapped.bot.trackers._drawing
    async with lock:  # as if the first drawing were slow
        for square in ("B1", "C1", "D1", "E1", "F1"):
            await mapped.discord.slash(gm, mapped.channel, "map place", {"target": "Aria", "at": square})
    await mapped.bot.settled()
    mapped.bot.trackers._drawing = usual
    assert len(uploads(mapped)) <= 2
    assert "Aria: F1" in alt(mapped.tracker)


async def test_without_the_permission_it_says_so_once_and_works_as_text(fight):
    fight.channel.bot_permissions = BOT_PERMS & ~Perm.ATTACH
    await fight.play("""
        gm /map start size:6x4
        ? says Attach Files
        gm /damage target:Aria amount:5
        ? lacks Attach Files
        gm /map place target:Aria at:A1
        ? lacks Attach Files
    """)
    assert "19/24" in fight.tracker["content"]
    assert not uploads(fight)
    fight.channel.bot_permissions = BOT_PERMS
    await fight.play("gm /map place target:Aria at:B1")
    assert "Aria: B1" in alt(fight.tracker)


async def test_a_permission_lost_unannounced_leaves_no_stale_picture(mapped):
    message, mapped.channel.bot_permissions = mapped.tracker, BOT_PERMS & ~Perm.ATTACH
    await mapped.play(".channel camp\ngm /damage target:Aria amount:5")
    assert "19/24" in message["content"]
    assert not message["attachments"]


@pytest.mark.parametrize(("status", "code"), [(413, 40005), (400, 20009)])
async def test_a_refused_picture_leaves_the_text(mapped, status, code):
    mapped.discord.fail_next(*EDIT, status, code)
    await mapped.play("gm /damage target:Aria amount:5\n? says would not take the picture")
    assert "19/24" in mapped.tracker["content"]
    assert not mapped.tracker["attachments"]


async def test_if_drawing_fails_it_says_so_once_and_recovers(mapped, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(showing.drawing, "draw", divmod)
        await mapped.play("""
            gm /damage target:Aria amount:5
            ? says could not draw it
            gm /damage target:Aria amount:1
            ? lacks could not draw it
        """)
    assert "18/24" in mapped.tracker["content"]
    assert not mapped.tracker["attachments"]
    await mapped.play("ann /init show")
    assert "18/24" in alt(mapped.tracker)


async def test_a_private_menu_can_gain_a_picture_and_lose_it(mapped, monkeypatch):
    await mapped.play("ann /action set name:Zap to_hit:+1 damage:1")
    ann = mapped.table.member("ann")
    menu = (await mapped.discord.click(ann, mapped.tracker, "Act")).message
    with monkeypatch.context() as patch:
        usual, preview = menus.target_menu, Picture("map.png", b"picture", "Area: B2.")
        patch.setattr(menus, "target_menu", lambda *given: replace(usual(*given), file=preview))
        await mapped.play("ann .click Zap")
    assert alt(menu) == "Area: B2."
    await mapped.play("ann .click Ogre ~ d20=2")
    assert not menu["attachments"]


async def test_a_preview_is_drawn_for_its_caller(mapped):
    channel = mapped.channel
    caller = Caller(user=int(mapped.table.member("ann").id), server=int(channel.guild.id), channel=int(channel.id))
    async with mapped.bot.app.looking(caller) as context:
        preview = await showing.picture(context, mapped.bot.app.workers, area=[Square(1, 1)])
    assert preview.alt.endswith("Area: B2.")
    assert "587" not in preview.alt
