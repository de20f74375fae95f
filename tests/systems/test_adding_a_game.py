"""The example game of docs/adding-a-game.md, run as the page prints it."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.fight import FOES, PARTY, ChannelState, Fight
from bot.combat.named_dice import NamedDice
from bot.combat.phrases.mods import NO_MODS
from bot.combat.scene import Scene
from bot.combat.system import MoveUse
from bot.dice import ScriptedDice

ROOT = Path(__file__).parents[2]
(SOURCE,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8"), re.DOTALL)


@pytest.fixture(scope="module")
def embers():
    names = {"__name__": "embers"}
    exec(SOURCE, names)
    return names["SYSTEM"]


def duel(game, faces, spent=()):
    table = ChannelState(fight=Fight(id="f", system=game.key, gm=1))
    scene = Scene(game, table, dice=NamedDice(ScriptedDice(faces)), spent=spent)
    wolf = Creature(id="w", name="Wolf", system=game.key)
    aria = Creature(id="a", name="Aria", system=game.key, character=True)
    for creature, side in ((wolf, FOES), (aria, PARTY)):
        edit(scene, creature, game.example)
        scene.order.enter([creature], scene.turns.initiative(creature, "", NO_MODS), side)
    scene.order.next()
    return scene, aria, wolf


def strike(scene, actor, target, mod=""):
    scene.actions.use(scene.actions.prepare(actor, scene.actions.basic(actor), [target], scene.checks.mods(mod)))


def test_a_round(embers):
    scene, aria, wolf = duel(embers, {6: [4, 4, 3, 4], 4: [3]})
    assert scene.acting == [aria]
    strike(scene, aria, wolf, "high ground")
    assert wolf.hp == 10 - (2 * 3 - 1)
    embers.move_named["brace"].run(scene, MoveUse(aria))
    scene.order.next()
    strike(scene, wolf, aria)
    assert aria.hp == 10
    scene.order.next()
    assert not aria.effects


def test_luck_turns_a_miss_and_returns_in_camp(embers):
    scene, aria, wolf = duel(embers, {6: [2, 2]})
    strike(scene, aria, wolf)
    (offer,) = scene.offers
    assert (wolf.hp, offer.closed) == (10, "")

    scene, aria, wolf = duel(embers, {6: [2, 2], 4: [4]}, [offer.spend()])
    strike(scene, aria, wolf)
    assert (wolf.hp, aria.pools["luck"].value) == (7, 1)
    assert scene.offers[0].closed
    embers.rest_named["camp"].run(scene, aria)
    assert aria.pools["luck"].value == 2


def test_the_folder_is_all_that_it_takes(tmp_path):
    for folder in ("bot", "grammar"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "bot/systems/embers").mkdir()
    (tmp_path / "bot/systems/embers/__init__.py").write_text(SOURCE, encoding="utf-8")
    find = "from bot.systems import game_named; print(game_named('embers').title)"
    found = subprocess.run([sys.executable, "-c", find], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert found.stdout.strip() == "Embers"
