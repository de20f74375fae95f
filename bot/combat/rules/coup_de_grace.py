"""For games in which an attack on a helpless creature can be a critical hit with no roll."""

from bot.combat import advice
from bot.combat.action_use import Use
from bot.combat.check import Degree, Result
from bot.combat.creature import Creature
from bot.combat.events.rolls import CheckSettled, CoupDeGrace
from bot.combat.rules.actions import Actions
from bot.combat.scene import Scene
from bot.combat.system import MoveUse
from bot.errors import Refusal

COUP_DE_GRACE = "coup de grace"


def coup_de_grace(scene: Scene, move: MoveUse) -> None:
    """The move. `value` names the attack, if it is not the basic one."""
    actor, target, actions = move.actor, move.target, scene.actions
    if not scene.conditions.value(target, "helpless"):
        add = advice.command(f"/effect add target:{target.name} effect:helpless")
        raise Refusal(f"{target} is not helpless. Use `/attack`, or if they should be, {add}.")
    action = actions.named(actor, move.value) if move.value else actions.basic(actor)
    if not action.to_hit:
        raise Refusal("A coup de grace is an attack. Name one as `value`, or leave it out for the basic attack.")
    use = actions.prepare(actor, action, [target], move.mods)
    use.traits |= {COUP_DE_GRACE}
    actions.use(use)


class CoupDeGraceActions(Actions):
    def attack(self, use: Use, target: Creature) -> Result:
        if COUP_DE_GRACE not in use.traits or not self.scene.conditions.value(target, "helpless"):
            return super().attack(use, target)
        check = self.attack_check(use, target)
        self.scene.emit(CheckSettled(check.actor.who, self.scene.checks.purpose(check), CoupDeGrace(), "critical hit"))
        return Result(check, degree=Degree.CRITICAL_SUCCESS)
