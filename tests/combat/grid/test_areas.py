from collections import Counter
from random import Random

import pytest

from bot.combat.grid.aiming import Aim
from bot.combat.grid.geometry import Geometry, Spread
from bot.combat.grid.squares import DIRECTIONS, Square
from bot.combat.grid.terrain import BLOCKING
from bot.errors import Refusal
from bot.systems.orcus.geometry import OrcusGeometry
from bot.systems.pf2e.geometry import PathfinderGeometry
from tests.combat.grid.sketches import FIELD, random_map, sketch, space, spaces_of, square, squares_of

GENERIC, PATHFINDER, ORCUS = Geometry(), PathfinderGeometry(), OrcusGeometry()
USER, EAST = space("J10"), DIRECTIONS["east"]
SHAPES = ("burst", "cone", "line", "emanation", "arc", "wall", "cube", "square", "cylinder")


def names(spread: Spread) -> str:
    return " ".join(map(str, sorted(spread.squares)))


def extents(spreads: list[Spread]) -> list[str]:
    return [f"{min(each.squares)}:{max(each.squares)}" for each in spreads]


@pytest.mark.parametrize(("size", "count"), [(1, 4), (2, 12), (3, 24), (4, 44), (6, 96)])
def test_pathfinder_bursts_and_their_quarters(size: int, count: int) -> None:
    [burst] = PATHFINDER.spreads(FIELD, USER, "burst", size, square("K11"), True)
    [cone] = PATHFINDER.spreads(FIELD, USER, "cone", size, DIRECTIONS["southeast"], False)
    assert (len(burst.squares), burst.origin) == (count, (10, 10))
    assert cone.squares == {each for each in burst.squares if min(each) >= 10}


@pytest.mark.parametrize("direction", ["north", "east", "south", "west"])
@pytest.mark.parametrize(("size", "rows", "placings"), [(3, [1, 3, 3], 1), (6, [2, 4, 6, 8, 6, 2], 2)])
def test_pathfinder_straight_cones(direction: str, size: int, rows: list[int], placings: int) -> None:
    across, down = way = DIRECTIONS[direction]
    cones = PATHFINDER.spreads(FIELD, USER, "cone", size, way, False)
    assert len(cones) == placings
    assert cones == sorted(cones, key=lambda cone: cone.origin)
    for cone in cones:
        assert Counter((x - 9) * across + (y - 9) * down for x, y in cone.squares) == dict(enumerate(rows, 1))


def test_a_cone_aimed_at_a_square_leans_to_take_it() -> None:
    [cone] = PATHFINDER.spreads(FIELD, USER, "cone", 6, square("P11"), False)
    assert cone.origin == (10, 10)
    assert square("P11") in cone.squares


def test_emanations_are_measured_from_the_edge() -> None:
    assert [len(PATHFINDER.emanation(FIELD, USER, size)) for size in (0, 1, 2)] == [1, 9, 21]
    assert len(PATHFINDER.emanation(FIELD, space("J10", 2), 2)) == 32
    assert len(ORCUS.emanation(FIELD, USER, 2)) == 25


def test_a_line_takes_the_squares_that_it_crosses_until_a_wall() -> None:
    def line(aim: Aim, walled: str = "") -> list[str]:
        terrain = FIELD.painted("squares", map(square, walled.split()), "#")
        return [names(each) for each in PATHFINDER.spreads(terrain, USER, "line", 4, aim, False)]

    assert line(EAST) == line(square("K10")) == ["K10 L10 M10 N10"]
    assert line(DIRECTIONS["southeast"]) == ["K11 L12 M13"]
    assert line(square("L11")) == ["K10 K11 L11 M11 M12"]
    assert line(EAST, "M10") == ["K10 L10"]
    assert line(DIRECTIONS["southeast"], "L11 K12") == ["K11"]
    assert extents(PATHFINDER.spreads(FIELD, space("J10", 2), "line", 2, EAST, False)) == ["L10:M10", "L11:M11"]


def test_orcus_bursts_and_arcs() -> None:
    assert extents(ORCUS.spreads(FIELD, USER, "burst", 1, None, False)) == ["I9:K11"]
    assert extents(ORCUS.spreads(FIELD, USER, "burst", 2, square("C3"), True)) == ["A1:E5"]
    assert extents(ORCUS.spreads(FIELD, USER, "arc", 3, EAST, False)) == ["K9:M11"]
    assert extents(ORCUS.spreads(FIELD, USER, "arc", 2, EAST, False)) == ["K9:L10", "K10:L11"]
    assert extents(ORCUS.spreads(FIELD, USER, "arc", 3, DIRECTIONS["northwest"], False)) == ["G7:I9"]
    assert extents(ORCUS.spreads(FIELD, USER, "arc", 3, square("M10"), False)) == ["K8:M10", "K9:M11", "K10:M12"]


def test_a_burst_on_a_thin_wall_stays_on_the_side_of_its_square() -> None:
    [burst] = PATHFINDER.spreads(sketch(".... ....", west="C1 C2"), space("D1"), "burst", 2, square("C2"), True)
    assert names(burst) == "C1 C2 D1 D2"


@pytest.mark.parametrize(
    ("geometry", "shape", "aim", "ranged", "words"),
    [
        (PATHFINDER, "burst", None, True, "a square or a creature"),
        (PATHFINDER, "burst", EAST, True, "a square or a creature"),
        (PATHFINDER, "burst", square("B1"), True, "inside the wall"),
        (PATHFINDER, "burst", square("Z9"), True, "off the map"),
        (PATHFINDER, "cone", None, False, "a direction"),
        (PATHFINDER, "cone", square("A1"), False, "starts from A1"),
        (PATHFINDER, "cone", space("C1"), False, "cannot reach"),
        (PATHFINDER, "line", EAST, False, "no room"),
        (ORCUS, "burst", square("C1"), False, "around its user"),
        (ORCUS, "wall", square("C1"), True, "`target`"),
    ],
)
def test_an_aim_that_cannot_be_is_refused(geometry: Geometry, shape: str, aim: Aim, ranged: bool, words: str) -> None:
    with pytest.raises(Refusal, match=words):
        geometry.spreads(sketch(".#."), space("A1"), shape, 3, aim, ranged)


def test_a_vast_area_is_clipped_to_the_map() -> None:
    for aim in (square("C3"), space("C3")):
        [burst] = PATHFINDER.spreads(FIELD, USER, "burst", 10**9, aim, True)
        assert len(burst.squares) == 1600


@pytest.mark.parametrize("geometry", [GENERIC, PATHFINDER, ORCUS])
@pytest.mark.parametrize("shape", ["burst", "cube"])
def test_aiming_at_a_creature_finds_what_aiming_at_every_square_does(geometry: Geometry, shape: str) -> None:
    random = Random(5)
    for _ in range(25):
        terrain, size = random_map(random), random.randint(1, 3)
        user, target = random.sample(spaces_of(terrain), 2)
        expected = {
            spread.squares
            for start in spaces_of(terrain)
            for spread in geometry.spreads(terrain, user, shape, size, start.corner, True)
            if target.corner in spread.squares
        }
        found = [spread.squares for spread in geometry.spreads(terrain, user, shape, size, target, True)]
        assert set(found) == expected
        assert len(found) == len(expected)


@pytest.mark.parametrize("geometry", [GENERIC, PATHFINDER, ORCUS])
def test_any_shape_and_aim_gives_open_squares_of_the_map_or_is_refused(geometry: Geometry) -> None:
    random, placed = Random(6), 0
    for _ in range(400):
        terrain, shape = random_map(random), random.choice(SHAPES)
        # A creature that has grown may be partly in a wall, or off the map.
        user = space(str(random.choice(squares_of(terrain))), random.choice((1, 1, 2, 4)))
        at: Square = random.choice(squares_of(terrain))
        aims: list[Aim] = [None, at, space(str(at), random.choice((1, 3))), random.choice(list(DIRECTIONS.values()))]
        try:
            size = random.choice((1, 2, 3, 4, 1000))
            spreads = geometry.spreads(terrain, user, shape, size, random.choice(aims), random.random() < 0.5)
        except Refusal:
            continue
        placed += 1
        for spread in spreads:
            assert all(terrain.kind(each) not in BLOCKING for each in spread.squares)
            if shape in ("cone", "line", "arc"):
                assert spread.squares.isdisjoint(user.squares)
    assert placed > 100


def test_an_emanation_reaches_behind_a_pillar_as_an_attack_does() -> None:
    assert square("C2") in ORCUS.emanation(sketch("... .#. ..."), space("A2"), 2)
    assert square("C2") not in ORCUS.emanation(sketch(".#. .#. ..."), space("A1"), 2)
