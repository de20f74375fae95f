"""Commands in the largest fight there can be, against one a tenth of its size: the CPU time to run and to word them."""

import asyncio
import gc
import sys
import tempfile
import time
from itertools import count, cycle, islice
from pathlib import Path

from bot.app.application import App
from bot.app.command import Command
from bot.app.commands import acting, effects, health, roster, turns
from bot.app.unit_of_work import Request, UnitOfWork
from bot.combat.effects import MAX_EFFECTS
from bot.combat.fight import MAX_COMBATANTS
from bot.store.database import Database
from bot.store.models import Caller
from bot.systems import GAMES
from bot.views import results, tracker

MOST_GROWTH = 15
_UNTIL = ("9 rounds", "end of my next turn", "end of next turn", "sustained", "1 hour")
TIMED = tuple(f"{{}}: -1 damage ({until})" for until in _UNTIL)
SAVED = ("{}: -1 damage (save ends)",)
BURNING = ("persistent 1d4 {}",)
_ids = count(1)


class Burden(Command):
    """Gives everyone all but one of the effects that they can have, each from another source."""

    phrases: tuple[str, ...]

    async def run(self, context):
        scene = context.scene
        sources = cycle(scene.combatants)
        with scene.log.collecting():
            for bearer in scene.combatants:
                for number, phrase in enumerate(islice(cycle(self.phrases), MAX_EFFECTS - 1)):
                    name = "hex " + "".join(chr(ord("a") + digit) for digit in divmod(number, 26))
                    scene.conditions.inflict(bearer, phrase.format(name), next(sources))


def commands(game, size):
    """Each with the effects that it meets, or None for an empty fight."""
    dice = game.key == "die-rank"
    save = "save" if game.key in ("orcus", "13th-age") else "defense" if dice else "dex"
    to_hit, dc = ("d8", "d8") if dice else ("+5", "12")
    yield "init next to", TIMED, turns.Next(f"Foe {size}")
    yield "init next to, no effects", (), turns.Next(f"Foe {size}")
    yield "init next to, all saves", SAVED, turns.Next(f"Foe {size}")
    yield "init next to, all persistent", BURNING, turns.Next(f"Foe {size}")
    yield "init next", TIMED, turns.Next()
    yield "attack", TIMED, acting.Attack("foes", to_hit=to_hit, damage="1d6", effect="prone")
    yield "save", TIMED, acting.Save("foes", save, dc, "1d6")
    yield "damage", TIMED, health.Damage("foes", "1d6")
    yield "damage, fatal", TIMED, health.Damage("foes", "9999")
    yield "damage, by name", TIMED, health.Damage(", ".join(f"Foe {n}" for n in range(1, size + 1)), "1")
    yield "heal", TIMED, health.Heal("foes", "1d6")
    yield "effect add", TIMED, effects.AddEffect("foes", "prone")
    yield "effect remove", TIMED, effects.RemoveEffect("foes", "all")
    yield "rest", TIMED, effects.Rest(game.rests[-1].name, "foes")
    yield "init move", TIMED, turns.Move("foes", 3)
    yield "init set", TIMED, roster.SetCombatant("hp 500", "foes")
    yield "init remove", TIMED, roster.Remove("foes")
    yield "init end", TIMED, roster.End()
    yield "init add", None, roster.Add("Foe", size, 5, game.example)


async def fight(app, game, size, phrases):
    caller = Caller(user=1, server=(place := next(_ids)), channel=place, manager=True)
    filling = [roster.Add("Foe", size, 5, f"{game.example}, hp 900"), turns.Next(), Burden(phrases)]
    for command in [roster.Start(game.key), *(() if phrases is None else filling)]:
        await app.run(Request(next(_ids), caller), command)
    return caller


async def seconds(app, caller, command):
    """The better of two. Nothing is committed, so each meets the same fight."""
    times = []
    for _ in range(2):
        gc.collect()
        started = time.process_time()
        result = await UnitOfWork(app.database, app.dice, Request(next(_ids), caller), 0).perform(command)
        results.replies(result)
        if result.context.fight:
            tracker.pinned(result.context)
        times.append(time.process_time() - started)
    return min(times)


async def measure(app, game, size):
    fights, times = {}, {}
    for name, phrases, command in commands(game, size):
        if name == "rest" and game.key == "die-rank":
            continue  # it has none in a fight
        fights[phrases] = fights.get(phrases) or await fight(app, game, size, phrases)
        times[name] = await seconds(app, fights[phrases], command)
    return times


async def main(keys):
    gc.freeze()  # as the running bot has it
    gc.set_threshold(20_000, 10, 10)
    tenth = MAX_COMBATANTS // 10
    print(f"| Game | Command | {tenth} combatants, ms | {MAX_COMBATANTS}, ms | Growth (target: {MOST_GROWTH}) |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        app = App(await Database.open(Path(folder) / "crowd.db"))
        try:
            for game in map(GAMES.__getitem__, keys):
                small, large = await measure(app, game, tenth), await measure(app, game, MAX_COMBATANTS)
                for name, taken in large.items():
                    figures = f"{small[name] * 1000:.0f} | {taken * 1000:.0f} | {taken / small[name]:.1f}"
                    print(f"| {game.title} | {name} | {figures} |", flush=True)
        finally:
            await app.database.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or GAMES))
