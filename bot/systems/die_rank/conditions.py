"""Running, and effects that count as harm."""

from bot.combat.creature import Creature
from bot.combat.effects import Change, Effect
from bot.combat.rules.conditions import Conditions
from bot.combat.ruleset import Circumstance, Condition
from bot.systems.die_rank import mastery
from bot.systems.die_rank.ladder import DIFFICULTIES

_OFF_BALANCE = [Change(to="defences", levels=-1)]
CONDITIONS = (
    Condition("running", "Disadvantage on defence rolls.", _OFF_BALANCE),
    Condition("swimming", "Disadvantage on defence rolls.", _OFF_BALANCE),
    Condition("climbing", "Disadvantage on defence rolls.", _OFF_BALANCE),
)
CIRCUMSTANCES = (
    Circumstance("unhurried", "No danger and no haste: the die counts as its maximum.", aliases=["max", "maximum"]),
    Circumstance("hindered", "The opponent rolls with a level of disadvantage.", [Change(to="defence", levels=-1)]),
    Circumstance("guarded", "The opponent rolls with a level of advantage.", [Change(to="defence", levels=1)]),
)


class DieRankConditions(Conditions):
    save_targets = {"easy": DIFFICULTIES["easy"], "normal": DIFFICULTIES["moderate"], "hard": DIFFICULTIES["hard"]}

    def gained(self, target: Creature, effect: Effect) -> None:
        source = self.scene.creatures.get(effect.source)
        if source and self.scene.side(source) != self.scene.side(target):
            mastery.disturb(self.scene, target)
