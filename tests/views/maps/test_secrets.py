"""What players are shown does not depend on what they may not know."""

import pickle
from random import Random

import pytest

from bot.combat.grid.squares import Square
from bot.combat.grid.terrain import FOG, WALL, Terrain
from bot.combat.positions import Placement, RegionLinks
from bot.combat.whereabouts import Marked
from bot.markup import escape
from bot.views.maps import drawing, words
from bot.views.maps.viewing import view_of
from bot.wording import GM, PLAYER
from tests.views.maps.fights import add, noise, png, scene_on

FOGGED = [Square(column, row) for column in range(4) for row in range(4)]


def shown(scene, reader=PLAYER, stored=None):
    view = pickle.loads(pickle.dumps(view_of(scene, reader)))
    return view, drawing.draw(view, stored or {}), words.lines(view, escape)


def random_fight(seed, secret):
    random = Random(seed)
    columns, rows = random.choice([(8, 6), (12, 9), (70, 6), (6, 90)])
    squares = [Square(column, row) for column in range(columns) for row in range(rows)]
    layout = "".join(random.choices(".#~+/", (20, 2, 2, 1, 1), k=len(squares)))
    scene = scene_on(Terrain(columns=columns, rows=rows, squares=layout).painted("fog", FOGGED, FOG))
    marked = []
    scene.board.marked = lambda: marked
    for name in ["Aria", *random.sample(["Bo", "Goblin 1", "Goblin 2", "Ogre", "Ghost"], 3)]:
        creature = add(scene, name, random.choice(squares[-30:]), count=random.randrange(20), character=name == "Aria")
        creature.hp = random.randint(1, 20)
    scene.fight.acting = ["Aria"]
    scene.fight.state.get(Placement).area = random.sample(squares, 2)
    if secret:
        name = random.choice(["Ghoul 1", "Ghoul 2", "Assassin", "Orc", "Goblin 3"])
        at = random.choice([*squares, None]) if secret == "hidden" else Square(*random.choices(range(3), k=2))
        stats = f"hp 9, size {random.choice(['medium', 'large'])}"
        lurker = add(scene, name, at, stats, random.randrange(20), hidden=secret == "hidden", picture="art")
        marked.append(Marked(lurker, "Stench", frozenset(random.sample(squares, 9)), random.random() < 0.5))
    return scene


@pytest.mark.parametrize("seed", range(16))
def test_players_are_shown_the_same_with_and_without_an_unseen_creature(seed):
    without = random_fight(seed, "")
    expected = shown(without)
    for secret in ("hidden", "fogged"):
        assert shown(scene := random_fight(seed, secret)) == expected
        assert view_of(scene, GM) != view_of(without, GM)


def test_a_hidden_creature_adds_no_region():
    scene = scene_on(None)
    scene.fight.state.put(RegionLinks([("hall", "stair")]))
    scene.slot(add(scene, "Aria", character=True)).zone = "Hall"
    expected = shown(scene)
    scene.slot(add(scene, "Assassin", hidden=True)).zone = "crypt"
    assert shown(scene) == expected
    assert "crypt: Assassin" in shown(scene, GM)[1].alt


def test_nothing_under_fog_shows():
    terrain = Terrain(columns=8, rows=6, picture="map").painted("fog", FOGGED, FOG)
    plain, furnished = scene_on(terrain), scene_on(terrain)
    for layer in ("squares", "north", "west"):
        furnished.terrain = furnished.terrain.painted(layer, FOGGED, WALL)
    furnished.fight.state.get(Placement).area = FOGGED
    for scene in (plain, furnished):
        aria = add(scene, "Aria", "H6", character=True)
    furnished.board.marked = lambda: [Marked(aria, "Web", frozenset(FOGGED), is_zone=True)]
    background, other = noise((80, 60), 1), noise((80, 60), 1)
    other.paste(noise((40, 40), 2))
    assert shown(plain, PLAYER, {"map": png(background)}) == shown(furnished, PLAYER, {"map": png(other)})
    assert shown(plain, GM, {"map": png(background)})[1].data != shown(plain, GM, {"map": png(other)})[1].data


def test_a_monsters_bar_says_no_more_than_its_word():
    scene = scene_on(Terrain(columns=4, rows=4))
    ogre, views = add(scene, "Ogre", "A1", "hp 100"), {}
    for ogre.hp in (99, 51, 50):
        views[ogre.hp] = view_of(scene, PLAYER), view_of(scene, GM)
    assert views[99][0] == views[51][0] != views[50][0]
    assert views[99][1] != views[51][1]


def test_the_area_of_a_hidden_creatures_turn_is_the_gms_alone():
    scene = scene_on(Terrain(columns=4, rows=4))
    scene.fight.acting = [add(scene, "Lurker", "B2", hidden=True).id]
    scene.fight.state.get(Placement).area = FOGGED
    assert view_of(scene, GM).overlays
    assert not view_of(scene, PLAYER).overlays
