"""What a die-rank fight keeps track of."""

from dataclasses import dataclass, field
from typing import Literal

from bot.combat.creature import Creature
from bot.combat.model import STORED
from bot.combat.scene import Scene
from bot.combat.state import State


@dataclass
class TurnRecord:
    """Of one creature, since its last turn ended."""

    __pydantic_config__ = STORED

    ended: Literal["", "major", "exclusive"] = ""  # the cost of the action that ended the turn
    majors: int = 0
    readied: bool = False  # its next action is paid for already
    moving: Literal["", "run", "withdraw"] = ""  # how its next change of region is paid for already
    disturbed: bool = False  # so that no mastery point returns as the turn ends


class DieRankFight(State, stored_as="die-rank fight"):
    turns: dict[str, TurnRecord] = field(default_factory=dict)


def turn_of(scene: Scene, creature: Creature) -> TurnRecord:
    turns = scene.require_fight().state.of(DieRankFight).turns
    return turns.get(creature.id) or turns.setdefault(creature.id, TurnRecord())
