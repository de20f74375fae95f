import asyncio
from random import Random

import pytest

from bot.app.forecasting import Snapshot, simulate
from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.fight import FOES, PARTY, ChannelState, Fight
from bot.combat.scene import Scene
from bot.combat.stat_block import Action, StatBlock
from bot.dice import FairDice
from bot.store.formats import dump
from bot.systems import GAMES
from bot.views.forecast import margin


def forecast(*fighters, game="generic", fights=1000, seconds=600):
    """Each fighter is a name, stats and actions. They act in that order; a capital letter makes a character."""
    scene = Scene(GAMES[game], ChannelState(fight=Fight(id="1", system=game, gm=1)))
    for count, (name, stats, actions) in enumerate(fighters):
        creature = Creature(
            id=name, name=name, system=game, character=name.istitle(), block=StatBlock(actions=tuple(actions))
        )
        edit(scene, creature, stats)
        scene.order.enter([creature], -count, PARTY if creature.character else FOES)
    snapshot = Snapshot(dump(scene.channel), [dump(creature) for creature in scene.combatants], frozenset())
    return simulate(snapshot, fights, seconds, FairDice(Random(1).randbytes))


def outcome(to_hit, damage="1", **more):
    return Action(name=f"{to_hit} {damage}", to_hit=to_hit, damage=damage, **more)


def duel(hero, foe, chances):
    """The exact chance that the hero, who strikes first, wins. `chances` are of dealing 0, 1 and 2."""
    (miss, *hits), (dodge, *wounds) = chances
    if foe <= 0 or hero <= 0:
        return float(foe <= 0)

    def after_reply(left):
        return 1 if left <= 0 else dodge * duel(hero, left, chances) + hurt(left)

    def hurt(left):
        return sum(p * duel(hero - n, left, chances) for n, p in enumerate(wounds, 1))

    return (sum(p * after_reply(foe - n) for n, p in enumerate(hits, 1)) + miss * hurt(foe)) / (1 - miss * dodge)


@pytest.mark.parametrize(("hero", "foe"), [(1, 1), (2, 3)])
def test_a_duel_comes_out_as_its_exact_odds(hero, foe):
    result = forecast(("Hero", f"hp {hero}, ac 16", [outcome("+0")]), ("foe", f"hp {foe}, ac 11", [outcome("+0")]))
    exact = duel(hero, foe, ((0.5, 0.45, 0.05), (0.75, 0.2, 0.05)))
    assert abs(result.wins / 1000 - exact) < 1.5 * margin(result.wins, 1000)
    assert result.dropped["Hero"] == 1000 - result.wins


def test_the_best_action_that_is_left_is_used():
    actions = [Action(name="Poke", damage="1"), Action(name="Blast", damage="7", uses="daily")]
    assert set(forecast(("Hero", "hp 5", actions), ("foe", "hp 10", []), fights=5).rounds) == {4}


def test_the_fallen_are_healed():
    def wins(actions):
        hero, foe = (
            ("Hero", "hp 1", [Action(name="Cut", damage="1")]),
            ("foe", "hp 3", [Action(name="Bite", damage="1")]),
        )
        return forecast(hero, foe, ("Medic", "hp 50", actions), fights=50).wins

    assert wins([Action(name="Mend", heal="1")]) == 50 > wins([])


def test_it_stops_when_its_time_is_up():
    assert forecast(("Hero", "hp 9, ac 9", [outcome("+0")]), ("foe", "hp 9, ac 9", []), seconds=0).fights == 1


def test_immunity_all_round_is_a_stalemate():
    fire = [Action(name="Burn", damage="5 fire")]
    assert forecast(("Hero", "hp 9, immune fire", fire), ("foe", "hp 9, immune fire", fire)).stalemate


@pytest.mark.parametrize("game", GAMES)
def test_every_game_plays_to_an_end(game):
    result = forecast(*((name, GAMES[game].example, []) for name in ("Ann", "foe", "Bo", "orc")), game=game, fights=40)
    assert not result.undecided
    assert 0 < result.wins < 40


async def test_a_server_runs_one_forecast_at_a_time_while_commands_go_on(fight):
    gm, channel = fight.table.member("gm"), fight.channel
    await fight.play("gm /hp target:Ogre set:10")
    first = asyncio.create_task(fight.discord.slash(gm, channel, "init forecast"))
    second = await fight.discord.slash(gm, channel, "init forecast")
    texts = sorted(exchange.message["content"] for exchange in (await first, second))
    assert "The party wins" in texts[0]
    assert "already running" in texts[1]
