"""Ten times the combatants take at most fifteen times the work, counted in lines of Python that are run."""

import sys

import pytest

from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.fight import FOES, PARTY, ChannelState, Fight
from bot.combat.named_dice import NamedDice
from bot.combat.scene import Scene
from bot.combat.stat_block import Action
from bot.dice.source import HighestFaces
from bot.systems import GAMES

EFFECTS = "hex (9 rounds); dazed (end of my next turn); song (sustained); rot (save ends); persistent 1 fire; marked"


def crowd(game, size):
    """Each has effects from the next, who is on the other side."""
    scene = Scene(game, ChannelState(fight=Fight(id="1", system=game.key, gm=1)), dice=NamedDice(HighestFaces()))
    scene.turns.start_fight()
    for number in range(size):
        creature = Creature(id=str(number), name=f"Fighter {number}", system=game.key)
        edit(scene, creature, f"{game.example}, hp 90")
        scene.order.enter([creature], size - number, (PARTY, FOES)[number % 2])
    everyone = scene.combatants
    for bearer, source in zip(everyone, [*everyone[1:], everyone[0]], strict=True):
        scene.conditions.inflict(bearer, EFFECTS, source)
    return scene


def next_to(scene, everyone):
    scene.order.next_to(everyone[-1])
    assert scene.acting == everyone[-1:]


def next_past_the_dead(scene, everyone):
    for creature in everyone[:-1]:
        creature.status = "dead"
    next_to(scene, everyone)


def kill_all(scene, everyone):
    to_hit = "d60" if scene.system.key == "die-rank" else "+50"
    scene.actions.use(
        scene.actions.prepare(everyone[0], Action(name="", to_hit=to_hit, damage="999", effect="1 fire"), everyone[1:])
    )
    assert not any(creature.in_play for creature in everyone[1:])


def end(scene, everyone):
    scene.order.end()
    assert not any(creature.effect("hex") for creature in everyone)


def lines_run(work, scene):
    lines, everyone, before = 0, scene.combatants, sys.gettrace()

    def trace(frame, event, argument):
        nonlocal lines
        lines += 1
        return trace

    sys.settrace(trace)
    try:
        work(scene, everyone)
    finally:
        sys.settrace(before)
    return lines


@pytest.mark.parametrize("work", [next_to, next_past_the_dead, kill_all, end])
@pytest.mark.parametrize("key", GAMES)
def test_work_grows_in_step_with_the_fight(key, work):
    lines_run(work, crowd(GAMES[key], 20))  # fills the caches
    small, large = (lines_run(work, crowd(GAMES[key], size)) for size in (20, 200))
    assert 5 * small < large <= 15 * small
