from fractions import Fraction

import pytest

from bot.combat.check import Check
from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.rules.recoveries import Healing, parse_healing
from bot.combat.scene import Scene
from bot.errors import Refusal
from bot.systems.thirteenth_age import SYSTEM


def build(stats, character=True):
    scene, creature = Scene(SYSTEM), Creature(id="a", name="A", system="13th-age", character=character)
    edit(scene, creature, stats)
    return scene, creature


@pytest.mark.parametrize(
    ("stats", "expected"),
    [
        (
            "class fighter, level 5, str 18, con 16, dex 12, int 8, wis 14, cha 10, armor heavy",
            {"hp": 88, "ac": 22, "pd": 18, "md": 15, "init": 6, "recoveries": 9, "recovery": "d10"},
        ),
        ("class wizard, con 8, dex 14, int 18, wis 12", {"hp": 15, "ac": 12, "pd": 11, "md": 14, "recovery": "d6"}),
        ("level 10 paladin, heavy armor, shield, con 14", {"hp": 240, "ac": 27, "md": 22}),
        ("class monk, armor heavy", {"ac": 13, "armor penalty": -4}),
        ("class chaos mage, recovery d12, hp 7", {"hp": 7, "recovery": "d12", "recoveries": 8}),
    ],
)
def test_a_characters_numbers(stats, expected):
    scene, character = build(stats)
    assert {name: scene.numbers(character)[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("stats", "expected"),
    [
        ("level 0", {"hp": 20, "damage": 4, "attack": 5, "ac": 16, "pd": 14, "md": 10, "init": 2}),
        ("level 0, rank large", {"hp": 41, "damage": 9}),
        ("level 3, size large", {"hp": 90, "damage": 21}),
        ("level 7 double strength", {"hp": 216, "damage": 56, "fear threshold": 36}),
        ("level 14, rank huge, better defense md", {"hp": 1728, "damage": 405, "pd": 24, "md": 28}),
        ("level 6, role mook", {"hp": 23, "damage": 12}),
        ("level 2, dex 18", {"init": 6}),
        ("level 15, hp 900", {"hp": 900, "ac": 31}),
    ],
)
def test_a_baseline_monsters_numbers(stats, expected):
    scene, monster = build(stats, character=False)
    assert {name: scene.numbers(monster)[name] for name in expected} == expected


def test_chances_count_the_reroll_the_crit_range_and_invisibility():
    scene, aria = build("ac 11, crit range 19")

    def chances(*traits):
        return scene.checks.chances(Check(aria, "attack", bonus="+0", target=aria, traits=frozenset(traits)))

    assert chances() == {"critical hit": Fraction(2, 20), "hit": Fraction(8, 20), "miss": Fraction(1, 2)}
    assert chances("two-weapon")["hit"] == Fraction(8, 20) * Fraction(21, 20)
    scene.conditions.inflict(aria, "invisible")
    assert chances()["miss"] == Fraction(3, 4)


@pytest.mark.parametrize(
    ("text", "healing"),
    [
        ("2d8+4", Healing(0, False, "2d8+4")),
        ("Recovery", Healing(1, False, "")),
        ("1d6 + a recovery + 2", Healing(1, False, "1d6 + 2")),
        ("2 recoveries - 1", Healing(2, False, "- 1")),
        ("free recovery + Wis", Healing(1, True, "Wis")),
    ],
)
def test_recoveries_are_read_out_of_healing(text, healing):
    assert parse_healing(text) == healing


@pytest.mark.parametrize("text", ["recovery / 2", "0 recoveries", "99 recoveries", "10 - recovery"])
def test_a_recovery_that_cannot_be_spent_is_refused(text):
    with pytest.raises(Refusal, match="2 recoveries"):
        parse_healing(text)


def test_a_forecast_attacks_once_for_each_mook():
    scene, mook = build("level 1 mook", character=False)
    (mob,) = scene.turns.entries_for(mook, 3)
    assert sum(scene.turns.has_action(mob, taken) for taken in range(9)) == 3
