"""Experience points for an encounter."""

from collections.abc import Sequence

from bot.combat.creature import Creature
from bot.combat.fight import PARTY
from bot.combat.scene import Scene
from bot.systems.orcus.events import XpEarned, XpForgone, XpGained
from bot.systems.orcus.state import OrcusCreature, OrcusFight
from bot.systems.orcus.tables import HERO_LEVELS, xp_to_reach


def _is_beaten(monster: Creature) -> bool:
    return monster.status != "up" or monster.effect("surrendered") is not None


def enlist(scene: Scene, creature: Creature) -> None:
    """Its side is noted now, since it has none once it is off the tracker."""
    if not creature.character and scene.side(creature) == PARTY:
        creature.state.of(OrcusCreature).ally = True


def bank(scene: Scene, monster: Creature) -> None:
    """A beaten monster still counts after the GM has taken it off the tracker."""
    if scene.fight and not monster.character and not monster.state.of(OrcusCreature).ally and _is_beaten(monster):
        scene.fight.state.of(OrcusFight).xp += scene.number(monster, "xp")


def award(scene: Scene, heroes: Sequence[Creature]) -> None:
    foes = [c for c in scene.combatants if not c.character and scene.side(c) != PARTY]
    earned = scene.require_fight().state.of(OrcusFight).xp + sum(scene.number(c, "xp") for c in foes if _is_beaten(c))
    standing = sum(scene.number(c, "xp") for c in foes if not _is_beaten(c) and not c.hidden)
    share = earned // max(1, len(heroes))
    if earned:
        scene.emit(XpEarned(earned, share if len(heroes) > 1 else None))
    if standing:
        scene.emit(XpForgone(standing))
    for hero in heroes:
        if share and "xp" in hero.stats:
            _gain(scene, hero, share)


def _gain(scene: Scene, hero: Creature, share: int) -> None:
    hero.set_stat("xp", total := scene.number(hero, "xp") + share)
    level = scene.number(hero, "level", 1)
    enough = level < HERO_LEVELS and total >= xp_to_reach(level + 1)
    scene.emit(XpGained(hero.who, total, level + 1 if enough else None))
