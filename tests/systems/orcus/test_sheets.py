import pytest

from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.scene import Scene
from bot.dice import odds
from bot.systems.orcus import SYSTEM, tables


def build(stats, character=True):
    scene, creature = Scene(SYSTEM), Creature(id="a", name="A", system="orcus", character=character)
    edit(scene, creature, stats)
    return scene, creature


@pytest.mark.parametrize(
    ("stats", "expected"),
    [
        (
            "class guardian, level 5, str 18, con 15, dex 12, wis 13, armor scale, shield heavy",
            {"hp": 54, "recoveries": 11, "recovery value": 13, "ac": 21, "fort": 18, "ref": 15, "will": 13, "init": 3},
        ),
        ("class mageblade, int 18, dex 12, con 10, armor leather", {"hp": 25, "ac": 17, "ref": 14, "will": 12}),
        ("class reaper, level 30, con +1", {"hp": 169, "fort": 26, "ref": 26, "will": 26}),
        ("level 6, dex 14, stealth trained, armor hide, shield heavy", {"stealth": 7, "acrobatics": 2, "bluff": 3}),
        ("level 2, wis 16, perception trained, insight +9", {"passive perception": 19, "passive insight": 19}),
        ("class priest, ac 30, hp 9", {"ac": 30, "hp": 9, "staggered value": 4}),
        ("weapon dwarven spear-axe", {"weapon dice": "2d8", "proficiency": 2}),
        ("weapon 1d4, die increase 4", {"weapon dice": "1d12", "proficiency": 0}),
        ("guardian, chain mail, light shield, long sword", {"ac": 17, "speed": 5, "proficiency": 3}),
        ("armour plate armour", {"ac": 18}),
    ],
)
def test_a_heros_numbers(stats, expected):
    scene, hero = build(stats)
    assert {name: scene.numbers(hero)[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("stats", "expected"),
    [
        ("level 1, role archer", {"hp": 25, "ac": 13, "fort": 12, "ref": 13, "will": 13, "xp": 100}),
        ("level 11, role blocker, rank boss", {"hp": 316, "ac": 27, "saves": 5, "recoveries": 2, "xp": 3000}),
        ("level 21, role skulker, rank elite", {"hp": 210, "ref": 34, "recoveries": 3, "init": 10, "xp": 6400}),
        ("level 6, role spoiler, rank mook", {"hp": 1, "will": 19, "xp": 63}),
        ("level 6, str 22, dex +5", {"athletics": 9, "init": 5, "stealth": 5}),
    ],
)
def test_a_monsters_numbers(stats, expected):
    scene, monster = build(stats, character=False)
    assert {name: scene.numbers(monster)[name] for name in expected} == expected


@pytest.mark.parametrize("rank", tables.RANKS)
@pytest.mark.parametrize("role", tables.ROLES)
def test_every_monster_has_attacks_that_grow_with_its_level(role, rank):
    means = []
    for level in range(1, 36):
        scene, monster = build(f"level {level}, role {role}, rank {rank}", character=False)
        for action in scene.actions.of(monster):
            scene.actions.prepare(monster, action, [])
        basic = scene.actions.basic(monster)
        assert (basic.to_hit, basic.vs) == (f"+{level + 5}", "ac")
        means.append(odds(basic.damage).mean)
    assert means == sorted(means)


def test_the_xp_tables():
    assert [tables.monster_xp(level, "mook") for level in range(1, 9)] == [25, 31, 38, 44, 50, 63, 75, 88]
    assert [tables.xp_to_reach(level) for level in (1, 2, 11, 21, 30)] == [0, 1_000, 25_500, 170_500, 826_500]


def test_another_rank_scales_a_typed_monster():
    scene, monster = build("level 4, hp 100, rank elite, saves +2", character=False)
    scene.turns.adjust(monster, "boss")
    assert (monster.hp, scene.number(monster, "saves"), monster.pools["action points"].value) == (200, 5, 2)


@pytest.mark.parametrize(("rank", "attacks"), [("mook", 1), ("standard", 1), ("elite", 2), ("boss", 4)])
def test_a_forecast_attacks_by_rank(rank, attacks):
    scene, monster = build(f"role striker, rank {rank}", character=False)
    assert sum(scene.turns.has_action(monster, taken) for taken in range(9)) == attacks
