"""Puts lines that are drawn freely onto the edges between squares.

An edge is on a line if the step between its two squares' centres crosses it, so no steps lead out of a closed room.
"""

import math
from collections.abc import Iterator

Point = tuple[float, float]
Edge = tuple[str, int]  # a layer of the terrain, and an index of it

# Centres are moved a little, and unevenly, so that a wall through one has it on one side.
_CENTRE = 0.5 + 0.000_314_159, 0.5 + 0.000_127_183


def crossed(start: Point, end: Point, columns: int, rows: int) -> Iterator[Edge]:
    (x1, y1), (x2, y2) = ((x - _CENTRE[0], y - _CENTRE[1]) for x, y in (start, end))
    for column, row in _crossings((x1, y1), (x2, y2), columns, rows):
        yield "west", row * columns + column
    for row, column in _crossings((y1, x1), (y2, x2), rows, columns):
        yield "north", row * columns + column


def _crossings(start: Point, end: Point, columns: int, rows: int) -> Iterator[tuple[int, int]]:
    """With centres at whole numbers: for each row of them that it crosses, the first centre past it."""
    (x1, y1), (x2, y2) = start, end
    for row in range(max(0, math.ceil(min(y1, y2))), min(rows, math.ceil(max(y1, y2)))):
        if 0 < (column := math.ceil(x1 + (x2 - x1) * (row - y1) / (y2 - y1))) < columns:
            yield column, row


def of_door(start: Point, end: Point, columns: int, rows: int) -> list[Edge]:
    """A narrow one may lie between two rows of centres. It is widened until it meets one."""
    length = math.dist(start, end)
    edges = list(crossed(start, end, columns, rows))
    for width in (0.25, 0.5, 0.75, 1, 1.25, 1.5):
        if not edges and 0 < length < width:
            across, down = ((far - near) * (width / length - 1) / 2 for near, far in zip(start, end, strict=True))
            edges += crossed((start[0] - across, start[1] - down), (end[0] + across, end[1] + down), columns, rows)
    return edges
