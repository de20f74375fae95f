"""Initiative by the REF die, and what returns as a turn ends."""

from typing import cast

from bot.combat import advice
from bot.combat.creature import Creature
from bot.combat.events import Fact
from bot.combat.phrases.mods import Mods
from bot.combat.rules.turns import Turns
from bot.combat.scene import Scene
from bot.errors import Refusal
from bot.systems.die_rank import action_points, mastery
from bot.systems.die_rank.board import DieRankBoard
from bot.systems.die_rank.events import OnCooldown, Points, RollOff, TurnOver
from bot.systems.die_rank.ladder import rating
from bot.systems.die_rank.sheets import DieRankSheets
from bot.systems.die_rank.state import turn_of

_MAX_ROLL_OFFS = 20


class DieRankTurns(Turns):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._rolled_off: dict[tuple[str, str], bool] = {}  # copies share a roll-off, as they share initiative

    def initiative(self, creature: Creature, stat: str, mods: Mods) -> int:
        if not (stat or self._reflexes(creature)):
            add = advice.set_stats(creature, "ref d8") if creature.character else "`ref d8` among its `stats`"
            raise Refusal(f"{creature} has no `ref` die for initiative. Give `at`, or add the die, as in {add}.")
        return super().initiative(creature, stat or "ref", mods)

    def _reflexes(self, creature: Creature) -> int:
        die = rating(self.scene.numbers(creature).get("ref"))
        return die.sides if die else 0

    def wins_tie(self, newcomer: Creature, holder: Creature) -> bool:
        sides, rival = self._reflexes(newcomer), self._reflexes(holder)
        if sides != rival or not sides or (newcomer.group and newcomer.group == holder.group):
            return sides > rival
        pair = (newcomer.id, holder.group or holder.id)
        if pair not in self._rolled_off:
            self._rolled_off[pair] = self._roll_off(newcomer, holder, sides)
        return self._rolled_off[pair]

    def _roll_off(self, newcomer: Creature, holder: Creature, sides: int) -> bool:
        source = self.scene.source(f"roll-off/{newcomer.id}/{holder.id}")
        for _ in range(_MAX_ROLL_OFFS):
            first, second = source.draw(sides, 2)
            self.scene.emit(RollOff(newcomer.who, first, holder.who, second))
            if first != second:
                return first > second
        return False

    def join(self, creature: Creature) -> None:
        super().join(creature)
        if not creature.character:
            mastery.join(self.scene, creature)

    def leave(self, creature: Creature) -> None:
        super().leave(creature)
        action_points.refill(self.scene, creature)
        if not (creature.character or self.scene.slot(creature)):
            for name in list(self.scene.require_fight().pools):
                cast(DieRankSheets, self.scene.sheets).fit_shared(name.removesuffix(" mp"))

    def start_turn(self, creature: Creature) -> None:
        super().start_turn(creature)
        turn_of(self.scene, creature).readied = False

    def end_turn(self, creature: Creature) -> None:
        super().end_turn(creature)
        mastery.recover(self.scene, creature)
        action_points.refill(self.scene, creature)

    def resumed_count(self, last: int) -> int:
        return last - 1

    def ready(self, creature: Creature) -> None:
        action_points.take(self.scene, creature, "minor")

    def take_readied(self, creature: Creature) -> None:
        turn_of(self.scene, creature).readied = True

    def change_zone(self, creature: Creature, old: str, new: str) -> None:
        DieRankBoard(self.scene).put(creature, old, new)

    def badges(self, creature: Creature) -> list[Fact]:
        scene = self.scene
        pools = scene.sheets.pools(creature)
        badges: list[Fact] = [Points(creature.who, name, pools[name]) for name in ("ap", "mp") if name in pools]
        badges += [
            OnCooldown(creature.who, a.name) for a, limit in scene.uses.spent(creature) if limit.kind == "cooldown"
        ]
        return [*badges, TurnOver()] if scene.is_turn_of(creature) and turn_of(scene, creature).ended else badges
