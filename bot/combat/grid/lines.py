"""Which straight lines the walls let through.

A line may touch a wall's corner or run along its face, but never gets from one side of a wall to the other. As a
point on a wall has two sides, each end of a line comes with the box that it belongs to.
"""

from collections.abc import Iterator
from itertools import product

from bot.combat.grid.barriers import Barriers
from bot.combat.grid.measures import Box, Point
from bot.combat.grid.squares import Space


def on_map(barriers: Barriers, box: Box) -> Box:
    return box.overlap(Box(0, 0, barriers.columns, barriers.rows))


def has_line_of_effect(barriers: Barriers, one: Box, other: Box) -> bool:
    """Whether a line joins their centres, or a corner of either to any part of the other."""
    one, other = on_map(barriers, one), on_map(barriers, other)
    if one.is_empty or other.is_empty:
        return False
    return (
        is_open(barriers, one.centre, one, other.centre, other)
        or any(is_open(barriers, start, one, end, other) for start, end in product(one.rim, other.rim))
        or any(
            far.has(*barriers.square(index))
            for near, far in ((one, other), (other, one))
            for start in (near.centre, *near.rim)
            for index in reached(barriers, start, near, far)
        )
    )


def in_effect(barriers: Barriers, source: Box, bounds: Box) -> set[int]:
    """The squares in the bounds that lines from the source's centre or corners enter, or touch at a corner."""
    rim, width = source.rim, barriers.width
    entered: set[int] = set().union(*(reached(barriers, start, source, bounds) for start in (source.centre, *rim)))
    # A line that only touches a square, as one does along a pillar's face, runs beside squares that others enter.
    fringe = {
        index + step
        for step in (-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1)
        for index in entered
        if index + step not in entered and not is_stopped(barriers, index, index + step)
    }
    for index in fringe:
        if bounds.has(*(square := barriers.square(index))):
            box = Box.of(Space(square))
            if any(is_open(barriers, start, source, end, box) for start, end in product(rim, box.corners)):
                entered.add(index)
    return entered


def is_open(barriers: Barriers, start: Point, source: Box, end: Point, target: Box) -> bool:
    """Whether no wall stops the line from a point of the source to a point of the target."""
    if not barriers.has_walls:
        return True
    (x, y), (end_x, end_y) = start, end
    if not (
        min(x, end_x, y, end_y) >= 0 and max(x, end_x) <= 2 * barriers.columns and max(y, end_y) <= 2 * barriers.rows
    ):
        return False
    if start == end or (x == end_x and x % 2 == 0) or (y == end_y and y % 2 == 0):
        # Along a line of the grid it may be on either side.
        here = _beside(barriers, start, source)
        across, down = _sign(end_x - x), _sign(end_y - y)
        while here and (x, y) != end:
            x, y = x + across, y + down
            if x % 2 == 0 and y % 2 == 0:
                here = _joined(barriers, (x, y), here)
    else:
        squares = crossed(barriers, start, end)
        first = last = next(squares)
        for index in squares:
            if is_stopped(barriers, last, index):
                return False
            last = index
        here = {last} if first in _beside(barriers, start, source) else set()
    return bool(here) and not here.isdisjoint(_beside(barriers, end, target))


def crossed(barriers: Barriers, start: Point, end: Point) -> Iterator[int]:
    """The squares whose insides a line passes through, in order. It must not lie on a line of the grid."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    index = barriers.index((x - (across < 0)) // 2, (y - (down < 0)) // 2)
    sideways, onwards = _sign(across), _sign(down) * barriers.width
    across, down = abs(across), abs(down)
    to_column, to_row = 2 - x % 2, 2 - y % 2
    yield index
    while to_column < across or to_row < down:
        lead = to_column * down - to_row * across
        if lead <= 0:
            index, to_column = index + sideways, to_column + 2
        if lead >= 0:
            index, to_row = index + onwards, to_row + 2
        yield index


def is_stopped(barriers: Barriers, one: int, other: int) -> bool:
    """Between neighbours. Through a corner, it takes a wall on each side to stop a line."""
    if abs(one - other) in (1, barriers.width):
        return barriers.parts(one, other)
    across = other % barriers.width - one % barriers.width
    return all(barriers.parts(one, by) or barriers.parts(by, other) for by in (one + across, other - across))


def reached(barriers: Barriers, start: Point, source: Box, bounds: Box) -> set[int]:
    """The squares in the bounds to whose insides there is a line from the point, and some on the way to them."""
    x, y = start
    if not (0 <= x <= 2 * barriers.columns and 0 <= y <= 2 * barriers.rows):
        return set()
    beside = _beside(barriers, start, source)
    found: set[int] = set()
    for across, down in product((-1, 1), repeat=2):
        near_x, far_x = sorted(((2 * bounds.left - x) * across, (2 * bounds.right - x) * across))
        near_y, far_y = sorted(((2 * bounds.top - y) * down, (2 * bounds.bottom - y) * down))
        first = barriers.index((x - (across < 0)) // 2, (y - (down < 0)) // 2)
        if far_x > 0 and far_y > 0 and first in beside:
            beam = (first, 2 - x % 2, 2 - y % 2, _angle(far_x, max(near_y, 0)), _angle(max(near_x, 0), far_y))
            found.update(_sweep(barriers, beam, across, down * barriers.width, (far_x, far_y)))
    return found


_Beam = tuple[int, int, int, int, int]  # a square, where its far corner is, and the angles that enter it


def _sweep(barriers: Barriers, first: _Beam, sideways: int, onwards: int, limit: Point) -> list[int]:
    """Follows a fan of lines through one quarter of the map, splitting it at the far corner of each square."""
    west, north = barriers.west, barriers.north
    side_edge, end_edge = max(sideways, 0), max(onwards, 0)
    far_x, far_y = limit
    found = []
    beams = [first]
    while beams:
        following: list[_Beam] = []
        for index, x, y, low, high in beams:
            found.append(index)
            corner = _angle(x, y)
            if low < corner and x < far_x and not west[index + side_edge]:
                joins = following and following[-1][0] == index + sideways and following[-1][4] == low
                following.append((index + sideways, x + 2, y, following.pop()[3] if joins else low, min(high, corner)))
            if high > corner and y < far_y and not north[index + end_edge]:
                following.append((index + onwards, x, y + 2, max(low, corner), high))
        beams = following
    return found


def _angle(x: int, y: int) -> int:
    """Sorts as the angle does. No two slopes on a map are near enough to be rounded to the same number."""
    return (y << 20) // (x + y)


def _beside(barriers: Barriers, point: Point, box: Box) -> set[int]:
    """The squares at the point that are on the box's side of any wall."""
    own = Box.touching(point).overlap(box)
    indices = {barriers.index(column, row) for row in own.rows for column in own.columns if barriers.has(column, row)}
    return _joined(barriers, point, {index for index in indices if not barriers.solid[index]})


def _joined(barriers: Barriers, point: Point, squares: set[int]) -> set[int]:
    """The squares at the point that can be reached from these by going round it."""
    x, y = point
    around = [barriers.index(column, row) for row in ((y - 1) // 2, y // 2) for column in ((x - 1) // 2, x // 2)]
    found = squares.intersection(around)
    waiting = list(found)
    while waiting:
        one = waiting.pop()
        for other in around:
            if other not in found and abs(one - other) in (1, barriers.width) and not barriers.parts(one, other):
                found.add(other)
                waiting.append(other)
    return found


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
