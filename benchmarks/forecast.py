"""1,000 fights of four against six, in each game, on one core."""

import time
from statistics import mean

from bot.app.forecasting import Snapshot, simulate
from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.fight import FOES, PARTY, ChannelState, Fight
from bot.combat.scene import Scene
from bot.store.formats import dump
from bot.systems import GAMES


def snapshot(game):
    """Everyone has the game's example stats, and the six have half the hit points."""
    scene = Scene(game, ChannelState(fight=Fight(id="1", system=game.key, gm=1)))
    for number in range(10):
        creature = Creature(id=str(number), name=f"Fighter {number}", system=game.key, character=number < 4)
        edit(scene, creature, game.example)
        if not creature.character:
            creature.group = "Foe"
            edit(scene, creature, f"hp {scene.health.max_hp(creature) // 2}")
        scene.order.enter([creature], number * 3 % 10, PARTY if creature.character else FOES)
    return Snapshot(dump(scene.channel), [dump(creature) for creature in scene.combatants], frozenset())


if __name__ == "__main__":
    print("| Game | Seconds (target: 10) | Rounds a fight | The party wins |\n|---|---|---|---|")
    for game in GAMES.values():
        started = time.process_time()
        result = simulate(snapshot(game), seconds=600)
        seconds = time.process_time() - started
        print(f"| {game.title} | {seconds:.1f} | {mean(result.rounds):.1f} | {result.wins / result.fights:.0%} |")
