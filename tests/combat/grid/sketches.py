"""Maps and spaces, written briefly or made at random."""

from random import Random

from bot.combat.grid.squares import Space, Square, square_named
from bot.combat.grid.terrain import BLOCKING, Terrain

FIELD = Terrain(columns=40, rows=40)


def square(name: str) -> Square:
    found = square_named(name)
    assert found
    return found


def space(name: str, size: int = 1) -> Space:
    return Space(square(name), size)


def sketch(layout: str, north: str = "", west: str = "") -> Terrain:
    """Rows are split by spaces, and the last two name the squares that have a wall on that edge."""
    rows = layout.split()
    terrain = Terrain(columns=len(rows[0]), rows=len(rows), squares="".join(rows))
    return terrain.painted("north", map(square, north.split()), "#").painted("west", map(square, west.split()), "#")


def random_map(random: Random, columns: int = 7, rows: int = 6) -> Terrain:
    def layer(kinds: str) -> str:
        return "".join(random.choices("." * random.choice((8, 20, 80)) + kinds, k=columns * rows))

    return Terrain(columns=columns, rows=rows, squares=layer("#+/~~~"), north=layer("#+/"), west=layer("#+/"))


def squares_of(terrain: Terrain) -> list[Square]:
    return [Square(column, row) for row in range(terrain.rows) for column in range(terrain.columns)]


def is_clear(terrain: Terrain, squares: set[Square]) -> bool:
    return all(terrain.kind(each) not in BLOCKING for each in squares) and all(
        terrain.between(each, other) not in BLOCKING
        for each in squares
        for other in (Square(each.column + 1, each.row), Square(each.column, each.row + 1))
        if other in squares
    )


def spaces_of(terrain: Terrain, size: int = 1) -> list[Space]:
    spaces = (Space(corner, size) for corner in squares_of(terrain))
    return [each for each in spaces if is_clear(terrain, set(each.squares))]
