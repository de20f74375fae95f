import asyncio
import logging
import re

import pytest

from bot.app.commands import health
from bot.delivery import answer, callback
from bot.sandbox.protocol import Reply

CALLBACK = ("POST", "/interactions/*")
ORIGINAL = ("PATCH", "/webhooks/*")


async def test_only_the_player_who_is_up_is_pinged(fight):
    await fight.play("ann /sheet rename name:<@1> @everyone")
    assert all(
        call.body["data"]["allowed_mentions"] == {"parse": []}
        for call in fight.discord.calls
        if "callback" in call.path
    )
    await fight.play("ann /init next")
    mentions = [(call.body.get("data") or call.body)["allowed_mentions"] for call in fight.discord.calls]
    assert mentions == [{"parse": [], "users": [int(fight.table.member("bob").id)]}, {"parse": []}]


async def test_the_same_interaction_twice_happens_once_even_across_a_restart(fight):
    first = await fight.discord.slash(fight.table.user, fight.channel, "damage", {"target": "Bo", "amount": "1"})
    await fight.discord.redeliver(first)
    await fight.play("gm /damage target:Bo amount:1\n? Bo: hp 18\n.restart")
    await fight.discord.gateway.dispatch("INTERACTION_CREATE", first.payload)
    await fight.play("gm /damage target:Bo amount:1\n? Bo: hp 17")


async def test_two_presses_at_once_pass_one_turn(fight):
    presses = [fight.discord.click(fight.table.member(name), fight.tracker, "Next turn") for name in ("ann", "gm")]
    done, refused = sorted(await asyncio.gather(*presses), key=lambda press: press.ephemeral)
    assert not done.ephemeral
    assert "nothing changed" in refused.message["content"]
    await fight.play("? turn Bo")


async def test_a_double_press_in_a_menu_attacks_once(fight):
    await fight.play("ann /action set name:Zap damage:3\nann .click Act\nann .click Zap")
    menu = fight.table.visible()[0]
    await asyncio.gather(*(fight.discord.click(fight.table.user, menu, "Ogre") for _ in range(2)))
    await fight.play("? Ogre: hp 584")


async def test_a_button_from_an_earlier_fight_changes_nothing(fight):
    notice = next(message for message in fight.table.visible() if message["content"].startswith("▶️"))
    await fight.play("gm /init end\ngm /init start")
    for label in ("Join", "Act", "Next turn"):
        press = await fight.discord.click(fight.table.member("ann"), notice, label)
        assert "fight that is over" in press.message["content"]


async def test_twenty_players_at_once(fight):
    hit = {"target": "Ogre", "amount": "1"}
    await asyncio.gather(
        *(fight.discord.slash(fight.table.member(f"p{n}"), fight.channel, "damage", hit) for n in range(20))
    )
    await fight.play("? Ogre: hp 567")


async def test_a_slow_command_is_deferred_and_its_refusal_stays_private(fight, monkeypatch):
    monkeypatch.setattr(answer, "DEFER_SECONDS", 0.01)
    for target, private in (("Bo", False), ("Nobody", True)):
        async with fight.bot.app.lock(int(fight.channel.guild.id)):
            typing = asyncio.create_task(fight.send("gm", f"/damage target:{target} amount:1"))
            while not any(call.body and call.body.get("type") == 5 for call in fight.discord.calls):
                await asyncio.sleep(0.01)
        first = (await typing)["messages"][0]
        assert target in first["text"]
        assert first["private"] == private
        fight.discord.calls.clear()


async def unanswered(fight, command, options, status, code):
    fight.discord.calls.clear()
    fight.discord.fail_next(*CALLBACK, status, code)
    await fight.discord.slash(fight.table.user, fight.channel, command, options, until=lambda exchange: exchange.calls)
    await fight.bot.settled()
    return [call.body["content"] for call in fight.discord.calls if call.method == "POST" and "/channels/" in call.path]


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (404, 10015), (401, 50027)])
async def test_a_late_result_is_posted_but_a_private_one_never_is(fight, status, code):
    (posted,) = await unanswered(fight, "damage", {"target": "Bo", "amount": "1"}, status, code)
    assert "19/20" in posted
    assert await unanswered(fight, "roll", {"dice": "d6", "secret": "me"}, status, code) == []


async def test_an_interaction_that_another_process_answered_is_not_posted_again(fight):
    assert await unanswered(fight, "roll", {"dice": "d6"}, 400, 40060) == []


@pytest.mark.parametrize(("code", "cause"), [(50035, "would not take"), (50006, "would not take"), (240000, "AutoMod")])
async def test_a_rejected_message_gets_a_short_one_in_its_place(fight, code, cause):
    fight.discord.fail_next(*CALLBACK, 400, code)
    await fight.send("gm", "/damage target:Bo amount:1")
    assert cause.lower() in fight.text()
    await fight.play("? Bo: hp 19")


async def test_a_file_that_is_too_large_leaves_its_text(table):
    table.discord.fail_next(*ORIGINAL, 413, 40005)
    await table.play("ann /odds dice:2d6\n? says 7.00\n? says too large")


@pytest.mark.parametrize(("status", "extra"), [(429, {"retry_after": 0.01}), (500, {})])
async def test_a_passing_fault_is_tried_again(fight, status, extra):
    fight.discord.fail_next(*CALLBACK, status, 0, **extra)
    await fight.play("gm /damage target:Bo amount:1\n? announces Bo takes")


def break_next(discord, request, fault):
    if fault == "502":
        discord.fail_next(*request, 502, 0, accepted=True)
    else:
        discord.drop_next(*request, accepted=fault == "dropped after")


@pytest.mark.parametrize("fault", ["502", "dropped before", "dropped after"])
@pytest.mark.parametrize("tries", ["some", "all"])
async def test_a_first_response_in_doubt_loses_and_repeats_nothing(fight, monkeypatch, fault, tries):
    monkeypatch.setattr(callback, "_PAUSES", (0, 0))
    await fight.play("ann /action set name:Zap damage:3\nann .click Act\nann .click Zap")
    break_next(fight.discord, CALLBACK, fault)
    for _ in range(2 if tries == "all" else 0):
        fight.discord.drop_next(*CALLBACK)
    await fight.play("ann .click Ogre\n? Ogre: hp 584")
    assert fight.text(public_only=True).count("ogre takes") == 1


@pytest.mark.parametrize("fault", ["502", "dropped before", "dropped after"])
async def test_a_deferral_in_doubt_is_followed_by_its_result(fight, fault):
    break_next(fight.discord, CALLBACK, fault)
    await fight.play("ann /odds dice:2d6\n? announces 7.00")
    break_next(fight.discord, CALLBACK, fault)
    fight.discord.gateway_stall = 1.6
    try:
        await fight.play("gm /damage target:Bo amount:1\n? announces Bo takes\n? Bo: hp 19")
    finally:
        fight.discord.gateway_stall = 0


@pytest.mark.parametrize(
    ("dropped", "command", "text"),
    [
        (CALLBACK, "ann /sheet show", "24/24"),
        (ORIGINAL, "ann /sheet export", "reads this file back"),
        (("POST", "/webhooks/*"), "gm .click Next turn", "(hidden) is up"),
    ],
)
async def test_a_private_answer_outlasts_dropped_connections(fight, dropped, command, text):
    await fight.play("gm /init add name:Zyx at:17 hidden:true stats:hp 3")
    for _ in range(2):
        fight.discord.drop_next(*dropped)
    await fight.play(f"{command}\n? says {text}\n? hides {text}")
    assert [call.status for call in fight.discord.calls].count(0) == 2


@pytest.mark.parametrize(("command", "options"), [("odds", {"dice": "2d6"}), ("sheet export", {})])
async def test_an_upload_that_outlasts_the_three_seconds_arrives(fight, command, options):
    discord = fight.discord
    discord.gateway_stall, discord.upload_seconds = 1, 2.1
    try:
        exchange = await discord.slash(fight.table.member("ann"), fight.channel, command, options)
        await fight.bot.settled()
    finally:
        discord.gateway_stall = discord.upload_seconds = 0
    assert exchange.reply is Reply.DEFER
    (message,) = exchange.followups or [exchange.message]
    assert message["attachments"]
    assert bool(message["flags"]) == (command != "odds")


async def test_a_bug_changes_nothing_and_its_reference_is_in_the_log(fight, monkeypatch, caplog):
    async def broken(self, context):
        context.scene.combatants[0].hp = 1
        raise ZeroDivisionError

    monkeypatch.setattr(health.Heal, "run", broken)
    with caplog.at_level(logging.ERROR):
        await fight.play("gm /heal target:Aria amount:1\n? failed\n? Aria: hp 24")
    assert re.search(r"`(\w{8})`", fight.text())[1] in caplog.text


async def test_dice_work_where_the_bot_is_only_a_users_app(table):
    table.channel.user_install = True
    await table.play("ann /roll dice:d6+1 ~ d6=2\n? total 3\nann /init start\n? failed")
