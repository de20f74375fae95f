"""Disease, poison and venom: one check to catch it, and one more as each stage ends."""

import re
from dataclasses import replace
from typing import Any

from bot.combat.creature import Creature
from bot.combat.effects import Effect
from bot.combat.scene import Scene
from bot.combat.state import States
from bot.combat.system import MoveUse
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold
from bot.systems.five_torches import rolls
from bot.systems.five_torches.events import Attempt, FightCorruption, StageEnded
from bot.systems.five_torches.state import Corruption

_HOURS = {"h": 1, "d": 24, "w": 168}
_TERM = re.compile(
    r"[ ,;]*(?:(?P<dice>[0-9]{0,2}d[0-9]{1,3})\b"
    r"|(?:every )?(?P<count>[1-9][0-9]{0,2})? ?(?P<unit>hours?|hourly|h|days?|daily|weeks?|weekly)\b"
    rf"|(?:dc ?)?(?P<dc>[0-9]{{1,3}})\b|(?P<ability>{'|'.join(rolls.ABILITY_WORDS)})\b(?: damage)?)[ ,;]*"
)


def _terms(scene: Scene, move: MoveUse) -> dict[str, Any]:
    """From `dc 13, 1d6 str, every 2 hours`, in any order and with any part left out."""
    terms: dict[str, Any] = {}
    rest = fold(move.value)
    while rest:
        if not (found := _TERM.match(rest)):
            raise Refusal(
                f"I cannot read {code(rest)}. A corruption's `value` is like `dc 13, 1d6 str, every 2 hours`."
            )
        if found["unit"]:
            terms["every"] = int(found["count"] or 1) * _HOURS[found["unit"][0]]
        elif found["dc"]:
            terms["dc"] = int(found["dc"])
        elif found["dice"]:
            terms["dice"] = str(scene.formula(found["dice"]))
        else:
            terms["ability"] = scene.sheets.canonical(found["ability"])
        rest = rest[found.end() :]
    if ability := rolls.ability_in(scene, move.mods, ""):
        terms.setdefault("ability", ability)
    return terms


def corruption(scene: Scene, move: MoveUse) -> None:
    typed = _terms(scene, move)
    for victim in move.subjects:
        if victim.status == "dead":
            raise Refusal(f"{victim} is dead, and past any corruption. Name someone else as the `target`.")
        held = victim.effect("corruption")
        terms = replace(held.state.of(Corruption) if held else Corruption(), hours=0, **typed)
        purpose = FightCorruption(held.value or 1) if held else Attempt("resist corruption")
        result = rolls.check(scene, victim, "con", terms.dc, move.mods, purpose)
        if held:
            held.state, held.value = States(terms), (held.value or 1) + 1
            if not result.succeeded:
                damage = scene.health.rolled(f"{terms.dice} {terms.ability}", f"corruption/{victim.id}")
                scene.health.damage(victim, damage.times(2, 1) if rolls.doubles_harm(result) else damage)
        elif not result.succeeded:
            caught = scene.conditions.add(victim, Effect(name="corruption", value=1, state=States(terms)))
            if caught and "exhausting" in move.mods:
                scene.conditions.add(victim, Effect(name="exhausted"))


def pass_hours(scene: Scene, victim: Creature, hours: int) -> None:
    held = victim.effect("corruption")
    if held and (terms := held.state.of(Corruption)).every:
        terms.hours += hours
        if terms.hours >= terms.every:
            scene.emit(StageEnded(victim.who, held.value or 1))
