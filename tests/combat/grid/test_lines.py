from itertools import product
from random import Random

import pytest

from bot.combat.grid import lines
from bot.combat.grid.barriers import barriers_of
from bot.combat.grid.geometry import Geometry
from bot.combat.grid.measures import Box, Point
from bot.combat.grid.squares import Square
from bot.combat.grid.terrain import BLOCKING, Terrain
from tests.combat.grid.sketches import random_map, sketch, space, spaces_of, squares_of

FINE = 10_007  # parts of a half square


@pytest.mark.parametrize(
    ("terrain", "one", "other", "expected"),
    [
        (sketch(".#. .#."), "A1", "C2", False),  # not along the seam, nor the map's edge
        (sketch(".+."), "A1", "C1", False),
        (sketch("./."), "A1", "C1", True),
        (sketch(".# #."), "A1", "B2", False),
        (sketch(".# .."), "A1", "B2", True),
        (sketch("..# .#. #.."), "A1", "C3", False),
        (sketch("... .#. ..."), "A2", "C2", True),  # along the pillar's face
        (sketch(".. ..", west="B1 B2"), "A1", "B1", False),
        (sketch(".. ..", west="B2", north="B2"), "A1", "B2", False),
        (sketch("... ...", west="B1 C2", north="B2"), "A1", "C1", False),
        (sketch("..#.. ..... ..#.."), "A1", "E3", True),
    ],
)
def test_line_of_effect(terrain: Terrain, one: str, other: str, expected: bool) -> None:
    assert Geometry().has_line_of_effect(terrain, space(one), space(other)) is expected
    assert Geometry().has_line_of_effect(terrain, space(other), space(one)) is expected


def walls_of(terrain: Terrain) -> list[tuple[Point, Point]]:
    walls = []
    for here in squares_of(terrain):
        x, y = 2 * FINE * here.column, 2 * FINE * here.row
        for other, end in (
            (Square(here.column - 1, here.row), (x, y + 2 * FINE)),
            (Square(here.column, here.row - 1), (x + 2 * FINE, y)),
        ):
            if any(
                kind in BLOCKING for kind in (terrain.kind(here), terrain.kind(other), terrain.between(here, other))
            ):
                walls.append(((x, y), end))
    return walls


def meets(walls: list[tuple[Point, Point]], start: Point, end: Point) -> bool:
    def side(one: Point, other: Point, point: Point) -> int:
        return (other[0] - one[0]) * (point[1] - one[1]) - (other[1] - one[1]) * (point[0] - one[0])

    return any(
        side(start, end, a) * side(start, end, b) <= 0 and side(a, b, start) * side(a, b, end) <= 0 for a, b in walls
    )


def test_a_line_between_centres_is_open_if_it_meets_no_wall_and_shut_if_it_crosses_one() -> None:
    random, answers = Random(2), []
    for _ in range(40):
        terrain = random_map(random)
        walls, spaces = walls_of(terrain), spaces_of(terrain)
        for _ in range(15):
            one, other = map(Box.of, random.sample(spaces, 2))
            (x, y), (end_x, end_y) = one.centre, other.centre
            # Moved a hair to each side. The two differ only where it passes through a corner.
            met = [
                meets(walls, (x * FINE + a, y * FINE + b), (end_x * FINE + a, end_y * FINE + b))
                for a, b in ((end_y - y, x - end_x), (y - end_y, end_x - x))
            ]
            answers.append(lines.is_open(barriers_of(terrain), one.centre, one, other.centre, other))
            if not all(met):
                assert answers[-1]
            elif (end_x - x) // 2 % 2 != (end_y - y) // 2 % 2:
                assert not answers[-1]
    assert 100 < sum(answers) < 500


def test_a_point_reaches_the_squares_that_some_line_from_it_enters() -> None:
    random = Random(3)
    for _ in range(25):
        terrain = random_map(random, 5, 4)
        walls, barriers, source = walls_of(terrain), barriers_of(terrain), Box.of(random.choice(spaces_of(terrain)))
        start = (source.centre[0] * FINE, source.centre[1] * FINE)
        reached = lines.reached(barriers, source.centre, source, Box(0, 0, 5, 4))
        along = range(3, 2 * FINE, (2 * FINE - 7) // 12)
        for column, row in squares_of(terrain):
            rim = [*product(along, (1, 2 * FINE - 1)), *product((1, 2 * FINE - 1), along)]
            seen = any(not meets(walls, start, (2 * FINE * column + x, 2 * FINE * row + y)) for x, y in rim)
            assert (barriers.index(column, row) in reached) is seen


def test_line_of_effect_goes_both_ways_and_never_into_a_sealed_room() -> None:
    random, geometry, sealed = Random(4), Geometry(), 0
    for _ in range(60):
        terrain = random_map(random)
        spaces = spaces_of(terrain)
        one = random.choice(spaces)
        room = [one.corner]
        for here in room:
            room += [
                there
                for there, _ in spaces
                if abs(here.column - there.column) + abs(here.row - there.row) == 1
                and there not in room
                and terrain.between(here, there) not in BLOCKING
            ]
        assert geometry.emanation(terrain, one, 9) <= set(room)
        for other in random.sample(spaces, 12):
            answer = geometry.has_line_of_effect(terrain, one, other)
            assert answer == geometry.has_line_of_effect(terrain, other, one)
            if other.corner not in room:
                sealed += 1
                assert not answer
    assert sealed > 30
