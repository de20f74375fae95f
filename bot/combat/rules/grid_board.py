"""Creatures on a grid."""

from bot.combat.creature import Creature
from bot.combat.grid.geometry import Geometry
from bot.combat.grid.squares import Space
from bot.combat.positions import placement_of
from bot.combat.rules.board import Board
from bot.combat.sizes import squares_across


class GridBoard(Board):
    geometry: Geometry = Geometry()

    def space(self, creature: Creature) -> Space | None:
        placement = placement_of(self.scene.fight) if self.scene.terrain else None
        corner = placement.squares.get(creature.id) if placement else None
        return Space(corner, squares_across(creature)) if corner else None

    def is_seen(self, creature: Creature) -> bool:
        """Players always know where their own are."""
        terrain, space = self.scene.terrain, self.space(creature)
        fogged = terrain and space and not creature.is_players and terrain.is_fogged(space)
        return not (creature.hidden or fogged)
