import pytest

from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.named_dice import NamedDice
from bot.combat.scene import Scene
from bot.dice.source import ScriptedDice
from bot.systems import GAMES

DEFENCES = {"13th-age": "hp 100, ac 10, pd 10, md 10", "orcus": "hp 100, ac 10, fort 10, ref 10, will 10"}


@pytest.fixture
def strike():
    """Uses an action on a dummy with 100 HP, rolling exactly the dice given, and returns the dummy."""

    def use(creature, name, stats="", **faces):
        dice = ScriptedDice({int(die[1:]): rolls for die, rolls in faces.items()})
        scene = Scene(GAMES[creature.system], dice=NamedDice(dice), games=GAMES)
        dummy = Creature(id="dummy", name="Dummy", system=creature.system)
        creature.id = "user"
        scene.add([creature, dummy])
        edit(scene, dummy, f"{DEFENCES[creature.system]}, {stats}")
        scene.actions.use(scene.actions.prepare(creature, scene.actions.named(creature, name), [dummy]))
        assert (dice.unscripted, dice.unused) == ([], [])
        return dummy

    return use


@pytest.fixture
def face():
    """A scene in which two creatures are foes, with these dice to roll."""

    def meet(one, other, **faces):
        dice = NamedDice(ScriptedDice({int(die[1:]): rolls for die, rolls in faces.items()}))
        scene = Scene(GAMES[one.system], dice=dice, games=GAMES)
        one.id, other.id = "one", "other"
        scene.add([one, other])
        return scene

    return meet
