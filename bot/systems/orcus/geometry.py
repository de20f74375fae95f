"""Orcus's grid: flanking is from opposite edges or corners, and cover goes by lines between corners."""

from collections.abc import Sequence

from bot.combat.grid import lines
from bot.combat.grid.barriers import barriers_of
from bot.combat.grid.geometry import Geometry
from bot.combat.grid.measures import Box, point_at
from bot.combat.grid.squares import Space
from bot.combat.grid.terrain import Terrain


class OrcusGeometry(Geometry):
    bursts_start_at_corners = False

    def flanks(self, terrain: Terrain, one: Space, ally: Space, target: Space) -> bool:
        opposite = {(-across, -down) for across, down in _sides(one, target)}
        return not opposite.isdisjoint(_sides(ally, target)) and all(
            self.has_line_of_effect(terrain, each, target) for each in (one, ally)
        )

    def cover(
        self,
        terrain: Terrain,
        attacker: Space | tuple[float, float],
        target: Space,
        creatures: Sequence[Space] = (),
    ) -> str:
        barriers, box = barriers_of(terrain), Box.of(target)
        if not (creatures or barriers.has_walls):
            return ""
        source = Box.of(attacker) if isinstance(attacker, Space) else Box.touching(point_at(attacker))
        whole = source.joined(box)
        # One who shares a square with either of them is not between them.
        obstacles = [
            each
            for each in map(Box.of, creatures)
            if not each.overlap(whole).is_empty and each.overlap(source).is_empty and each.overlap(box).is_empty
        ]
        fewest = 4
        for start in source.corners:
            blocked = sum(
                any(each.is_crossed(start, end) for each in obstacles)
                or not lines.is_open(barriers, start, source, end, box)
                for end in box.corners
            )
            if not blocked:
                return ""
            fewest = min(fewest, blocked)
        return "cover" if fewest <= 2 else "three-quarters cover"


def _sides(space: Space, target: Space) -> set[tuple[int, int]]:
    """The target's edges and corners that it is next to, each as the direction in which it lies."""
    box = Box.of(target)
    near = Box.of(space).overlap(box.grown(1))
    return {
        ((column >= box.right) - (column < box.left), (row >= box.bottom) - (row < box.top))
        for row in near.rows
        for column in near.columns
    } - {(0, 0)}
