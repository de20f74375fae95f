"""For games in which a creature is staggered at half its hit points, and a character goes below 0 and saves or dies."""

from bot.combat.creature import Creature, Pool, Status
from bot.combat.damage import Damage
from bot.combat.effects import Effect
from bot.combat.events.health import DeathSaveFailed, HealthWord, NotDying, Staggered
from bot.combat.phrases.text import MAX_NUMBER
from bot.combat.rules.conditions import Conditions
from bot.combat.rules.health import Health
from bot.combat.rules.sheets import Sheets, whole
from bot.errors import Refusal

FAILED_DEATH_SAVES = "failed death saves"
STABILIZED = "stabilized"
_KNOCKING_OUT = frozenset({"nonlethal", "non-lethal", "knock out", "knockout", "knock-out"})


class DyingHealth(Health):
    """The sheets' counter of failed death saves has, as its maximum, the number that kills."""

    def staggered_value(self, creature: Creature) -> int:
        numbers = self.scene.numbers(creature)
        return whole(numbers, "staggered value", whole(numbers, "hp") // 2)

    def is_staggered(self, creature: Creature) -> bool:
        return creature.status != "dead" and creature.hp <= self.staggered_value(creature) and self.max_hp(creature) > 0

    def lowest_hp(self, creature: Creature) -> int:
        return -MAX_NUMBER if creature.character else 0

    def word(self, creature: Creature) -> HealthWord:
        word = super().word(creature)
        if creature.status != "up" or word in ("", "unhurt"):
            return word
        return "staggered" if self.is_staggered(creature) else "hurt"

    # Falling

    def hurt(self, target: Creature, amount: int, hp_before: int, damage: Damage) -> None:
        if target.hp > 0:
            # A monster's health word says so already.
            if target.character and hp_before > self.staggered_value(target) >= target.hp:
                self.scene.emit(Staggered(target.who))
        elif target.status == "up" or not target.character:
            self.fall(target, damage)
        elif self.is_past_saving(target):
            self.die(target, damage)
        else:
            self.hurt_while_fallen(target)

    def is_past_saving(self, creature: Creature) -> bool:
        return creature.hp <= -max(1, self.staggered_value(creature))

    def fall(self, target: Creature, damage: Damage) -> None:
        if self.knocks_out(target, damage):
            self.set_status(target, "down")
        elif not target.character or self.is_past_saving(target):
            self.die(target, damage)
        else:
            self.set_status(target, "dying")

    def knocks_out(self, target: Creature, damage: Damage) -> bool:
        return not _KNOCKING_OUT.isdisjoint(damage.traits)

    def hurt_while_fallen(self, creature: Creature) -> None:
        """A character at 0 HP or less has taken damage, and lives."""

    def die(self, creature: Creature, damage: Damage | None = None) -> None:
        """`damage` is what killed it; with none, it failed too many death saves."""
        self.set_status(creature, "dead")

    def set_status(self, creature: Creature, status: Status) -> None:
        if creature.status == "dead" != status:
            self.clear_death_saves(creature)
        super().set_status(creature, status)
        if status != "down":
            self.scene.conditions.drop(creature, STABILIZED, quietly=True)

    def set_hp(self, creature: Creature, hp: int) -> None:
        was_fallen = creature.status in ("dying", "down")
        super().set_hp(creature, hp)
        if was_fallen and self.is_past_saving(creature):
            self.die(creature, Damage({}))

    # Death saves

    def death_saves(self, creature: Creature) -> Pool:
        start = self.scene.sheets.counters[FAILED_DEATH_SAVES]
        return creature.pools.setdefault(FAILED_DEATH_SAVES, start.copy_with())

    def fail_death_save(self, creature: Creature) -> None:
        failed = self.death_saves(creature)
        failed.value = min(failed.value + 1, failed.maximum or MAX_NUMBER)
        self.scene.emit(DeathSaveFailed(creature.who, failed.copy_with()))
        self.count_death_saves(creature)

    def count_death_saves(self, creature: Creature) -> None:
        failed = self.death_saves(creature)
        if creature.status == "dying" and failed.maximum is not None and failed.value >= failed.maximum:
            self.die(creature)

    def clear_death_saves(self, creature: Creature) -> None:
        if failed := creature.pools.get(FAILED_DEATH_SAVES):
            failed.value = 0

    def require_dying(self, creature: Creature) -> None:
        if creature.status != "dying":
            state = "stabilized already" if creature.effect(STABILIZED) else f"{creature.status}, not dying"
            raise Refusal(f"{creature} is {state}. Name a dying ally as the `target`.")


class DyingSheets(Sheets):
    def pool_changed(self, creature: Creature, name: str) -> None:
        if name == FAILED_DEATH_SAVES and isinstance(self.scene.health, DyingHealth):
            self.scene.health.count_death_saves(creature)


class DyingConditions(Conditions):
    # Conditions that end with the fight unless they are given a duration.
    fight_long: tuple[str, ...] = ()

    def derived(self, creature: Creature) -> dict[str, int]:
        health = self.scene.health
        assert isinstance(health, DyingHealth)
        derived = {"staggered": 1} if health.is_staggered(creature) else {}
        if creature.status in ("dying", "down"):
            derived["unconscious"] = 1
        return derived

    def hindrance(self, creature: Creature) -> str:
        return super().hindrance(creature) if creature.effects or creature.status != "up" else ""

    def add(self, target: Creature, effect: Effect) -> bool:
        condition = self.scene.system.condition_named.get(effect.name)
        name = condition.name if condition else effect.name
        if name in self.fight_long and effect.duration.kind == "open":
            effect.duration = effect.duration.copy_with(kind="fight")
        if name == STABILIZED and target.status == "up":
            self.scene.emit(NotDying(target.who))
            return False
        return super().add(target, effect)

    def gained(self, target: Creature, effect: Effect) -> None:
        if effect.name == STABILIZED:
            target.status = "down"

    def lost(self, target: Creature, effect: Effect) -> None:
        if effect.name == STABILIZED and target.status == "down" and target.character:
            self.scene.health.set_status(target, "dying")

    def release(self, holder: Creature, *names: str) -> None:
        """Ends the effects of these names that a creature has on others, such as its grab."""
        for bearer, effect in self.scene.sources.on_or_from(holder):
            if effect.name in names and effect.source == holder.id:
                self.remove(bearer, effect, quietly=bearer.status == "dead")
