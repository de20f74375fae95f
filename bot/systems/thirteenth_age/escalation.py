"""The escalation die."""

from dataclasses import replace

from bot.combat.creature import Creature
from bot.combat.fight import Fight
from bot.combat.scene import Scene
from bot.combat.system import MoveUse
from bot.errors import Refusal
from bot.systems.thirteenth_age.events import EscalationSet
from bot.systems.thirteenth_age.state import Battle

COUNTER = "escalation"
NAMES = frozenset({COUNTER, "escalation die"})
HIGHEST = 6


def value(scene: Scene) -> int:
    return scene.fight.counters.get(COUNTER, 0) if scene.fight else 0


def usable(scene: Scene, creature: Creature) -> int:
    """What the die is worth to this creature: nothing while it is afraid."""
    return 0 if creature.effect("fear") else value(scene)


def advance(fight: Fight) -> None:
    """As a round after the first starts."""
    battle = fight.state.of(Battle)
    if battle.escalation_held:
        battle.escalation_held = False
    else:
        fight.counters[COUNTER] = min(HIGHEST, fight.counters.get(COUNTER, 0) + 1)


def command(scene: Scene, move: MoveUse) -> None:
    """The GM's move: hold, reset, set or adjust the die."""
    fight, word = scene.require_fight(), move.value.strip().lower().removeprefix("set ").removeprefix("to ")
    move = replace(move, value=word)
    if word == "hold":
        fight.state.of(Battle).escalation_held = True
        scene.emit(EscalationSet(value(scene), held=True))
        return
    if word in ("reset", "advance"):
        face = 0 if word == "reset" else value(scene) + 1
    elif not word.lstrip("+-").isdigit():
        raise Refusal(f"Give `value`: a face from 0 to {HIGHEST}, `+1`, `-1`, `hold` or `reset`.")
    elif word[0] in "+-":
        face = value(scene) + move.number("the change to the escalation die", least=-HIGHEST, maximum=HIGHEST)
    else:
        face = move.number("the face of the escalation die", maximum=HIGHEST)
    fight.counters[COUNTER] = min(max(face, 0), HIGHEST)
    scene.emit(EscalationSet(value(scene)))
