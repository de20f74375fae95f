"""Fights on a map, made without commands."""

import io
from random import Random

from PIL import Image

from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.fight import FOES, PARTY, ChannelState, Fight
from bot.combat.grid.squares import square_named
from bot.combat.positions import Placement
from bot.combat.scene import Scene
from bot.systems import DEFAULT


def scene_on(terrain, game=DEFAULT):
    scene = Scene(game, ChannelState(fight=Fight(id="1", system=game.key, gm=1)))
    if terrain:
        scene.terrain = terrain
        scene.fight.state.put(Placement("terrain/1"))
    return scene


def add(scene, name, at=None, stats="hp 20", count=10, **fields):
    creature = Creature(id=name, name=name, system=scene.system.key, **fields)
    edit(scene, creature, stats)
    scene.order.enter([creature], count, PARTY if creature.character else FOES)
    if at:
        scene.fight.state.get(Placement).squares[name] = square_named(at) if isinstance(at, str) else at
    return creature


def png(image):
    out = io.BytesIO()
    image.save(out, "PNG")
    return out.getvalue()


def noise(size, seed):
    return Image.frombytes("RGB", size, Random(seed).randbytes(size[0] * size[1] * 3))
