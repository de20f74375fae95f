import pytest

from bot.combat.grid.geometry import Geometry
from bot.systems.orcus.geometry import OrcusGeometry
from bot.systems.pf2e.geometry import PathfinderGeometry
from tests.combat.grid.sketches import FIELD, sketch, space, square

GENERIC, PATHFINDER, ORCUS = Geometry(), PathfinderGeometry(), OrcusGeometry()


def test_distance_is_between_the_nearest_squares() -> None:
    assert [each.distance(space("A1"), space("E5")) for each in (GENERIC, PATHFINDER, ORCUS)] == [4, 6, 4]
    assert [PATHFINDER.distance(space("C3", 2), space(name)) for name in ("D4", "B2", "E5", "G4")] == [0, 1, 1, 3]


def test_pathfinder_reach_along_a_diagonal() -> None:
    def diagonals(reach: int) -> int:
        return sum(PATHFINDER.within_reach(space("A1"), space(name), reach) for name in ("B2", "C3", "D4", "E5"))

    assert [diagonals(reach) for reach in (0, 1, 2, 3, 4, 6)] == [0, 1, 2, 2, 3, 4]


@pytest.mark.parametrize(
    ("one", "ally", "size", "pathfinder", "orcus"),
    [
        ("C4", "E4", 1, True, True),
        ("C3", "E5", 1, True, True),
        ("C4", "E5", 1, False, False),
        ("B4", "C4", 1, False, False),
        ("B4", "E4", 1, True, False),
        ("C4", "F5", 2, True, True),
        ("D3", "E6", 2, True, True),
        ("C4", "E3", 2, False, False),
        ("C3", "F5", 2, False, False),
        ("C3", "F6", 2, True, True),
    ],
)
def test_flanking(one: str, ally: str, size: int, pathfinder: bool, orcus: bool) -> None:
    for pair in ((space(one), space(ally)), (space(ally), space(one))):
        answers = [each.flanks(FIELD, pair[0], pair[1], space("D4", size)) for each in (GENERIC, PATHFINDER, ORCUS)]
        assert answers == [False, pathfinder, orcus]


@pytest.mark.parametrize("geometry", [PATHFINDER, ORCUS])
def test_no_one_flanks_through_a_wall(geometry: Geometry) -> None:
    assert not geometry.flanks(sketch("...", west="C1"), space("A1"), space("C1"), space("B1"))


@pytest.mark.parametrize(
    ("walls", "creatures", "target", "pathfinder", "orcus"),
    [
        ("", "", "G3", "", ""),
        ("E3", "", "G3", "cover", "cover"),
        ("", "E3", "G3", "lesser cover", "cover"),
        ("F3", "E3", "G3", "cover", "cover"),
        ("", "H3 B3 E4", "G3", "", ""),
        ("D2 E2 F2 D4 E4 F4", "", "G3", "", ""),
        ("D3", "C4", "D4", "", ""),
        ("E2 E3 E4", "", "G3", "cover", "three-quarters cover"),
        ("", "C3 G3", "G3", "", ""),
    ],
)
def test_cover(walls: str, creatures: str, target: str, pathfinder: str, orcus: str) -> None:
    terrain = FIELD.painted("squares", map(square, walls.split()), "#")
    others = [space(name) for name in creatures.split()]
    answers = [each.cover(terrain, space("C3"), space(target), others) for each in (GENERIC, PATHFINDER, ORCUS)]
    assert answers == ["", pathfinder, orcus]


def test_a_much_bigger_creature_gives_standard_cover_in_pathfinder() -> None:
    assert PATHFINDER.cover(FIELD, space("A3"), space("H3"), [space("D2", 3)]) == "cover"
    assert PATHFINDER.cover(FIELD, space("A3"), space("H3", 2), [space("D2", 3)]) == "lesser cover"


def test_cover_from_an_area_is_from_its_origin() -> None:
    terrain = sketch("..... ..#.. .....")
    assert [PATHFINDER.cover(terrain, origin, space("E2")) for origin in ((1, 1), (3, 1))] == ["cover", ""]
    assert [ORCUS.cover(terrain, origin, space("E2")) for origin in ((0.5, 1.5), (3.5, 0.5))] == ["cover", ""]
