"""Checks: DC 11, proficiency, light, and advantage that never stacks."""

from bot.combat.check import Check, Degree
from bot.combat.creature import Creature
from bot.combat.modifiers import Modifier, Tally
from bot.combat.rules.checks import Checks
from bot.names import fold
from bot.systems.five_torches import clock, light
from bot.systems.five_torches.circumstances import TASK_ABILITIES, TASKS
from bot.systems.five_torches.sheets import DC, proficiency

_TASK_NAMED = {name: task.name for task in TASKS for name in (task.name, *task.aliases)}
_SHOOTING = frozenset({"ranged", "long range", "shooting in melee"})
_NOT_ROLLED = ("hd", "damage", "darksight")


def is_ranged(*words: str) -> bool:
    return any(word in _SHOOTING or word.startswith(("range", "thrown")) for word in words)


class FiveTorchesChecks(Checks):
    default_dc = str(DC)
    selector_words = frozenset(_TASK_NAMED.values()) - {"attack"}

    def rollable(self, creature: Creature) -> list[str]:
        return [stat for stat in super().rollable(creature) if stat not in _NOT_ROLLED]

    def prepare(self, check: Check) -> None:
        """A task may stand in for the stat: `stealth` is a Dexterity check unless the sheet has its own number."""
        if task := _TASK_NAMED.get(typed := fold(check.stat)):
            check.traits |= {task}
            if typed not in self.scene.numbers(check.actor):
                check.stat = TASK_ABILITIES.get(task, check.stat)
        elif typed == "morale":
            check.stat, check.traits = "wis", check.traits | {"morale"}
            check.mods = check.mods.plus(morale=1)
        elif typed == "resilience":
            check.stat, check.dc = "con", check.dc or str(10 + clock.hours_over(self.scene, check.actor))
        if is_ranged(*check.traits, *check.mods.words):
            check.traits |= {"ranged"}
        elif check.kind == "attack":
            check.traits |= {"melee"}
        super().prepare(check)

    def selectors(self, check: Check) -> set[str]:
        """Attacks and saves are checks too."""
        return super().selectors(check) | {"checks"} | check.traits.intersection(self.selector_words)

    def modifiers(self, check: Check) -> list[Modifier]:
        return [*super().modifiers(check), *self._proficiency(check), *self._light(check)]

    def _proficiency(self, check: Check) -> list[Modifier]:
        if "proficient" not in check.mods:
            return []
        scene, actor = self.scene, check.actor
        if check.bonus and "proficiency" in map(scene.sheets.canonical, scene.formula(check.bonus, actor).names):
            return []
        return [Modifier(scene.number(actor, "proficiency", proficiency(1)), "proficient")]

    def _light(self, check: Check) -> list[Modifier]:
        typed = next((word for word in check.mods.words if word in light.LEVELS), "")
        if not (level := typed or light.ambient(self.scene)):
            return []
        tasks = {_TASK_NAMED.get(word, word) for word in (*check.traits, *check.mods.words, check.kind)}
        if check.kind == "save" and check.stat in ("str", "dex"):
            tasks.add("defending")
        if typed == light.DARKNESS and tasks.isdisjoint(_TASK_NAMED.values()):
            tasks.add("sight")  # whoever names darkness means it to count
        levels = light.edge(level, tasks, self._has_darksight(check))
        return [Modifier(label=level, levels=levels)] if levels else []

    def _has_darksight(self, check: Check) -> bool:
        actor = check.actor
        innate = self.scene.numbers(actor).get("darksight", 0) not in (0, "no")
        return innate or "darksight" in check.mods or actor.effect("darksight") is not None

    def levels(self, tally: Tally) -> int:
        """Any advantage and any disadvantage cancel, and neither stacks."""
        return any(m.levels > 0 for m in tally.counted) - any(m.levels < 0 for m in tally.counted)

    def degree(self, check: Check, natural: int, total: int, dc: int) -> Degree:
        if check.kind == "attack" and natural == 20:
            return Degree.CRITICAL_SUCCESS
        if check.kind == "save" and natural == 1 and check.actor.character:
            return Degree.CRITICAL_FAILURE
        return Degree.SUCCESS if total >= dc else Degree.FAILURE
