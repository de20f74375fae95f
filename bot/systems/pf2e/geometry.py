"""Pathfinder's grid: every second diagonal is two squares, and flanking and cover go by lines between centres."""

from collections.abc import Sequence

from bot.combat.grid import lines
from bot.combat.grid.barriers import barriers_of
from bot.combat.grid.geometry import Geometry
from bot.combat.grid.measures import Box, Diagonal, Point, gaps, point_at
from bot.combat.grid.squares import Space
from bot.combat.grid.terrain import Terrain


class PathfinderGeometry(Geometry):
    diagonal = Diagonal.ALTERNATING

    def within_reach(self, one: Space, other: Space, reach: int) -> bool:
        # A reach of 10 feet, and no other, takes in a diagonal square more than it measures.
        return max(gaps(one, other)) <= 2 if reach == 2 else super().within_reach(one, other, reach)

    def flanks(self, terrain: Terrain, one: Space, ally: Space, target: Space) -> bool:
        start, end, box = Box.of(one).centre, Box.of(ally).centre, Box.of(target)
        turned = Box(box.top, box.left, box.bottom, box.right)
        return (
            box.is_crossed(start, end)
            and (_meets_both_sides(start, end, box) or _meets_both_sides(start[::-1], end[::-1], turned))
            and all(self.has_line_of_effect(terrain, each, target) for each in (one, ally))
        )

    def cover(
        self,
        terrain: Terrain,
        attacker: Space | tuple[float, float],
        target: Space,
        creatures: Sequence[Space] = (),
    ) -> str:
        box = Box.of(target)
        if isinstance(attacker, Space):
            source = Box.of(attacker)
            start, largest = source.centre, max(attacker.size, target.size)
            creatures = [each for each in creatures if any(gaps(each, attacker))]
        else:
            start, largest = point_at(attacker), target.size
            source = Box.touching(start)
            creatures = [each for each in creatures if Box.of(each).overlap(source) != source]
        if not lines.is_open(barriers_of(terrain), start, source, box.centre, box):
            return "cover"
        between = [
            each.size for each in creatures if Box.of(each).is_crossed(start, box.centre) and any(gaps(each, target))
        ]
        if not between:
            return ""
        return "cover" if max(between) >= largest + 2 else "lesser cover"


def _meets_both_sides(start: Point, end: Point, box: Box) -> bool:
    """The left and the right one. A corner is part of both its sides."""
    (x, y), (end_x, end_y) = sorted((start, end))
    run = end_x - x
    return all(
        x <= side <= end_x and 2 * box.top * run <= y * run + (end_y - y) * (side - x) <= 2 * box.bottom * run
        for side in (2 * box.left, 2 * box.right)
    )
