import gc
import weakref

import pytest

from bot.combat.scene import Scene
from bot.systems import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_loosened_scene_is_freed_without_the_collector(game):
    gc.disable()
    try:
        scene = Scene(GAMES[game])
        scene.loosen()
        assert scene.checks.scene.table is scene.table
        alive = weakref.ref(scene)
        del scene
        assert alive() is None
    finally:
        gc.enable()
