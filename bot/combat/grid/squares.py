"""Squares, the spaces that creatures take up, and directions."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_NAME = re.compile(r"([a-z]{1,2}) ?(\d{1,3})")


def column_name(column: int) -> str:
    """A to Z, then AA."""
    return (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)


class Square(NamedTuple):
    """Both count from 0, at the top left."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"


def square_named(text: str) -> Square | None:
    """None if it is not written like one. It may be off any map."""
    if not (found := _NAME.fullmatch(text.strip().lower())):
        return None
    letters = [ord(letter) - 96 for letter in found[1]]
    return Square((letters[0] * 26 if len(letters) > 1 else 0) + letters[-1] - 1, int(found[2]) - 1)


class Space(NamedTuple):
    """A block of squares, named by its top-left one."""

    corner: Square
    size: int = 1

    @property
    def squares(self) -> Iterator[Square]:
        column, row = self.corner
        return (Square(column + x, row + y) for y in range(self.size) for x in range(self.size))


class Direction(NamedTuple):
    """North is up, so its `down` is -1."""

    across: int
    down: int


DIRECTIONS = {
    "north": Direction(0, -1),
    "northeast": Direction(1, -1),
    "east": Direction(1, 0),
    "southeast": Direction(1, 1),
    "south": Direction(0, 1),
    "southwest": Direction(-1, 1),
    "west": Direction(-1, 0),
    "northwest": Direction(-1, -1),
}
_ON_SCREEN = {"up": "north", "down": "south", "left": "west", "right": "east"}
_SHORT = dict(zip(("n", "ne", "e", "se", "s", "sw", "w", "nw"), DIRECTIONS, strict=True))


def direction_named(text: str) -> Direction | None:
    """`ne`, `north-east` or `up right`."""
    name = "".join(_ON_SCREEN.get(word, word) for word in re.split(r"[ -]+", text.strip().lower()))
    return DIRECTIONS.get(_SHORT.get(name, name))
