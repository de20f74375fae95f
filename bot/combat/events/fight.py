"""A fight's start and end, who is in it, and their turns."""

from bot.combat.creature import Status
from bot.combat.effects import Effect
from bot.combat.events import Event, Who
from bot.combat.events.health import Gauge
from bot.combat.events.setup import Summary


class FightStarted(Event, stored_as="fight started"):
    name: str
    game: str  # its title


class AwaitingCombatants(Event, stored_as="awaiting combatants"):
    pass


class MonsterInitiative(Event, stored_as="monster initiative"):
    encloses = True
    who: Who


class MonstersJoined(Event, stored_as="monsters joined"):
    who: Who  # the first
    count: int
    last_number: int
    initiative: int
    summary: Summary


class Joined(Event, stored_as="joined"):
    who: Who
    initiative: int
    shares: Who | None = None


class Left(Event, stored_as="left"):
    who: Who


class VisibilityChanged(Event, stored_as="visibility changed"):
    who: Who


class CombatantChanged(Event, stored_as="combatant changed"):
    who: Who
    typed: str
    summary: Summary


class InitiativeMoved(Event, stored_as="initiative moved"):
    who: Who
    initiative: int


class ZoneEntered(Event, stored_as="zone entered"):
    who: Who
    zone: str


class TurnBegan(Event, stored_as="turn began"):
    creatures: list[Who]


class TurnSkipped(Event, stored_as="turn skipped"):
    """Its player is away."""

    who: Who


class Delayed(Event, stored_as="delayed"):
    who: Who


class DelayEnded(Event, stored_as="delay ended"):
    who: Who


class Readied(Event, stored_as="readied"):
    who: Who
    trigger: str


class ReadiedActionTaken(Event, stored_as="readied action taken"):
    who: Who


class FightEnded(Event, stored_as="fight ended"):
    name: str
    rounds: int


class Defeated(Event, stored_as="defeated"):
    creatures: list[Who]


class MostDamage(Event, stored_as="most damage"):
    who: Who
    dealt: int


class CameThrough(Event, stored_as="came through"):
    """How a character is as a fight ends."""

    who: Who
    health: Gauge
    status: Status
    effects: list[Effect]
