"""Commands for a refusal to offer. Each names its creature, or else it would fall on whoever types it."""

from bot.combat.creature import Creature
from bot.markup import code

_LONGEST = 300


def command(text: str) -> str:
    """As a code span that is not cut short."""
    return code(text, _LONGEST)


def set_stats(creature: Creature, stats: str) -> str:
    """For a sheet, a monster in the fight, a saved one, or one that is still being made."""
    if not creature.id:
        return command(f"stats:{stats}")
    if creature.character:
        return command(f"/sheet set sheet:{creature.name} stats:{stats}")
    where = "/init set target" if creature.group else "/monster set name"
    return command(f"{where}:{creature.name} stats:{stats}")


def set_pool(creature: Creature, name: str, value: str) -> str:
    return command(f"/pool name:{name} value:{value} target:{creature.name}")


def save_action(creature: Creature) -> str:
    return command(f"/action set owner:{creature.name} name:Strike to_hit:+5 damage:1d8")


def do(move: str, creature: Creature, option: str = "target") -> str:
    return command(f"/do move:{move} {option}:{creature.name}")


def rest(kind: str, creature: Creature) -> str:
    return command(f"/rest kind:{kind} target:{creature.name}")


def raise_dead(creature: Creature) -> str:
    """A whole sentence."""
    return f"A GM can raise them with {command(f'/hp target:{creature.name} set:1')}."
