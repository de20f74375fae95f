import io
from random import Random

import pytest
from PIL import Image

from bot.combat.grid.squares import Square
from bot.combat.grid.terrain import DIFFICULT, DOOR, FOG, OPEN_DOOR, WALL, Terrain
from bot.combat.positions import Placement, RegionLinks
from bot.markup import escape
from bot.views.maps import drawing, words
from bot.views.maps.initials import initials
from bot.views.maps.viewing import view_of
from bot.wording import GM, PLAYER
from tests.views.maps.fights import add, noise, png, scene_on

SMALL = Terrain(columns=4, rows=3)


def drawn(scene, stored=None, reader=PLAYER):
    return drawing.draw(view_of(scene, reader), stored or {}).data


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Goblin 2, Goblin 12, Aria, The Old One", "G2 G12 A OO"),
        ("Goblin 2, Ghoul 2, Ghoul 1", "Go2 Gh2 G1"),
        ("Émile, Дима, K'thar", "E D K"),
        ("竜, 鬼", "?.1 ?.2"),
    ],
)
def test_initials(names, expected):
    found = initials(names.split(", "))
    assert [found[name] for name in names.split(", ")] == expected.split()


def test_each_kind_of_terrain_looks_different():
    marks = [(layer, kind) for layer in ("squares", "north", "west") for kind in (WALL, DOOR, OPEN_DOOR)]
    marks += [("squares", DIFFICULT), ("fog", FOG), ("squares", ".")]
    assert len({drawn(scene_on(SMALL.painted(layer, [Square(1, 1)], kind))) for layer, kind in marks}) == len(marks)


def test_each_change_to_a_creature_shows():
    scene = scene_on(SMALL)
    aria, stored = add(scene, "Aria", "B2", character=True), {"art": png(noise((16, 16), 1))}
    seen = [drawn(scene, stored, GM)]
    for holder, name, value in [
        (aria, "hp", 5),
        (scene.fight, "acting", ["Aria"]),
        (scene.slot(aria), "side", "foes"),
        (scene.slot(aria), "side", "wolves"),
        (aria, "picture", "art"),
        (aria, "hidden", True),
        (aria, "status", "dying"),
        (aria, "status", "dead"),
    ]:
        setattr(holder, name, value)
        seen.append(drawn(scene, stored, GM))
    assert len(set(seen)) == len(seen)


def test_creatures_that_share_a_square_all_show():
    scene = scene_on(SMALL)
    rats = [add(scene, f"Rat {number}", "B2") for number in range(5)]
    seen = {drawn(scene)}
    for rat in rats:
        rat.hp = 1
        seen.add(drawn(scene))
    assert len(seen) == 6


@pytest.mark.parametrize("stored", [{}, {"art": b"damaged"}])
def test_it_does_without_a_picture_that_it_cannot_have(stored):
    plain, illustrated = scene_on(SMALL), scene_on(SMALL.copy_with(picture="map"))
    add(plain, "Orc", "A1")
    add(illustrated, "Orc", "A1", picture="art")
    assert drawn(illustrated, stored) == drawn(plain)


def test_a_background_is_stretched_over_the_whole_grid_and_cropped_with_it():
    background = Image.new("RGB", (200, 10), "red")
    background.paste("blue", (100, 0, 200, 10))
    scene = scene_on(Terrain(columns=100, rows=10, picture="map"))
    add(scene, "Aria", "CA1", character=True)
    image = Image.open(io.BytesIO(drawn(scene, {"map": png(background)})))
    red, _, blue = image.getpixel((80, 320))
    assert blue > 200 > 50 > red


@pytest.mark.parametrize("seed", range(40))
def test_a_big_map_is_cropped_to_all_who_fit_and_always_to_whoever_is_up(seed):
    random, scene = Random(seed), scene_on(Terrain(columns=100, rows=100))
    spread = random.choice((4, 18, 30, 40, 100))
    left, top = random.randint(0, 100 - spread), random.randint(0, 100 - spread)
    squares = [Square(left + random.randrange(spread), top + random.randrange(spread)) for _ in range(6)]
    for number, square in enumerate(squares):
        add(scene, f"Orc {number}", square)
    scene.fight.acting = ["Orc 0"]
    frame = view_of(scene, PLAYER).frame
    assert all(map(frame.has, squares if spread <= 40 else squares[:1]))
    assert all(20 <= len(side) <= (30 if spread <= 30 else 40) and side[0] >= 0 and side[-1] < 100 for side in frame)


def test_a_preview_takes_the_place_of_the_last_area():
    scene = scene_on(SMALL)
    scene.fight.state.get(Placement).area = [Square(0, 0)]
    assert words.alt_text(view_of(scene, PLAYER)).endswith("Area: A1.")
    assert words.alt_text(view_of(scene, PLAYER, area={Square(1, 1), Square(2, 1)})).endswith("Area: B2:C2.")


def test_the_words_say_who_and_what_is_where():
    scene = scene_on(Terrain(columns=4, rows=3, squares="..##..##+..~").painted("west", [Square(1, 0)], DOOR))
    scene.fight.acting = [add(scene, "*Aria*", "A1", count=20, character=True).id]
    add(scene, "Ogre", "B2", "hp 50, size large", count=15).hp = 20
    add(scene, "Rat")
    assert words.lines(view_of(scene, PLAYER), escape) == [
        "A map of 4 by 3 squares.",
        r"\*Aria\*: A1, party, 20/20 HP, up now.",
        "Ogre: B2 (2 by 2), foe, bloodied.",
        "Not on the map: Rat.",
        "Shut doors: A3.",
        "Shut doors on the west side of B1.",
        "Difficult terrain: D3.",
        "Walls: C1:D2.",
    ]


@pytest.mark.parametrize(("count", "last"), [(50, "Goblin 49: AX1."), (100, "has the rest.")])
def test_alt_text_fits_discord(count, last):
    scene = scene_on(Terrain(columns=100, rows=1))
    for number in range(count):
        add(scene, f"Goblin {number}", Square(number, 0))
    alt = words.alt_text(view_of(scene, PLAYER))
    assert len(alt) <= 1024
    assert alt.endswith(last)


def test_regions_are_drawn_with_their_links_and_tokens():
    scene, seen = scene_on(None), set()
    slot = scene.slot(add(scene, "Aria", character=True))
    assert view_of(scene, PLAYER) is None
    names = ["hall", "stair", "roof", "yard", "gate", "well"]
    every_pair = [(one, other) for one in names for other in names if one < other]
    for links in (every_pair, every_pair[1:], [("hall", "stair"), ("stair", "roof")]):
        scene.fight.state.put(RegionLinks(links))
        for slot.zone in ("", "hall", "Stair"):
            seen.add(drawn(scene))
    assert len(seen) == 9
    assert "stair (touches hall and roof): Aria (party, 20/20 HP)." in words.alt_text(view_of(scene, PLAYER))
