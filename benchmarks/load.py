"""The real bot beside a bare ping bot, each in its own process, through the stand-in on loopback."""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import AsyncExitStack, closing
from itertools import count
from pathlib import Path
from statistics import median

from bot.app.application import App
from bot.app.commands import features, health, imports, maps, moving, roster, sheets, turns
from bot.app.unit_of_work import Request
from bot.combat.creature import Creature
from bot.combat.grid.squares import Square
from bot.importers.results import Imported, ImportResult
from bot.sandbox.loopback import confine
from bot.sandbox.process import running
from bot.sandbox.protocol import ACK_SECONDS
from bot.sandbox.standin import StandIn
from bot.store.database import Database
from bot.store.models import Caller

SERVERS, FIGHTS, BUSY, COMMANDS = 2_500, 500, 200, 50_000
STATS = "level 3, str 16, dex 14, con 12, int 10, wis 12, cha 8, hp 900000, ac 16, weapon 1d8, stealth +7"
ROLL, ATTACK = ("roll", {"dice": "3dW+Str"}), ("attack", {"target": "Goblin 1", "to_hit": "+20", "damage": "1dW+Str"})
# Fifty, of which half bear on an attack or on being attacked, and five count in each `ATTACK`.
RULES = [
    *(
        "+1 attack",
        "+1d6 damage if target is hurt",
        "+2 damage if weapon is melee",
        "aura 10 ft, allies: +1 status attack",
    ),
    *("when hit by melee: temp hp 1", "crit range 19", "resist fire 5", "+2 ac while staggered"),
    *("when first staggered: temp hp 5", "when I crit: prone", "when I drop a foe: heal 5", "when I miss: temp hp 1"),
    *(
        f"+2 attack if target is {word} and weapon is agile, finesse or ranged"
        for word in ("prone", "staggered", "down")
    ),
    *(f"+1d8 damage if target is {word} by me, once per round" for word in ("marked", "cursed", "hexed", "hunted")),
    *(f"+1 ac vs {word}" for word in ("ranged", "spell", "fire")),
    *(f"when ally is damaged by {word}: temp hp 2" for word in ("fire", "cold", "acid")),
    *(f"+2 saves vs {word}" for word in ("fear", "poison", "disease", "sleep", "charm", "traps", "magic", "death")),
    *(f"success on {stat} saves is critical" for stat in ("dex", "con", "wis")),
    *(
        f"+1 {stat}"
        for stat in ("stealth", "perception", "initiative", "fort", "reflex", "will", "int", "wis", "cha", "con")
    ),
    *(f"at {edge} of turn: {step}" for edge in ("start", "end") for step in ("temp hp 3", "heal 1")),
]
# Forty by forty: a wall with gaps in every tenth column, and patches of difficult terrain.
LAYOUT = [
    "".join("#" if x % 10 == 9 and y % 8 > 1 else "~" if (x // 2 + y // 2) % 7 == 0 else "." for x in range(40))
    for y in range(40)
]
MOVES = {"a move of 6 squares": ("H14", "N18"), "one across the map": ("B2", "AL38")}
_ids = count(1)


async def furnish(app, discord, channel, *, heroes=10, goblins=0, history=0, monsters=0, rules=(), mapped=False):
    async def do(player, command):
        user = int(discord.add_user(f"p{player}").id)
        caller = Caller(user=user, server=int(channel.guild.id), channel=int(channel.id), manager=True)
        await app.run(Request(request := next(_ids), caller), command)
        app.sent(request)

    for player in range(heroes):
        await do(player, sheets.CreateSheet(f"Hero {player}", "", STATS))
    if goblins:
        await do(1, roster.Start())
        for player in range(4):
            await do(player, roster.Join(20 - player))
        await do(1, roster.Add("Goblin", goblins, 5, STATS))
        await do(1, turns.Next())
    if mapped:
        await do(1, maps.StartMap(layout="/".join(LAYOUT)))
        await do(1, moving.Place("party", "C20"))
        for number in range(goblins):
            await do(1, moving.Place(f"Goblin {number + 1}", str(Square(11 + number % 4 * 5, 12 + number // 4 * 4))))
    for owner in ("Goblin", *(f"Hero {player}" for player in range(4))):
        for number, rule in enumerate(rules):
            await do(1, features.SetFeature(f"Feature {number}", rule, owner))
    for _ in range(history):
        await do(1, health.Damage("Goblin 2", "1"))
    bestiary = [Creature(name=f"Beast {number * 7919}", system="generic") for number in range(monsters)]
    if bestiary:
        await do(0, imports.ImportMonsters(ImportResult([Imported(beast, "") for beast in bestiary])))


class Side:
    """One bot, with a stand-in of its own."""

    def __init__(self, discord):
        self.discord, self.user = discord, discord.add_user("p0")
        self.channels = [discord.add_channel(discord.add_guild(f"g{n}"), "table") for n in range(SERVERS)]
        self.late = self.failed = 0

    async def ask(self, channel, command, options=None):
        started = time.perf_counter()
        exchange = await self.discord.slash(self.user, channel, command, options)
        self.late += exchange.ack_seconds is None or exchange.ack_seconds > ACK_SECONDS
        self.failed += exchange.original is None or exchange.ephemeral
        channel.messages.pop(exchange.original["id"] if exchange.original else "", None)
        return (time.perf_counter() - started) * 1000

    async def rate(self, channels, each, *command):
        async def play(channel):
            for _ in range(each):
                await self.ask(channel, *command)

        started = time.perf_counter()
        await asyncio.gather(*map(play, channels))
        return len(channels) * each / (time.perf_counter() - started)


async def medians(*jobs, turns=10, each=100):
    """Milliseconds. The jobs take turns, so that a change in the machine's mood falls on all of them."""
    times = [[] for _ in jobs]
    for _ in range(turns):
        for taken, (side, *asked) in zip(times, jobs, strict=True):
            taken += [await side.ask(*asked) for _ in range(each)]
    return list(map(median, times))


def steps_in(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM steps").fetchone()[0]


async def set_up(ours, path):
    app = App(await Database.open(path))
    special = [
        {"goblins": 116},
        {"history": 200},
        {"history": 2000},
        {"heroes": 100},
        {"heroes": 1000},
        {"monsters": 5000},
        {"rules": RULES},
        {"goblins": 16, "mapped": True},
    ]
    plans = (
        [{"goblins": 8}] * (FIGHTS - len(special))
        + [{"goblins": 8} | plan for plan in special]
        + [{}] * (SERVERS - FIGHTS)
    )
    await asyncio.gather(*(furnish(app, ours.discord, c, **plan) for c, plan in zip(ours.channels, plans, strict=True)))
    await app.database.close()
    return ours.channels[FIGHTS - len(special) : FIGHTS]


async def main():
    async with AsyncExitStack() as stack:
        # Not in /tmp, which may be in memory, where an fsync is free.
        path = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="load-", dir="."))).resolve() / "load.db"
        bare, ours = [Side(await stack.enter_async_context(StandIn(timeout=120))) for _ in range(2)]
        special = await set_up(ours, path)
        env = {"TURNWRIGHT_DB": str(path), "TURNWRIGHT_MEMBER_RATE": "0", "TURNWRIGHT_SERVER_RATE": "0"}
        floor = await stack.enter_async_context(
            running(bare.discord, str(Path(__file__).with_name("ping.py").resolve()))
        )
        bot = await stack.enter_async_context(running(ours.discord, "-m", "bot", "run", env=env))
        while not all(channel.pins for channel in ours.channels[:FIGHTS]):
            await asyncio.sleep(0.5)
        await asyncio.sleep(8)  # the first chores, a backup among them

        await report(bare, ours, floor, bot, path)
        await report_growth(ours, *special)


def row(*cells):
    print("| " + " | ".join(cells) + " |")


async def report(bare, ours, floor, bot, path):
    print("| Work | Turnwright | Bare bot | Ratio | Target |\n|---|---|---|---|---|")
    jobs = (bare, bare.channels[0], "ping"), (ours, ours.channels[-1], *ROLL), (ours, ours.channels[0], *ATTACK)
    ping, roll, attack = await medians(*jobs)
    for work, taken, target in (("`/roll` with a sheet", roll, 1.5), ("`/attack` in a fight of 12", attack, 3.5)):
        row(f"{work}, median", f"{taken:.2f} ms", f"{ping:.2f} ms", f"{taken / ping:.2f}×", f"at most {target}×")

    before = steps_in(path)
    pings = await bare.rate(bare.channels[:BUSY], 25, "ping")
    attacks = await ours.rate(ours.channels[:BUSY], 25, *ATTACK)
    rate = f"{attacks:.0f}/s, {ours.late} late, {before + BUSY * 25 - steps_in(path)} lost"
    row(f"{BUSY} fights at once", rate, f"{pings:.0f}/s", f"{attacks / pings:.2f}×", "at least 0.2×")

    sizes = []
    for turn in range(COMMANDS // 1000):
        await ours.rate(ours.channels[turn * 50 :][:50], 15, *ROLL)
        await ours.rate(ours.channels[turn * 10 :][:10], 25, *ATTACK)
        sizes.append(bot.rss_mib)
    grown, least = f"{sizes[0]:.0f} MiB; {sizes[-1]:.0f} after {COMMANDS:,} commands", floor.rss_mib
    row(f"Memory, {SERVERS:,} servers", grown, f"{least:.0f} MiB", f"{sizes[-1] / least:.2f}×", "at most 2.5×")


async def report_growth(ours, crowd, short, long, few, many, bestiary, gifted, mapped):
    print("\n| `/attack` with ten times the | Before | After | Ratio |\n|---|---|---|---|")
    table = ours.channels[0]
    pairs = {"combatants (12)": (table, crowd), "history (200 steps)": (short, long), "sheets (100)": (few, many)}
    for what, pair in pairs.items():
        small, large = await medians(*((ours, channel, *ATTACK) for channel in pair), each=10)
        row(what, f"{small:.2f} ms", f"{large:.2f} ms", f"{large / small:.2f}×")

    plain, featured = await medians((ours, table, *ATTACK), (ours, gifted, *ATTACK))
    print(f"\n`/attack` with {len(RULES)} features on each of 12: {featured:.2f} ms against {plain:.2f}", end="")
    print(f", {featured / plain:.2f}× (at most 2×)")

    for what, ends in MOVES.items():
        plain, moves = [], []
        for _ in range(10):
            plain += [await ours.ask(table, *ATTACK) for _ in range(50)]
            moves += [await ours.ask(mapped, "move", {"to": end}) for end in ends * 25]
        plain, moved = median(plain), median(moves)
        print(f"`/move` among 20 creatures, {what}: {moved:.2f} ms, {moved / plain:.2f}× `/attack` (at most 3×)")

    typed = ("", "b", "77", "zz") * 10
    asked = [await ours.discord.autocomplete(ours.user, bestiary, "init add", "name", text) for text in typed]
    print(f"\nAutocomplete over 5,000 monsters: {max(each.ack_seconds for each in asked) * 1000:.1f} ms at worst")
    forecasting = asyncio.create_task(ours.discord.slash(ours.discord.add_user("p1"), table, "init forecast"))
    await asyncio.sleep(1)
    (during,) = await medians((ours, ours.channels[-1], *ROLL), turns=5)
    await forecasting
    print(f"`/roll` while a forecast runs: {during:.2f} ms\nIn all: {ours.late} late, {ours.failed} failed")


if __name__ == "__main__":
    confine()
    asyncio.run(main())
