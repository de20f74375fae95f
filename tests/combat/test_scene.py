import gc
import weakref

import pytest

from bot.combat.scene import Scene
from bot.systems import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_scene_without_cycles_is_freed_without_the_collector(game):
    gc.disable()
    try:
        scene = Scene(GAMES[game])
        scene.break_cycles()
        assert scene.checks.scene.channel is scene.channel
        alive = weakref.ref(scene)
        del scene
        assert alive() is None
    finally:
        gc.enable()
