"""The real program, in a process of its own."""

import asyncio
import re
import signal
import socket
import sqlite3
from contextlib import closing
from random import Random

import aiohttp
import pytest

from bot.sandbox.process import running
from bot.sandbox.protocol import BOT_PERMS, MEMBER_PERMS, Perm
from bot.sandbox.standin import StandIn
from bot.store import doctor

HP = 1_000_000


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        standin.gm = standin.add_user("gm", MEMBER_PERMS | Perm.MANAGE_GUILD)
        yield standin


@pytest.fixture
def start(discord, tmp_path):
    def start(shard=0, **env):
        quick = {"TURNWRIGHT_MEMBER_RATE": "0", "TURNWRIGHT_SERVER_RATE": "0", "TURNWRIGHT_TRACKER_SECONDS": "0.05"}
        return running(
            discord, "-m", "bot", "run", env={"TURNWRIGHT_DB": str(tmp_path / "a.db"), **quick, **env}, shard=shard
        )

    return start


async def eventually(holds):
    async with asyncio.timeout(30):
        while not holds():
            await asyncio.sleep(0.02)


async def open_fight(discord, channel):
    await discord.slash(discord.gm, channel, "init start")
    for name in ("Left", "Right"):
        await discord.slash(discord.gm, channel, "sheet create", {"name": name, "stats": f"hp {HP}"})
        await discord.slash(discord.gm, channel, "init join", {"at": 1})


def damage_taken(path, channel):
    with closing(sqlite3.connect(path)) as database:
        sheets = "SELECT ? - json_extract(data, '$.hp') FROM records WHERE kind = 'sheet' AND server = ?"
        (steps,) = database.execute(
            "SELECT count(*) FROM steps WHERE channel = ? AND data LIKE '%Damage%'", [channel.id]
        )
        return [row[0] for row in database.execute(sheets, [HP, channel.guild.id])] + list(steps)


def shown(channel):
    """The amounts of damage that the channel has been told of."""
    texts = [message["content"] for message in channel.messages.values()]
    return {HP - int(found[1]) for text in texts if (found := re.search(r"Left takes .* (\d+)/", text))}


async def test_kill_9_loses_nothing_that_was_shown_and_leaves_nothing_half_done(discord, start, tmp_path, request):
    channels, chance = [discord.add_channel(discord.add_guild(f"g{n}"), "table") for n in range(3)], Random(9)

    async def burst(channel):
        while True:
            await discord.slash(discord.gm, channel, "damage", {"target": "Left, Right", "amount": "1"})

    def caught_up(channel):
        taken = damage_taken(tmp_path / "a.db", channel)[0]
        tracked = any(f"Left · {HP - taken}/" in pin["content"] for pin in channel.pins)
        return tracked and shown(channel) == set(range(1, taken + 1))

    async with start():
        for channel in channels:
            await open_fight(discord, channel)
        await eventually(lambda: all(channel.pins for channel in channels))
    for _ in range(request.config.getoption("kills")):
        async with start():
            await eventually(lambda: all(map(caught_up, channels)))
            bursts = [asyncio.create_task(burst(channel)) for channel in channels * 3]
            await asyncio.sleep(chance.uniform(0.05, 0.4))
        for task in bursts:
            task.cancel()
        for channel in channels:
            left, right, steps = damage_taken(tmp_path / "a.db", channel)
            assert left == right == steps >= max(shown(channel), default=0)
    async with start():
        await eventually(lambda: all(map(caught_up, channels)))
    assert all(shown(channel) for channel in channels)
    assert not doctor.examine(tmp_path / "a.db").unreadable


async def test_a_run_from_start_to_sigterm(discord, start, tmp_path):
    channel = discord.add_channel(discord.add_guild("g"), "table")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    async with start(TURNWRIGHT_MONITOR_PORT=str(port)) as bot:
        assert discord.gateway.identify["intents"] == 1
        assert f"permissions={(BOT_PERMS & ~Perm.EMBED).value}" in bot.log
        await open_fight(discord, channel)
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
            assert await (await session.get("/health")).text() == "ok\n"
            assert re.search(r'total\{outcome="done"\} [45]', await (await session.get("/metrics")).text())
        last = await discord.slash(discord.gm, channel, "damage", {"target": "Left", "amount": "1"})
        bot.process.send_signal(signal.SIGTERM)
        assert await bot.process.wait() == 0
        assert f"{HP - 1}/" in channel.pins[0]["content"]
        assert discord.token not in bot.log
        assert last.token not in bot.log
        assert "Traceback" not in bot.log
    assert not (tmp_path / "a.db-wal").exists()
    async with start():
        assert len([call for call in discord.calls if call.method == "PUT" and "commands" in call.path]) == 1


@pytest.mark.parametrize("resumable", [True, False])
async def test_a_dropped_gateway(discord, start, resumable):
    channel = discord.add_channel(discord.add_guild("g"), "table")
    async with start():
        await open_fight(discord, channel)
        await discord.gateway.disconnect(resumable=resumable)
        hit = discord.slash(discord.gm, channel, "damage", {"target": "Left", "amount": "1"})
        if not resumable:
            await eventually(discord.gateway.ready().is_set)
        await hit
        await eventually(lambda: shown(channel) == {1})
        assert discord.gateway.resumes == resumable


@pytest.mark.parametrize(
    ("env", "fault", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, None, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong.token"}, None, "Discord refused DISCORD_TOKEN"),
        ({"TURNWRIGHT_BACKUPS": "many"}, None, "TURNWRIGHT_BACKUPS"),
        ({}, 30034, "30034"),
    ],
)
async def test_what_stops_the_start_is_one_line(discord, start, env, fault, cause):
    if fault:
        discord.fail_next("PUT", "*/commands", 400, fault)
    async with start(shard=None, **env) as bot:
        assert await bot.process.wait() == 1
        (line,) = bot.log.splitlines()
        assert cause in line
        assert "wrong.token" not in line


async def test_two_processes_share_the_shards_and_one_database(discord, start, tmp_path):
    discord.shard_count = 2
    guilds = {discord.shard_of(guild): guild for guild in map(discord.add_guild, "abcdefgh")}
    channels = [discord.add_channel(guilds[shard], "table") for shard in (0, 1)]

    async def play(shard):
        async with start(shard, TURNWRIGHT_SHARD_COUNT="2", TURNWRIGHT_SHARDS=str(shard)) as bot:
            await eventually(lambda: discord.commands and all(discord.gateway.ready(n).is_set() for n in (0, 1)))
            await open_fight(discord, channels[shard])
            hit = {"target": "Left, Right", "amount": "1"}
            await asyncio.gather(*(discord.slash(discord.gm, channels[shard], "damage", hit) for _ in range(30)))
            await eventually(lambda: all(len(shown(channel)) == 30 for channel in channels))
            return bot.log

    assert not any("Traceback" in log for log in await asyncio.gather(play(0), play(1)))
    assert [damage_taken(tmp_path / "a.db", channel) for channel in channels] == [[30, 30, 30]] * 2


async def test_a_second_process_for_the_same_servers_is_refused(discord, start, tmp_path):
    channel = discord.add_channel(discord.add_guild("g"), "table")
    async with start():
        for second in (
            start(shard=None),
            start(shard=None, TURNWRIGHT_SHARD_COUNT="2", TURNWRIGHT_SHARDS="1"),
            running(discord, "-m", "bot", "play", "--json", "--db", str(tmp_path / "a.db"), shard=None),
        ):
            async with second as bot:
                assert await bot.process.wait() == 1
                (line,) = bot.log.splitlines()
                assert "in use by another Turnwright" in line
        assert (await discord.slash(discord.gm, channel, "roll", {"dice": "d1"})).answered()


async def test_two_processes_together_keep_to_the_global_limit(discord, start):
    discord.shard_count, discord.global_limit = 2, True
    channels = [discord.add_channel(discord.add_guild(f"g{n}"), "table") for n in range(50)]
    first, second = (start(n, TURNWRIGHT_SHARD_COUNT="2", TURNWRIGHT_SHARDS=str(n)) for n in (0, 1))
    async with first, second:
        await asyncio.gather(*(discord.slash(discord.gm, channel, "init start") for channel in channels))
        await eventually(lambda: all(channel.pins for channel in channels))
    assert not [call for call in discord.calls if call.status == 429]


async def test_with_no_user_install_the_bot_starts_and_says_how_to_turn_it_on(discord, start):
    for ticked in (False, True):
        discord.user_install = ticked
        async with start() as bot:
            assert ("tick User Install" in bot.log) != ticked
            roll = next(command for command in discord.commands[None] if command["name"] == "roll")
            assert roll["integration_types"] == ([0, 1] if ticked else [0])
            assert (await discord.slash(discord.gm, discord.dm(discord.gm), "roll", {"dice": "d1"})).answered()


async def test_a_long_429_puts_off_the_sync_and_the_bot_runs(discord, start):
    discord.fail_next("PUT", "*/commands", 429, 0, retry_after=3000)
    async with start() as bot:
        assert "synced in 3000 seconds" in bot.log
        bot.process.send_signal(signal.SIGTERM)
        assert await bot.process.wait() == 0
        assert "Traceback" not in bot.log


async def test_a_long_429_at_login_is_no_traceback(discord, start):
    discord.fail_next("GET", "/users/@me", 429, 0, retry_after=3000)
    async with start(shard=None) as bot:
        assert await bot.process.wait() == 1
        assert "again in 3000 seconds" in bot.log
        assert "Traceback" not in bot.log


async def test_one_process_takes_as_many_shards_as_discord_says(discord, start):
    discord.shard_count = 2
    guild = next(guild for guild in map(discord.add_guild, "abcdefgh") if discord.shard_of(guild) == 1)
    async with start(shard=1):
        rolled = await discord.slash(discord.gm, discord.add_channel(guild, "table"), "roll", {"dice": "d1"})
        assert "**1**" in rolled.message["content"]


async def test_a_flood_is_slowed_and_others_are_not(discord, start):
    channel = discord.add_channel(discord.add_guild("g"), "table")
    async with start(TURNWRIGHT_MEMBER_RATE="0.2"):
        rolls = [await discord.slash(discord.gm, channel, "roll", {"dice": "d1"}) for _ in range(6)]
        assert [roll.ephemeral for roll in rolls[:3]] == [False] * 3
        assert "Too many commands" in rolls[-1].message["content"]
        assert not (await discord.slash(discord.add_user("ann"), channel, "roll", {"dice": "d1"})).ephemeral
