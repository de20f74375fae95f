"""For games in which defences are never rolled, and a save is a d20 with no ability behind it."""

from bot.combat import advice
from bot.combat.check import Check
from bot.combat.creature import Creature
from bot.combat.events.rolls import Save
from bot.combat.modifiers import Modifier
from bot.combat.rules.checks import Checks
from bot.errors import Refusal
from bot.names import fold

_SAVES = "saves"  # the stat of the few who have a bonus


class BareSaveChecks(Checks):
    def stat_named(self, creature: Creature, typed: str) -> str:
        return _SAVES if self.scene.sheets.canonical(fold(typed)) == _SAVES else super().stat_named(creature, typed)

    def prepare(self, check: Check) -> None:
        super().prepare(check)
        if check.stat in self.scene.sheets.defences:
            target = f"target:{check.actor.name} " if check.kind == "save" else ""
            attack = advice.command(f"/attack {target}to_hit:+5 vs:{check.stat}")
            raise Refusal(f"In this game a defence is not rolled. Attack it, as in {attack}, or roll `stat:save`.")
        if check.stat == _SAVES:
            check.kind, check.stat, check.purpose = "save" if check.kind == "save" else "throw", "", Save()
            check.dc = check.dc or str(self.scene.conditions.save_targets["normal"])

    def base(self, check: Check) -> list[Modifier]:
        bare = check.kind in ("throw", "save") and not check.stat
        bonus = self.scene.number(check.actor, _SAVES) if bare else 0
        return [*super().base(check), Modifier(bonus, _SAVES)] if bonus else super().base(check)
