"""Points, boxes and distances. Points are in half squares, so that centres and corners are both whole numbers."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple, Self

from bot.combat.grid.squares import Space, Square
from bot.combat.grid.terrain import MAX_SIDE

Point = tuple[int, int]


class Diagonal(IntEnum):
    """What a diagonal step costs, in half squares. The total is rounded down."""

    ONE_SQUARE = 2
    ALTERNATING = 3

    def length(self, across: int, down: int) -> int:
        across, down = abs(across), abs(down)
        return max(across, down) + min(across, down) * (self - 2) // 2


def gaps(one: Space, other: Space) -> tuple[int, int]:
    """How many columns and rows their nearest squares are apart."""
    across, down = other.corner.column - one.corner.column, other.corner.row - one.corner.row
    return max(0, across - one.size + 1, -across - other.size + 1), max(0, down - one.size + 1, -down - other.size + 1)


class Box(NamedTuple):
    """A block of squares. Its sides are lines of the grid, counted in whole squares."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, space: Space) -> Self:
        (column, row), size = space
        return cls(column, row, column + size, row + size)

    @classmethod
    def touching(cls, point: Point) -> Self:
        """The one, two or four squares that the point is in or on."""
        x, y = point
        return cls((x - 1) // 2, (y - 1) // 2, x // 2 + 1, y // 2 + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right)

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom)

    @property
    def squares(self) -> list[Square]:
        """Row by row. It must be on the map, or empty."""
        return [] if self.is_empty else [square for row in self.rows for square in _row(row)[self.left : self.right]]

    @property
    def is_empty(self) -> bool:
        return self.left >= self.right or self.top >= self.bottom

    @property
    def centre(self) -> Point:
        return self.left + self.right, self.top + self.bottom

    @property
    def corners(self) -> list[Point]:
        return [(2 * x, 2 * y) for y in (self.top, self.bottom) for x in (self.left, self.right)]

    @property
    def rim(self) -> list[Point]:
        """The corners of its squares that lie on its sides."""
        return [
            (2 * x, 2 * y)
            for y in range(self.top, self.bottom + 1)
            for x in range(self.left, self.right + 1)
            if x in (self.left, self.right) or y in (self.top, self.bottom)
        ]

    def has(self, column: int, row: int) -> bool:
        return self.left <= column < self.right and self.top <= row < self.bottom

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlap(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def joined(self, other: "Box") -> "Box":
        """The least box that holds both."""
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def is_crossed(self, start: Point, end: Point) -> bool:
        """Whether the line passes through its inside. To touch a corner or run along a side is not to."""
        (x, y), (end_x, end_y) = start, end
        if max(x, end_x) <= 2 * self.left or min(x, end_x) >= 2 * self.right:
            return False
        if max(y, end_y) <= 2 * self.top or min(y, end_y) >= 2 * self.bottom:
            return False
        sides = [(end_x - x) * (row - y) - (end_y - y) * (column - x) for column, row in self.corners]
        return min(sides) < 0 < max(sides)


@cache
def _row(row: int) -> list[Square]:
    """To make squares takes longer than all else that an area needs."""
    return [Square(column, row) for column in range(MAX_SIDE)]


def point_at(origin: tuple[float, float]) -> Point:
    return round(2 * origin[0]), round(2 * origin[1])
