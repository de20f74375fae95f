"""Raise a Shield and Shield Block."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.combat import advice
from bot.combat.creature import Creature
from bot.combat.effects import Duration, Effect
from bot.combat.events import Fact
from bot.combat.moment import Moment
from bot.combat.named_dice import Spend
from bot.combat.reaction import Reaction
from bot.combat.rules.costs import REACTION
from bot.combat.scene import Scene
from bot.combat.system import MoveUse
from bot.errors import Refusal
from bot.systems.pf2e import economy
from bot.systems.pf2e.condition_table import circumstance
from bot.systems.pf2e.events import Befell, ShieldBlock, ShieldBlocked, ShieldRaised
from bot.systems.pf2e.tables import PHYSICAL

RAISED, BLOCK, BLOCKED = "raised shield", "shield block", "blocked by a shield"


def is_broken(scene: Scene, bearer: Creature) -> bool:
    pool = bearer.pools.get("shield hp")
    return pool is not None and pool.value <= scene.number(bearer, "shield bt")


def raise_shield(scene: Scene, move: MoveUse) -> None:
    for bearer in move.subjects:
        if "shield ac" not in scene.numbers(bearer):
            command = advice.set_stats(bearer, "shield steel")
            raise Refusal(f"{bearer} has no shield. Add one: {command} (buckler, wooden, tower).")
        if is_broken(scene, bearer):
            repair = advice.set_pool(bearer, "shield hp", str(scene.number(bearer, "shield hp")))
            raise Refusal(f"The shield of {bearer} is broken. After a full repair: {repair}.")
        scene.actions.warn(bearer)
        economy.spend_actions(scene, bearer, 1)
        bonus = scene.number(bearer, "shield ac")
        scene.conditions.drop(bearer, RAISED, quietly=True)
        until = Duration(kind="turn", turns=1, clock="target")
        scene.attach(bearer, Effect(name=RAISED, changes=circumstance(bonus, "ac"), duration=until))
        scene.emit(ShieldRaised(bearer.who, bonus))


@dataclass(kw_only=True)
class Block(Reaction):
    """It is chosen before the damage is worked out, and `absorb` then takes the blow."""

    move, by_value = BLOCK, False

    scene: Scene
    amounts: Mapping[str, int]  # after resistances
    blow: Moment

    def obstacle(self, taken: int) -> str:
        return "That blow has already been blocked." if taken else _obstacle(self.scene, self.creature, self.amounts)

    def label(self) -> Fact:
        return ShieldBlock()

    def take(self, spend: Spend) -> None:
        economy.spend_reaction(self.scene, self.creature)
        self.blow.traits |= {BLOCKED}


def _obstacle(scene: Scene, bearer: Creature, amounts: Mapping[str, int]) -> str:
    if not bearer.effect(RAISED) or is_broken(scene, bearer):
        return f"{bearer} had no shield raised. {advice.do('raise a shield', bearer)} lasts until their next turn."
    if not any(amount > 0 and (kind in PHYSICAL or not kind) for kind, amount in amounts.items()):
        return "Shield Block needs physical damage: bludgeoning, piercing or slashing."
    if not scene.number(bearer, "shield hardness"):
        stats = advice.set_stats(bearer, "shield hardness 5")
        return f"The shield of {bearer} has no Hardness. Give it some, as in {stats}."
    return scene.costs.obstacle(bearer, REACTION)


def absorb(scene: Scene, bearer: Creature, total: int) -> int:
    """Returns the damage that the shield stops."""
    stopped = min(total, scene.number(bearer, "shield hardness"))
    if pool := bearer.pools.get("shield hp"):
        pool.value = max(0, pool.value - (total - stopped))
    scene.emit(ShieldBlocked(bearer.who, stopped, pool.copy_with() if pool else None))
    if is_broken(scene, bearer):
        scene.conditions.drop(bearer, RAISED, quietly=True)
        scene.emit(Befell(bearer.who, "shield broken" if pool and pool.value else "shield destroyed"))
    return stopped
