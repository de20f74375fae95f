"""Quick rests and full heal-ups."""

from bot.combat.creature import Creature
from bot.combat.scene import Scene
from bot.combat.system import Rest
from bot.systems.thirteenth_age.conditions import LASTING_WOUNDS, OVERDRAWN
from bot.systems.thirteenth_age.events import Befell
from bot.systems.thirteenth_age.health import ThirteenthAgeHealth
from bot.systems.thirteenth_age.uses import ThirteenthAgeUses


def _any_rest(scene: Scene, creature: Creature) -> None:
    scene.conditions.clear_timed(creature)
    ThirteenthAgeHealth(scene).clear_death_saves(creature)


def quick_rest(scene: Scene, creature: Creature) -> None:
    health = ThirteenthAgeHealth(scene)
    _any_rest(scene, creature)
    ThirteenthAgeUses(scene).quick_rest(creature)
    if creature.character and health.is_staggered(creature):
        scene.emit(Befell(creature.who, "must heal"))
    health.offer_recovery(creature)


def full_heal_up(scene: Scene, creature: Creature) -> None:
    _any_rest(scene, creature)
    scene.conditions.drop(creature, OVERDRAWN, LASTING_WOUNDS)
    scene.uses.recover_all(creature)
    creature.temp_hp = 0
    if maximum := scene.health.max_hp(creature):
        scene.health.set_hp(creature, maximum)


RESTS = (
    Rest("quick", "Roll for spent recharge powers, and spend recoveries if you wish.", quick_rest, aliases=["short"]),
    Rest(
        "full",
        "Full HP and recoveries, and every power back.",
        full_heal_up,
        aliases=["full heal-up", "full heal up", "heal-up", "long"],
    ),
)
