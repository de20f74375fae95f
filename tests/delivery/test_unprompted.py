from bot.client import scheduled
from tests.scenario import FIGHT, Scenario

HOUR = 3600


async def reminders_after(house, hours):
    house.clock.ahead += hours * HOUR
    house.room.discord.calls.clear()
    await scheduled.each_minute(house.room.bot)
    return [call.body for call in house.room.discord.calls]


async def test_the_player_is_reminded_once_then_the_gm_once_across_restarts(own_house):
    table = Scenario(own_house.room, own_house.restart)
    await table.play(f"gm /config nudge hours:24\n{FIGHT}")
    assert await reminders_after(own_house, 23) == []
    await table.play(".restart")
    for name in ("ann", "gm"):
        (sent,) = await reminders_after(own_house, 2 if name == "ann" else 24)
        assert "Aria" in sent["content"]
        assert sent["allowed_mentions"]["users"] == [int(table.table.member(name).id)]
        await table.play(".restart")
        assert await reminders_after(own_house, 1) == []
    assert await reminders_after(own_house, 100) == []
    await table.play("gm /init add name:Zyx at:17 hidden:true stats:hp 3\nann /init next")
    (sent,) = await reminders_after(own_house, 25)
    assert "Zyx" not in sent["content"]


async def test_an_absence_runs_out(own_house):
    table = Scenario(own_house.room)
    await table.play(f"{FIGHT}\nbob /away until:2 days")
    own_house.clock.ahead += 49 * HOUR
    await table.play("ann /init next\n? turn Bo")


async def test_a_result_that_never_got_through_is_delivered_on_start_without_its_secrets(own_house):
    table = Scenario(own_house.room, own_house.restart)
    await table.play(FIGHT)
    for command, options in (
        ("damage", {"target": "Ogre", "amount": "7"}),
        ("check", {"stat": "dex", "by": "Bo", "secret": "me"}),
    ):
        table.discord.fail_next("POST", "/interactions/*", 404, 10062)
        table.discord.fail_next("POST", "/channels/*/messages", 503, 0)
        await table.discord.slash(
            table.table.user, table.channel, command, options, until=lambda exchange: exchange.calls
        )
        await table.bot.settled()
    await table.play(".restart")
    (posted,) = [call.body["content"] for call in table.discord.calls if call.method == "POST"]
    assert "Ogre takes **7**" in posted
    assert "580" not in posted
    await table.play(".restart")
    assert not [call for call in table.discord.calls if call.method == "POST"]
