import asyncio

import pytest

from bot.delivery import trackers
from bot.sandbox.protocol import BOT_PERMS, Perm
from tests.scenario import FIGHT, Scenario

EDIT = ("PATCH", "/channels/*/messages/*")


async def test_it_is_pinned_stays_current_and_is_closed(fight):
    await fight.play("gm /damage target:Aria amount:5\nann /effect add target:Ogre effect:slowed (2 rounds)")
    message = fight.tracker
    assert "▶️ `20` **Aria** · 19/24 HP" in message["content"]
    assert "Ogre · unhurt · slowed (2 rounds, ends on Aria's turn)" in message["content"]
    await fight.play("gm /init end")
    assert not fight.channel.pins
    assert not message["components"]
    await fight.play("gm /undo")
    assert "19/24" in fight.tracker["content"]


async def test_it_follows_a_sheet_that_changes_in_another_channel(fight):
    message = fight.tracker
    await fight.play(".channel camp\ngm /damage target:Aria amount:5")
    assert "19/24" in message["content"]


@pytest.mark.parametrize("command", ["gm /damage target:Aria amount:5", "ann /init show"])
async def test_a_deleted_one_is_posted_again(fight, command):
    del fight.channel.messages[fight.tracker["id"]]
    await fight.play(command)
    assert "Aria" in fight.tracker["content"]


async def test_it_works_in_a_thread_and_catches_up_after_the_thread_was_archived(table):
    await table.play(f".channel forum/post\n{FIGHT}")
    thread = table.channel
    thread.archived = True
    await table.play(".channel camp\ngm /damage target:Aria amount:5")
    assert "24/24" in thread.pins[0]["content"]
    thread.archived = False
    await table.play(".channel forum/post\nann /sheet show")
    assert "19/24" in table.tracker["content"]


async def test_it_works_unpinned_and_names_the_permission(table):
    table.channel.bot_permissions = BOT_PERMS & ~Perm.PIN
    await table.play("gm /init start\n? says Pin Messages")
    assert not [call for call in table.discord.calls if call.status == 403]
    await table.play("gm /init add name:Rat at:1 stats:hp 3\n? says ` 1` Rat\n? lacks Pin Messages")


async def test_full_pins_are_explained(table):
    table.discord.fail_next("PUT", "*/pins/*", 400, 30003)
    await table.play("gm /init start\n? says pins are full")


async def test_with_no_right_to_post_the_fight_goes_on_and_the_permission_is_named(table):
    table.channel.bot_permissions = Perm.VIEW
    await table.play("""
        gm /init start
        ? says Send Messages
        gm /init add name:Rat at:1 stats:hp 3
        ? says the table was not told
        gm /init next
        ? turn Rat
    """)
    assert not [call for call in table.discord.calls if call.status == 403]
    table.channel.bot_permissions = BOT_PERMS
    await table.play("gm /init next")
    assert "Round 2" in table.tracker["content"]


@pytest.mark.parametrize(("status", "code", "cause"), [(403, 50001, "View Channel"), (400, 200000, "AutoMod")])
async def test_a_refused_edit_is_never_silent(fight, status, code, cause):
    fight.discord.fail_next(*EDIT, status, code)
    await fight.play(f"gm /damage target:Aria amount:5\n? says {cause}\ngm /damage target:Aria amount:1")
    assert "18/24" in fight.tracker["content"]


@pytest.mark.parametrize(("status", "code", "extra"), [(429, 20028, {"retry_after": 0.01}), (503, 0, {})])
async def test_a_passing_fault_is_waited_out(fight, status, code, extra):
    fight.discord.fail_next(*EDIT, status, code, **extra)
    await fight.play("gm /damage target:Aria amount:5")
    assert "19/24" in fight.tracker["content"]


@pytest.mark.parametrize("wait", [20, 3000])
async def test_an_old_one_that_is_throttled_is_replaced(fight, monkeypatch, wait):
    monkeypatch.setattr(trackers, "PATIENCE_SECONDS", 0.5)
    old = fight.tracker["id"]
    fight.discord.fail_next(*EDIT, 429, 30046, retry_after=wait)
    await fight.play("gm /damage target:Aria amount:5")
    assert old not in fight.channel.messages
    assert "19/24" in fight.tracker["content"]


@pytest.mark.parametrize("longer_than", ["its patience", "discord.py waits"])
async def test_a_global_429_is_waited_out_and_freezes_nothing(fight, monkeypatch, longer_than):
    monkeypatch.setattr(trackers, "PATIENCE_SECONDS", 0.4)
    if longer_than == "discord.py waits":
        monkeypatch.setattr(fight.bot.http, "max_ratelimit_timeout", 0.1)
    old = fight.tracker["id"]
    fight.discord.fail_next(*EDIT, 429, 0, **{"retry_after": 0.8, "global": True})
    async with asyncio.timeout(20):
        await fight.play("gm /damage target:Aria amount:5")
        refused, again = [call for call in fight.discord.calls if "/channels/" in call.path]
        await fight.play("gm /damage target:Aria amount:1")
    assert again.at - refused.at >= 0.8
    assert fight.tracker["id"] == old
    assert "18/24" in fight.tracker["content"]


async def test_a_start_edits_only_those_that_are_out_of_date(own_house):
    current, stale = Scenario(own_house.room), Scenario(own_house.room, own_house.restart)
    await current.play(FIGHT)
    await stale.play(FIGHT)
    stale.discord.fail_next(*EDIT, 403, 50013)
    await stale.play("gm /damage target:Aria amount:5\n.restart")
    (edit,) = [call for call in stale.discord.calls if "/channels/" in call.path]
    assert "19/24" in edit.body["content"]
    await stale.play(".restart")
    assert not [call for call in stale.discord.calls if "/channels/" in call.path]


async def test_a_private_thread_is_told_to_add_the_bot_and_still_gets_its_secret_rolls(table):
    await table.play(".channel hall/whispers")
    table.channel.private = True
    await table.play("""
        gm /init start
        ? says @mention me
        ? lacks Send Messages
        ann /roll dice:d6 secret:gm ~ d6=3
        ? announces View
    """)
    table.channel.bot_added = True
    await table.play("gm /init add name:Rat at:1 stats:hp 3")
    assert "Rat" in table.tracker["content"]


async def test_a_voice_channel_needs_connect_and_has_no_pins(table):
    table.channel.voice = True
    await table.play("gm /init start\n? says **Connect**")
    table.channel.bot_permissions |= Perm.CONNECT
    await table.play("gm /init add name:Rat at:1 stats:hp 3\n? says has no pins\n? lacks Pin Messages\ngm /init end")
    assert not [call for call in table.discord.calls if call.status >= 400]


@pytest.mark.parametrize("code", [10003, 10004])
async def test_a_channel_that_is_gone_is_left_alone(fight, code):
    fight.discord.fail_next(*EDIT, 404, code)
    await fight.play(".channel camp\ngm /damage target:Aria amount:5\ngm /damage target:Aria amount:5")
    assert [call.path for call in fight.discord.calls if "/channels/" in call.path] == []
    await fight.play("ann /sheet delete sheet:Aria")


async def test_an_unchanged_one_is_not_edited_and_a_burst_is_merged(fight):
    await fight.play("ann /check stat:dex ~ any")
    assert not [call for call in fight.discord.calls if call.method == "PATCH"]
    hit = {"target": "Aria", "amount": "1"}
    fight.bot.trackers._pause = 0.3
    try:
        await asyncio.gather(*(fight.discord.slash(fight.table.user, fight.channel, "damage", hit) for _ in range(20)))
        await fight.bot.settled()
    finally:
        fight.bot.trackers._pause = 0
    assert "4/24" in fight.tracker["content"]
    assert len([call for call in fight.discord.calls if call.method == "PATCH"]) < 20


async def test_a_hundred_combatants_are_shortened_then_paged(fight):
    await fight.play("gm /init add name:Skeleton of the Ninth Legion count:97 at:5 stats:hp 500")
    assert "Legion 1–97 (×97)" in fight.tracker["content"]
    wounded = ", ".join(f"Skeleton of the Ninth Legion {number}" for number in range(1, 98, 2))
    await fight.play(f"gm /damage target:{wounded} amount:1\ngm /init next to:Skeleton of the Ninth Legion 90")
    assert "**Skeleton of the Ninth Legion 90**" in fight.tracker["content"]
    assert "Page 3 of 3" in fight.tracker["content"]
    await fight.play("ann .click Whole order\n? says legion 90\nann .click Back\nann .click Back\n? says aria")
