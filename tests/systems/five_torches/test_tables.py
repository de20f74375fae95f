import pytest

from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.named_dice import NamedDice
from bot.combat.scene import Scene
from bot.dice import ScriptedDice
from bot.errors import Refusal
from bot.systems.five_torches import SYSTEM


def made(stats, character=True, faces=None):
    scene = Scene(SYSTEM, dice=NamedDice(ScriptedDice(faces)))
    creature = Creature(id="a", name="Aria", system="5td", character=character)
    edit(scene, creature, stats)
    return scene, creature


def numbers(stats, *names, character=True):
    scene, creature = made(stats, character)
    return [scene.numbers(creature)[name] for name in names]


@pytest.mark.parametrize(("level", "bonus"), [(1, 2), (4, 2), (5, 3), (8, 3), (9, 4)])
def test_proficiency(level, bonus):
    assert numbers(f"level {level}", "proficiency") == [bonus]


@pytest.mark.parametrize(("score", "modifier"), [(1, -4), (3, -4), (9, -1), (11, 0), (18, 4), (24, 4)])
def test_modifiers_stay_within_four(score, modifier):
    assert numbers(f"str {score}", "str") == [modifier]


def test_scores_set_limits():
    limits = numbers("con 13, int 9, cha 15", "resilience", "supply", "retainers", "magic items")
    assert limits == [13, 9, 15, 2]


@pytest.mark.parametrize(("load", "speed"), [(10, 30), (11, 25), (16, 0), (20, 0)])
def test_load_slows(load, speed):
    assert numbers(f"str 10, load {load}", "speed") == [speed]


@pytest.mark.parametrize(
    ("hd", "expected"),
    [("1/4", [2, -2, 2, 2]), ("1/2", [3, -2, 2, 2]), (1, [5, -2, 2, 3]), (5, [23, 0, 4, 7]), (18, [81, 7, 10, 12])],
)
def test_monsters_from_hit_dice(hd, expected):
    assert numbers(f"hd {hd}", "hp", "weak", "normal", "strong", character=False) == expected


def test_typed_numbers_win_over_hit_dice():
    assert numbers("hd 4, hp 7, str +6", "hp", "str", "dex", character=False) == [7, 6, 4]


@pytest.mark.parametrize("stats", ["hd 0", "hd 2d8", "hd 1/3", "hd 500", "load -1"])
def test_impossible_stats_are_refused(stats):
    with pytest.raises(Refusal, match=stats.split()[0]):
        made(stats)


@pytest.mark.parametrize("face", range(1, 21))
def test_the_injury_table(face):
    abilities = ["str", "dex", "con", "int", "wis", "cha"]
    scene, aria = made("hp 9, " + ", ".join(f"{a} 10" for a in abilities), faces={20: [face], 6: [3], 8: [5]})
    scene.health.set_hp(aria, 0)
    scene.health.stabilize(aria)
    assert (aria.status, aria.hp) == {1: ("dead", 0), 20: ("up", 5)}.get(face, ("up", 1))
    assert [aria.stats[a] for a in abilities] == [7 if face == row else 10 for row in range(2, 8)]
    assert [e.name for e in aria.effects] == (["maimed"] if 8 <= face <= 13 else ["injured"] if 13 < face < 20 else [])
