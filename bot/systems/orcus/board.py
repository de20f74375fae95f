"""Orcus on a grid: speed in squares, long range, and what provokes."""

from bot.combat.action_use import Use
from bot.combat.check import Check
from bot.combat.creature import Creature
from bot.combat.grid.squares import Space
from bot.combat.rules import opportunity
from bot.combat.rules.grid_board import GridBoard
from bot.systems.orcus.conditions import UNREADY
from bot.systems.orcus.geometry import OrcusGeometry

_SLOWED, _RUNNING = 2, 2


class OrcusBoard(GridBoard):
    geometry = OrcusGeometry()
    has_flanking = bursts_are_near = True
    in_feet = False

    def speed(self, creature: Creature, how: str = "") -> int:
        speed, held = super().speed(creature, how), self.scene.conditions.held(creature)
        return (min(speed, _SLOWED) if "slowed" in held else speed) + _RUNNING * ("running" in held)

    def threat(self, creature: Creature) -> int:
        """Only those who are adjacent flank, or make opportunity attacks."""
        return 1

    def flanking_reach(self, check: Check) -> int:
        return 1

    def can_flank(self, creature: Creature) -> bool:
        return super().can_flank(creature) and self.scene.conditions.held(creature).keys().isdisjoint(UNREADY)

    def may_share(self, creature: Creature, other: Creature) -> bool:
        return super().may_share(creature, other) or other.effect("prone") is not None

    def may_pass(self, creature: Creature, other: Creature) -> bool:
        helpless = other.status != "up" or (bool(other.effects) and "helpless" in self.scene.conditions.held(other))
        return helpless or not self.is_foe(creature, other) or other.effect("prone") is not None

    def gives_cover(self, creature: Creature, target: Creature) -> bool:
        return super().gives_cover(creature, target) and not self.is_foe(creature, target)

    def can_strike(self, foe: Creature, provoker: Creature) -> bool:
        return self.can_flank(foe) and "invisible" not in self.scene.conditions.held(provoker)

    def drop_guard(self, use: Use, actor: Creature, here: Space) -> None:
        """A ranged or far power provokes."""
        attacks = use.ability.attack and use.targets
        traits = self.scene.actions.attack_check(use, use.targets[0]).traits if attacks else use.traits
        if not traits.isdisjoint(("ranged", "far")) and "opportunity" not in traits:
            beside = [c for c, space in self.others(actor) if self.is_foe(actor, c) and self.is_within(space, here, 1)]
            opportunity.provoke(self.scene, actor, [foe for foe in beside if self.can_strike(foe, actor)], moving=False)

    def by_distance(self, check: Check, distance: int) -> dict[str, int]:
        reach = check.ability.range if check.ability else None
        if "ranged" not in check.traits:
            return {}
        if reach and reach.distance and reach.long and distance > self.squares_in(reach.distance):
            return {} if "long range" in check.mods else {"long range": 1}
        return {"adjacent": 1} if distance <= 1 and check.target and check.target.effect("prone") else {}
