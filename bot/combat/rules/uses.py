"""Limited uses: spending them and getting them back."""

from bot.combat import advice
from bot.combat.creature import Creature, Pool
from bot.combat.events.actions import RechargeRolled, UseRestored
from bot.combat.phrases.uses import Limit, parse_uses
from bot.combat.rules import Rules
from bot.combat.stat_block import Action
from bot.errors import Refusal
from bot.markup import code, escape
from bot.names import fold, matches


class Uses(Rules):
    def left(self, creature: Creature, action: Action) -> int | None:
        """How many more times it can be used now; None if there is no limit."""
        limit = parse_uses(action.uses)
        if limit is None:
            return None
        if limit.kind == "pool":
            pool = self._pool(creature, limit)
            return pool.value // max(1, limit.amount) if pool else 0
        return max(0, limit.amount - creature.spent.get(fold(action.name), 0))

    def _pool_name(self, creature: Creature, limit: Limit) -> str:
        sheets, name = self.scene.sheets, limit.text.removesuffix(" points").removesuffix(" point")
        return next(iter(matches(sheets.canonical(name), [*sheets.pools(creature), *creature.stats])), limit.text)

    def _pool(self, creature: Creature, limit: Limit) -> Pool | None:
        sheets, name = self.scene.sheets, self._pool_name(creature, limit)
        return sheets.pool(creature, name) if name in sheets.pools(creature) or name in creature.stats else None

    def spend(self, creature: Creature, action: Action) -> None:
        limit, key = parse_uses(action.uses), fold(action.name)
        if limit is None:
            return
        if not self.left(creature, action):
            if limit.kind == "pool":
                refill = advice.set_pool(creature, self._pool_name(creature, limit), f"+{limit.amount}")
                back = f"{refill} gives enough for one"
            else:
                back = f"{advice.command(f'/action restore name:{action.name} by:{creature.name}')} gives it back early"
            raise Refusal(f"{creature} has no use of {code(action.name)} left ({escape(action.uses)}). {back}.")
        if limit.kind == "pool":
            pool = self._pool(creature, limit)
            assert pool
            pool.value -= limit.amount
        elif limit.kind not in ("rounds", "cooldown"):
            creature.spent[key] = creature.spent.get(key, 0) + 1
        elif self.scene.slot(creature):  # outside a fight no turns pass, so there is nothing to wait for
            creature.spent[key] = 1
            rounds = self.scene.roll(limit.text, f"recharge/{creature.id}").total if limit.text else 2
            creature.waits[key] = rounds

    def spent(self, creature: Creature) -> list[tuple[Action, Limit]]:
        if not creature.spent:
            return []
        used = [action for action in self.scene.actions.of(creature) if fold(action.name) in creature.spent]
        return [(action, limit) for action in used if (limit := parse_uses(action.uses))]

    def restore(self, creature: Creature, action: Action) -> None:
        creature.spent.pop(fold(action.name), None)
        creature.waits.pop(fold(action.name), None)

    def start_turn(self, creature: Creature) -> None:
        for action, limit in self.spent(creature):
            key = fold(action.name)
            if key in creature.waits:
                creature.waits[key] -= 1
                if creature.waits[key] <= 0:
                    self.restore(creature, action)
                    self.scene.emit(UseRestored(creature.who, action.name))
            elif limit.kind == "recharge" and self.recharges_in_fight(creature, limit):
                self.roll_recharge(creature, action, limit)

    def recharges_in_fight(self, creature: Creature, limit: Limit) -> bool:
        return True

    def roll_recharge(self, creature: Creature, action: Action, limit: Limit) -> bool:
        roll = self.scene.roll(f"1d{limit.die}", f"recharge/{creature.id}/{fold(action.name)}")
        if back := roll.total >= limit.lowest:
            self.restore(creature, action)
        self.scene.emit(RechargeRolled(creature.who, action.name, roll.working, back))
        return back

    def recover(self, creature: Creature, *kinds: str) -> None:
        """Gives back actions and pools of these kinds: `encounter`, `daily`, `recharge`, `rounds`, `cooldown`."""
        for action, limit in self.spent(creature):
            if limit.kind in kinds:
                self.restore(creature, action)
        for pool in creature.pools.values():
            if pool.per in kinds and pool.maximum is not None:
                pool.value = pool.maximum

    def recover_all(self, creature: Creature) -> None:
        self.recover(creature, "encounter", "daily", "recharge", "rounds", "cooldown")

    def end_fight(self, creature: Creature) -> None:
        self.recover(creature, "encounter", "recharge", "rounds", "cooldown")
