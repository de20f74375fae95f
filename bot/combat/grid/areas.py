"""The squares that each shape of area takes, once it is placed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.combat.grid import lines
from bot.combat.grid.barriers import Barriers
from bot.combat.grid.measures import Box, Diagonal, Point
from bot.combat.grid.squares import Direction, Square


class Spread(NamedTuple):
    """One placing of an area."""

    origin: tuple[float, float]  # where cover is measured from; a square's centre is its column and row plus a half
    squares: frozenset[Square]  # on the map, and with line of effect from the origin


class Areas(NamedTuple):
    """Areas of one size on one map."""

    barriers: Barriers
    diagonal: Diagonal
    size: int

    def emanation(self, source: Box) -> Spread:
        bounds = self.on_map(source.grown(self.size))
        across = {x: max(source.left - x, x - source.right + 1, 0) for x in bounds.columns}
        down = {y: max(source.top - y, y - source.bottom + 1, 0) for y in bounds.rows}
        return _spread(source.centre, self._within(self.in_effect(source, bounds), across, down))

    def burst(self, square: Square) -> Spread:
        """From the square's top-left corner."""
        column, row = square
        return self._from_corner((2 * column, 2 * row), Box(column, row, column + 1, row + 1), None)

    def cones(self, user: Box, direction: Direction) -> Iterator[Spread]:
        across, down = direction
        if across and down:
            corner = (2 * (user.right if across > 0 else user.left), 2 * (user.bottom if down > 0 else user.top))
            yield self._from_corner(corner, user, direction)
            return
        # One of odd length starts from the middle of a square's edge, and one of even length from a corner.
        odd = self.size % 2
        if across:
            x = 2 * (user.right if across > 0 else user.left)
            starts = [(x, y) for y in range(2 * user.top + odd, 2 * user.bottom + 1, 2)]
        else:
            y = 2 * (user.bottom if down > 0 else user.top)
            starts = [(x, y) for x in range(2 * user.left + odd, 2 * user.right + 1, 2)]
        for start in starts:
            yield self._straight_cone(start, user, direction)

    def line(self, start: Square, across: int, down: int) -> Spread:
        """From the centre of one of its user's squares, at that slope, as far as the first wall."""
        barriers, centre = self.barriers, (2 * start.column + 1, 2 * start.row + 1)
        far = 2 * self.size + 2
        crossed = lines.crossed(barriers, centre, (centre[0] + far * across, centre[1] + far * down))
        squares, last = [], next(crossed)
        for index in crossed:
            square = barriers.square(index)
            length = self.diagonal.length(square.column - start.column, square.row - start.row)
            if length > self.size or lines.is_stopped(barriers, last, index):
                break
            squares.append(square)
            last = index
        return _spread(centre, squares)

    def block(self, block: Box, source: Box) -> Spread:
        """One that spreads from its own centre, on the source's side of any wall there."""
        return _spread(block.centre, self._in_lines(block.centre, source, self.on_map(block)))

    def in_effect(self, source: Box, bounds: Box) -> list[Square]:
        """The squares in the bounds to which the source has line of effect."""
        source, bounds = self.on_map(source), self.on_map(bounds)
        if source.is_empty:
            return []
        if self._is_open_floor(source, bounds):
            return bounds.squares
        return self._among(bounds, lines.in_effect(self.barriers, source, bounds))

    def on_map(self, box: Box) -> Box:
        return lines.on_map(self.barriers, box)

    def _from_corner(self, corner: Point, source: Box, quarter: Direction | None) -> Spread:
        column, row = corner[0] // 2, corner[1] // 2
        bounds = Box(column, row, column, row).grown(self.size)
        if quarter:
            x, y = column - self.size * (quarter.across < 0), row - self.size * (quarter.down < 0)
            bounds = Box(x, y, x + self.size, y + self.size)
        bounds = self.on_map(bounds)
        across = {x: max(column - x, x - column + 1) for x in bounds.columns}
        down = {y: max(row - y, y - row + 1) for y in bounds.rows}
        return _spread(corner, self._within(self._in_lines(corner, source, bounds), across, down))

    def _straight_cone(self, start: Point, user: Box, direction: Direction) -> Spread:
        squares = []
        for square in self._in_lines(start, user, self.on_map(Box.touching(start).grown(self.size - 1))):
            x, y = 2 * square.column + 1 - start[0], 2 * square.row + 1 - start[1]
            ahead, aside = x * direction.across + y * direction.down, abs(y if direction.across else x)
            if aside <= ahead and self.diagonal.length((ahead + 1) // 2, (aside + 1) // 2) <= self.size:
                squares.append(square)
        return _spread(start, squares)

    def _within(self, squares: list[Square], across: dict[int, int], down: dict[int, int]) -> list[Square]:
        """Those of a box that are in the radius, given how far off each column and row is."""
        if self.diagonal is Diagonal.ONE_SQUARE:
            return squares
        length, size = self.diagonal.length, self.size
        return [square for square in squares if length(across[square.column], down[square.row]) <= size]

    def _in_lines(self, start: Point, source: Box, bounds: Box) -> list[Square]:
        """The squares in the bounds that a line from the point enters."""
        if self._is_open_floor(source, bounds):
            return bounds.squares
        return self._among(bounds, lines.reached(self.barriers, start, source, bounds))

    def _is_open_floor(self, source: Box, bounds: Box) -> bool:
        whole = self.on_map(bounds.joined(source))
        return bounds.is_empty or self.barriers.is_clear(whole.columns, whole.rows)

    def _among(self, bounds: Box, indices: set[int]) -> list[Square]:
        first, width = self.barriers.index(0, 0), self.barriers.width
        return [square for square in bounds.squares if first + square[1] * width + square[0] in indices]


def _spread(origin: Point, squares: Iterable[Square]) -> Spread:
    return Spread((origin[0] / 2, origin[1] / 2), frozenset(squares))
