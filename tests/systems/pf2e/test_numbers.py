"""Derived numbers, adjustments, exact chances and the affliction phrase."""

from fractions import Fraction

import pytest

from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.scene import Scene
from bot.combat.stat_block import Action
from bot.errors import Refusal
from bot.systems.pf2e import SYSTEM, afflictions
from bot.systems.pf2e.affliction_phrase import Span
from bot.systems.pf2e.wording import spoken


def made(stats, character=True):
    scene, creature = Scene(SYSTEM), Creature(id=stats, name="Kit", system="pf2e", character=character)
    edit(scene, creature, stats)
    return scene, creature


@pytest.mark.parametrize(
    ("stats", "derived"),
    [
        ("level 5, str 18, athletics legendary", {"athletics": 17}),
        ("level 5, con +2, wis +1", {"fort": 9, "perception": 8, "init": 8, "medicine": 1}),
        ("level 5, dex +4, ac expert, armor 4, dex cap 1", {"ac": 24}),
        ("level 5, int +3, warfare lore trained, lore sailing expert", {"warfare lore": 10, "sailing lore": 12}),
        ("level 5, wis +4, cha +1, spell attack expert", {"spell attack": 13, "spell dc": 23}),
        ("level 5, wis +4, cha +1, key cha, spell dc trained", {"spell attack": 8, "spell dc": 18}),
        ("level 5, str +4, class dc trained, innate spell dc 19", {"class dc": 21, "innate spell dc": 19}),
        ("level 5, dex +3, stealth trained, stealth item 1, reflex save expert", {"stealth": 11, "ref": 12}),
        ("shield wooden", {"shield ac": 2, "shield hardness": 3, "shield hp": 12, "shield bt": 6}),
        ("steel shield", {"shield hardness": 5}),
        ("shield steel, shield hardness 8, shield hp 64", {"shield hardness": 8, "shield bt": 32}),
    ],
)
def test_derived_numbers(stats, derived):
    scene, creature = made(stats)
    assert {name: scene.numbers(creature)[name] for name in derived} == derived


@pytest.mark.parametrize("stats", ["level 21", "shield paper", "weapon expert", "hero points 4", "key luck"])
def test_stats_that_the_game_does_not_have(stats):
    with pytest.raises(Refusal):
        made(stats)


@pytest.mark.parametrize(
    ("adjustment", "level", "new_level", "hp"),
    [
        ("elite", -1, 1, 110),
        ("elite", 2, 3, 115),
        ("elite", 19, 20, 120),
        ("elite", 20, 21, 130),
        ("weak", 1, -1, 90),
        ("weak", 5, 4, 85),
        ("weak", 20, 19, 80),
        ("weak", 21, 20, 70),
    ],
)
def test_adjusted_level_and_hp(adjustment, level, new_level, hp):
    scene, monster = made(f"level {level}, hp 100", character=False)
    scene.turns.adjust(monster, adjustment)
    assert (scene.number(monster, "level"), scene.health.max_hp(monster), monster.hp) == (new_level, hp, hp)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            {"to_hit": "+9", "damage": "1d6+2 piercing + 1d4 fire"},
            {"to_hit": "+7", "damage": "1d6 piercing + 1d4 fire"},
        ),
        ({"dc": "20", "damage": "6d6 fire", "uses": "daily"}, {"dc": "18", "damage": "6d6-4 fire"}),
        ({"dc": "spell dc", "damage": "1 piercing"}, {"dc": "spell dc", "damage": "1 piercing"}),
        ({"to_hit": "Str+5", "damage": "(2d6+4)[fire]"}, {"to_hit": "Str+5-2", "damage": "-2 + (2d6+4)[fire]"}),
        ({"effect": "venom: fort 16, 1d4 poison"}, {"effect": "venom: fort 14, 1d4 poison"}),
    ],
)
def test_a_weak_monsters_actions(before, after):
    scene, monster = made("level 3, hp 40, str +3, spell dc 20", character=False)
    monster.revise(actions=[Action(name="Bite", **before)])
    scene.turns.adjust(monster, "weak")
    assert {field: getattr(monster.actions[0], field) for field in after} == after
    assert scene.number(monster, "spell dc") == 18


def test_chances_have_four_degrees_and_count_the_flat_check():
    (scene, hero), (_, foe) = made("hp 10"), made("hp 10, ac 20", character=False)
    use = scene.actions.prepare(hero, Action(name="", to_hit="+8"), [foe], scene.checks.mods("hidden"))
    assert scene.checks.chances(scene.actions.attack_check(use, foe)) == {
        "critical hit": Fraction(1, 40),
        "hit": Fraction(8, 40),
        "miss": Fraction(29, 40),
        "critical failure": Fraction(2, 40),
    }


@pytest.mark.parametrize(
    "text",
    [
        "Wasp Venom: fort 19, max 6 rounds, 1d6 poison / 2d6 poison and clumsy 1",
        "wasp venom DC 19 Fortitude; max 6r; 1d6 poison / 2d6 poison and clumsy 1 (1 round)",
        "wasp venom: fort dc 19; 1d6 poison / 2d6 poison and clumsy 1; maximum duration 6 rounds",
        "Wasp Venom (incapacitation, poison)\nSaving Throw DC 19 Fortitude\nMaximum Duration 6 rounds\n"
        "Stage 1 1d6 poison (1 round)\nStage 2 2d6 poison and clumsy 1 (1 round)",
    ],
)
def test_ways_to_write_one_affliction(text):
    (clause,) = Scene(SYSTEM).conditions.parse(text)
    affliction = afflictions.of(clause.effects[0])
    assert clause.effects[0].name == "wasp venom"
    assert (affliction.save, affliction.dc, affliction.limit) == ("fort", 19, Span("6", 1))
    assert affliction.stages == (("1d6 poison", Span()), ("2d6 poison and clumsy 1", Span()))


def test_an_affliction_among_other_clauses():
    clauses = Scene(SYSTEM).conditions.parse(
        "grabbed; crit: venom (virulent): will 20, slowed 1; ward: +1 will (2 rounds)"
    )
    assert [(c.effects[0].name, c.on.outcome) for c in clauses] == [
        ("grabbed", ""),
        ("venom", "crit"),
        ("ward", ""),
    ]
    assert afflictions.of(clauses[1].effects[0]).virulent


@pytest.mark.parametrize(("rounds", "words"), [(1, "1 round"), (100, "10 minutes"), (14_400, "1 day")])
def test_lengths_of_time(rounds, words):
    assert spoken(rounds) == words
