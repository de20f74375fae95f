"""Players are told the same with and without a creature that they cannot see, until someone walks into it."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.events import walk
from bot.combat.events.positions import MoveStopped
from bot.combat.fight import FOES, PARTY, ChannelState, Fight
from bot.combat.grid.squares import Square
from bot.combat.grid.terrain import FOG, Terrain
from bot.combat.named_dice import NamedDice
from bot.combat.positions import Placement
from bot.combat.scene import Scene
from bot.combat.stat_block import Action
from bot.combat.whereabouts import Movement
from bot.errors import Refusal
from bot.systems import GAMES
from bot.wording import PLAYER

LAYOUT = ("........", "..#..~..", "..#..~..", "........", "....##..", "........")
STARTS = {"Aria": Square(0, 0), "Bo": Square(7, 2), "Orc": Square(6, 2), "Imp": Square(3, 3)}
FLOOR = [Square(x, y) for y, row in enumerate(LAYOUT) for x, kind in enumerate(row) if kind != "#"]
PLACES = st.sampled_from([*map(str, FLOOR), "Orc", "Imp", "flank Orc", "away", "e 2", "Lurker"])
DEEDS = st.tuples(st.sampled_from(["", "", "step", "fly", "Sword", "Bow", "Blast"]), PLACES)


class Twelves:
    def draw(self, sides, count):
        return [min(12, sides)] * count


def fight(game, lurker, side, fogged):
    terrain = Terrain(columns=8, rows=6, squares="".join(LAYOUT))
    placement = Placement("terrain/1", dict(STARTS))
    channel = ChannelState(fight=Fight(id="1", system=game, gm=1))
    channel.fight.state.put(placement)
    terrain = terrain.painted("fog", [fogged], FOG) if fogged else terrain
    scene = Scene(GAMES[game], channel, dice=NamedDice(Twelves()), terrain=terrain)
    placement.squares |= {"Lurker": lurker} if lurker else {}
    for count, name in enumerate(placement.squares):
        creature = Creature(id=name, name=name, system=game, character=name in ("Aria", "Bo"))
        edit(scene, creature, "level 1, hp 500, ac 15, ref 10")
        creature.hidden = name == "Lurker" and not fogged
        creature.revise(
            actions=[
                Action(name="Sword", to_hit="+2", damage="1"),
                Action(name="Bow", to_hit="+2", damage="1", range="30 ft"),
                Action(name="Blast", to_hit="+9", damage="1", range="30 ft", area="burst 5 ft"),
            ]
        )
        scene.order.enter([creature], 9 - count, side if name == "Lurker" else PARTY if creature.character else FOES)
    scene.order.next()
    return scene


def told(scene, deed, place):
    """What Aria's player reads, and is offered next."""
    scene.start_afresh(NamedDice(Twelves()))
    board, aria = scene.board, scene.creatures["Aria"]
    known = [creature for creature in scene.combatants if board.is_seen(creature)]
    try:
        if deed.istitle():
            use = scene.actions.prepare(aria, aria.action(deed), [scene.creatures["Imp" if "1" in place else "Orc"]])
            if deed == "Blast":
                use.spread = board.aim(aria, use.ability, place, known)
                use.targets = board.caught(aria, use.ability, use.spread)
            scene.actions.use(use)
        else:
            board.move(Movement(aria, place, deed, known))
    except Refusal as refusal:
        return str(refusal)
    lines = PLAYER.lines(scene.log.events)
    if scene.terrain.fog and deed == "Blast":  # one under fog is on the tracker, so the harm done to it is no secret
        lines = [line for line in lines if "Lurker" not in line and "catches" not in line]
    return lines, board.move_choices(aria, known)


@pytest.mark.parametrize("game", ["pf2e", "orcus", "generic"])
def test_an_unseen_creature_shapes_no_path_refusal_flank_or_cover(game):
    @settings(max_examples=20, phases=[Phase.generate])
    @given(
        st.sampled_from([square for square in FLOOR if square not in STARTS.values()]),
        st.sampled_from([PARTY, FOES]),
        st.booleans(),
        st.lists(DEEDS, min_size=3, max_size=6),
    )
    def check(square, side, fogged, deeds):
        haunted, plain = (fight(game, each, side, square if fogged else None) for each in (square, None))
        for deed in deeds:
            seen = told(haunted, *deed)
            if any(isinstance(event, MoveStopped) for event in walk(haunted.log.events)):
                break
            assert seen == told(plain, *deed)

    check()
