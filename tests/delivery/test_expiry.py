import asyncio
import time
from contextlib import contextmanager

import pytest

from bot.delivery.clock import DiscordClock
from bot.sandbox.protocol import DISCORD_EPOCH_MS, Reply
from tests.scenario import FIGHT, Scenario

HOUR = 3600


@pytest.fixture
async def fight(own_house):
    table = Scenario(own_house.room, own_house.restart)
    await table.play(FIGHT)
    return table


@contextmanager
def stalled(discord, seconds=10):
    discord.gateway_stall = seconds
    yield
    discord.gateway_stall = 0


def tried(exchange):
    return exchange.calls


async def three_stalled_turns(fight):
    fight.discord.calls.clear()
    gm = fight.table.member("gm")
    with stalled(fight.discord):
        await asyncio.gather(*(fight.discord.slash(gm, fight.channel, "init next", until=tried) for _ in range(3)))
    await fight.bot.settled()
    assert [call.code for call in fight.discord.calls] == [10062] * 3


async def test_commands_buttons_and_forms_that_expired_are_not_carried_out(fight):
    await three_stalled_turns(fight)
    discord, gm = fight.discord, fight.table.member("gm")
    form = await discord.slash(gm, fight.channel, "monster paste")
    before = dict(fight.channel.messages)
    with stalled(discord, 3.1):
        await discord.click(gm, fight.tracker, "Next turn", until=tried)
        await discord.submit(form, {"text": "name,hp\nImp,9"}, until=tried)
        await discord.slash(gm, fight.channel, "macro set", {"name": "zap", "dice": "d6"}, until=tried)
        for command in ("roll", "odds"):
            await discord.slash(gm, fight.channel, command, {"dice": "d6"}, until=tried)
    await fight.bot.settled()
    assert fight.channel.messages == before
    await fight.play("? turn Aria\n? round 1\ngm /monster list\n? says 0 monsters\ngm /macro list\n? lacks zap")
    assert 'outcome="expired"} 7' in fight.bot.metrics.text({})


async def test_one_that_is_late_but_alive_is_carried_out(fight):
    with stalled(fight.discord, 2):
        await fight.play("gm /init next\n? announces Bo\n? turn Bo")
    await three_stalled_turns(fight)


@pytest.mark.parametrize("error", [HOUR, -HOUR])
async def test_a_wrong_clock_costs_nothing_and_hides_no_stall_even_of_the_first_commands(fight, own_house, error):
    own_house.clock.ahead = error
    await fight.play(".restart")
    await three_stalled_turns(fight)
    await fight.play("? round 1\ngm /init next\n? turn Bo")
    assert [call.body["type"] for call in fight.discord.calls if "callback" in call.path] == [Reply.MESSAGE]


@pytest.mark.parametrize("jump", [2, HOUR, -HOUR])
@pytest.mark.parametrize("whose", ["the host's", "both of the host's"])
async def test_a_clock_that_jumps_drops_no_good_command(fight, own_house, whose, jump):
    if whose == "the host's":
        own_house.clock.ahead = jump
    else:
        fight.discord.clock_lead = -jump
    await fight.play("gm /damage target:Bo amount:1\n? announces Bo takes\ngm /damage target:Bo amount:1\n? Bo: hp 18")
    assert [call.body["type"] for call in fight.discord.calls if "callback" in call.path] == [Reply.MESSAGE]
    await three_stalled_turns(fight)


async def test_a_form_opens_just_after_a_jump(fight, own_house):
    own_house.clock.ahead = HOUR
    assert (await fight.discord.slash(fight.table.user, fight.channel, "monster paste")).modal


def test_time_that_the_host_slept_through_is_counted():
    def made_at(seconds):
        return (int(seconds * 1000) - DISCORD_EPOCH_MS) << 22

    now = start = time.time()
    clock = DiscordClock(lambda: now)
    assert clock.age(made_at(start)) == 0
    now += 60  # the steady clock stands still
    assert clock.age(made_at(start + 20)) == pytest.approx(40, abs=0.01)
