from heapq import heappop, heappush
from random import Random

import pytest

from bot.combat.grid.geometry import Geometry, Path, Traffic
from bot.combat.grid.squares import DIRECTIONS, Direction, Space, Square
from bot.combat.grid.terrain import DIFFICULT, Terrain
from bot.systems.pf2e.geometry import PathfinderGeometry
from tests.combat.grid.sketches import FIELD, is_clear, random_map, sketch, space, spaces_of, square, squares_of

GENERIC, PATHFINDER = Geometry(), PathfinderGeometry()


def way(geometry: Geometry, terrain: Terrain, start: str, goal: str, traffic: Traffic | None = None) -> str | None:
    path = geometry.path(terrain, space(start), [square(goal)], traffic or Traffic())
    return path and " ".join(map(str, path.steps))


def test_diagonals_alternate_from_those_already_moved() -> None:
    for moved, costs in ((0, [1, 2, 1, 2]), (3, [2, 1, 2, 1])):
        path = PATHFINDER.path(FIELD, space("A1"), [square("E5")], Traffic(), moved)
        assert path == Path([square(name) for name in ("B2", "C3", "D4", "E5")], costs)


def test_difficult_terrain_adds_the_same_to_a_diagonal() -> None:
    rubble, way = sketch("~~ ~~"), DIRECTIONS["southeast"]
    assert [PATHFINDER.step_cost(rubble, space("A1"), way, moved) for moved in (0, 1)] == [2, 3]
    assert PATHFINDER.step_cost(rubble, space("A1"), way, flying=True) == 1


def test_a_path_cuts_no_corner_of_a_wall_but_slips_between_foes() -> None:
    assert way(GENERIC, sketch(".# .."), "A1", "B2") == "A2 B2"
    assert way(GENERIC, sketch(".. ..", west="B1"), "A1", "B2") == "A2 B2"
    assert way(GENERIC, sketch(".# +."), "A1", "B2") is None
    assert way(GENERIC, sketch("./ /."), "A1", "B2", Traffic([square("B1"), square("A2")])) == "B2"


@pytest.mark.parametrize("geometry", [GENERIC, PATHFINDER])
def test_a_path_over_open_floor_looks_straight(geometry: Geometry) -> None:
    assert way(geometry, FIELD, "C3", "G3") == "D3 E3 F3 G3"
    assert way(geometry, FIELD, "A1", "G3") == "B1 C2 D2 E2 F3 G3"


def test_a_big_creature_can_leave_a_square_that_it_shares() -> None:
    path = GENERIC.path(sketch(".... ...."), space("A1", 2), [square("C1")], Traffic([square("B1")]))
    assert path == Path([square("B1"), square("C1")], [1, 1])


def test_what_is_off_the_map_neither_fits_nor_is_reached() -> None:
    room = sketch("... ...")
    assert not any(GENERIC.fits(room, each) for each in (space("F1"), space("A9"), space("C1", 2), space("A1", 6)))
    assert way(GENERIC, room, "A1", "F1") is None
    assert way(GENERIC, room, "F1", "A1") is None


def slow_step(terrain: Terrain, here: Space, direction: Direction, dear: bool, flying: bool) -> int | None:
    (column, row), (across, down) = here.corner, direction
    swept = [Space(Square(column + x, row + y), here.size) for x in (0, across) for y in (0, down)]
    if not is_clear(terrain, {each for part in swept for each in part.squares}):
        return None
    entered = set(swept[-1].squares) - set(here.squares)
    return 1 + (dear and all(direction)) + (not flying and any(terrain.kind(each) == DIFFICULT for each in entered))


def slow_best(
    terrain: Terrain, start: Space, goals: list[Square], traffic: Traffic, moved: int, alternating: bool, flying: bool
) -> tuple[int, int] | None:
    waiting, seen = [(0, 0, start, moved % 2)], set()
    while waiting:
        cost, provoked, here, odd = heappop(waiting)
        if (here, odd) in seen or set(here.squares) & set(traffic.impassable):
            continue
        seen.add((here, odd))
        if here.corner in goals and (here == start or not set(here.squares) & set(traffic.taken)):
            return cost, provoked
        for direction in DIRECTIONS.values():
            if price := slow_step(terrain, here, direction, alternating and bool(odd), flying):
                there = Space(
                    Square(here.corner.column + direction.across, here.corner.row + direction.down), here.size
                )
                foes = provoked + traffic.provoking.get(here.corner, 0)
                heappush(waiting, (cost + price, foes, there, odd ^ all(direction)))
    return None


@pytest.mark.parametrize("geometry", [GENERIC, PATHFINDER])
def test_paths_are_as_good_as_a_search_of_every_way(geometry: Geometry) -> None:
    random, alternating, found = Random(1), geometry is PATHFINDER, 0
    for _ in range(100):
        terrain, size = random_map(random), random.choice((1, 1, 1, 2, 3))
        everywhere, spaces = squares_of(terrain), spaces_of(terrain, size)
        assert [each.corner for each in spaces] == [at for at in everywhere if geometry.fits(terrain, Space(at, size))]
        if not spaces:
            continue
        start, goals = random.choice(spaces), random.sample(everywhere, random.choice((1, 1, 4)))
        others = random.sample([each for each in everywhere if each not in start.squares], 4)
        traffic = Traffic(others[:2], others[2:], {each: random.randrange(3) for each in everywhere})
        moved, flying = random.randrange(3), random.random() < 0.2
        best = slow_best(terrain, start, goals, traffic, moved, alternating, flying)
        path = geometry.path(terrain, start, goals, traffic, moved, flying=flying)
        if path is None:
            assert best is None
            continue
        found += 1
        here, provoked = start, 0
        for step, cost in zip(path.steps, path.costs, strict=True):
            direction = Direction(step.column - here.corner.column, step.row - here.corner.row)
            assert cost == slow_step(terrain, here, direction, alternating and moved % 2 == 1, flying)
            provoked, moved, here = provoked + traffic.provoking[here.corner], moved + all(direction), Space(step, size)
            assert not set(here.squares) & set(traffic.impassable)
        assert here.corner in goals
        assert (sum(path.costs), provoked) == best
    assert found > 40
