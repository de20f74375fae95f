"""Actions, their uses, and pools."""

from bot.combat.creature import Pool
from bot.combat.events import Event, Who


class ActionUsed(Event, stored_as="action used"):
    who: Who
    action: str


class RiderAdded(Event, stored_as="rider added"):
    who: Who
    action: str


class TextNotRun(Event, stored_as="text not run"):
    """The part of an action that is not automated."""

    who: Who
    text: str


class ActedWhileHindered(Event, stored_as="acted while hindered"):
    who: Who
    hindrance: str


class UseRestored(Event, stored_as="use restored"):
    who: Who
    action: str


class RechargeRolled(Event, stored_as="recharge rolled"):
    who: Who
    action: str
    working: str
    recharged: bool


class PoolSet(Event, stored_as="pool set"):
    who: Who
    name: str
    pool: Pool
    capped: bool = False
