"""How a game measures its grid. Lengths are in squares. These are the generic rules: a diagonal is one square."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bot.combat.grid.squares import Direction, Space, Square
from bot.combat.grid.terrain import Terrain


class Path(NamedTuple):
    steps: list[Square]  # the corner after each step; empty if it is there already
    costs: list[int]  # of each step


class Traffic(NamedTuple):
    """Other creatures, as one who moves has to reckon with them."""

    impassable: Collection[Square] = ()  # no part of it may enter these
    taken: Collection[Square] = ()  # nor end on these
    provoking: Mapping[Square, int] = {}  # by its corner, how many foes it provokes by leaving there


class Spread(NamedTuple):
    """One placing of an area."""

    origin: tuple[float, float]  # where cover is measured from; a square's centre is its column and row plus a half
    squares: frozenset[Square]  # on the map, and with line of effect from the origin


class Geometry:
    def distance(self, one: Space, other: Space) -> int:
        """Between their nearest squares, whatever lies between: 0 if they overlap, and 1 if they are adjacent."""
        raise NotImplementedError

    def within_reach(self, one: Space, other: Space, reach: int) -> bool:
        raise NotImplementedError

    def fits(self, terrain: Terrain, space: Space) -> bool:
        """Whether it is all on the map, with no wall or shut door in it."""
        raise NotImplementedError

    def path(
        self,
        terrain: Terrain,
        start: Space,
        goals: Collection[Square],
        traffic: Traffic,
        diagonals: int = 0,
        *,
        flying: bool = False,
    ) -> Path | None:
        """The cheapest way for its corner to any goal, and of equal ones that which provokes least.

        `diagonals` have been moved already this turn. One who flies pays nothing for difficult terrain.
        """
        raise NotImplementedError

    def step_cost(
        self, terrain: Terrain, start: Space, direction: Direction, diagonals: int = 0, *, flying: bool = False
    ) -> int | None:
        """Of one step; None if the terrain stops it, as a wall's corner does."""
        raise NotImplementedError

    def has_line_of_effect(self, terrain: Terrain, one: Space, other: Space) -> bool:
        raise NotImplementedError

    def flanks(self, terrain: Terrain, one: Space, ally: Space, target: Space) -> bool:
        """By their places alone: whether each can reach the target is asked apart."""
        return False

    def cover(
        self,
        terrain: Terrain,
        attacker: Space | tuple[float, float],
        target: Space,
        creatures: Sequence[Space] = (),
    ) -> str:
        """The game's word for `mod`, or empty. It is from a creature, or from the origin of an area."""
        return ""

    def spreads(
        self, terrain: Terrain, user: Space, shape: str, size: int, aim: Square | Direction | Space | None, ranged: bool
    ) -> list[Spread]:
        """The placings that fit the aim, those further north and then west first. Raises `Refusal` if none can.

        A square or a direction gives one, or a few where an area of even width can lean. A space gives all that catch
        it. With no aim, it is an area that lies around its user. `ranged` is whether the ability has a range.
        """
        raise NotImplementedError

    def emanation(self, terrain: Terrain, space: Space, size: int) -> frozenset[Square]:
        """The squares within so many of the edge of a space, its own included, to which it has line of effect."""
        raise NotImplementedError
