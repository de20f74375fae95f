"""Changes to what has happened."""

from typing import NamedTuple

from bot.combat.events import Event, Who
from bot.combat.events.health import Gauge


class OfferTaken(Event, stored_as="offer taken"):
    who: Who
    move: str


class Amended(Event, stored_as="amended"):
    added: list[str]
    who: Who | None = None


class CameOutDifferently(Event, stored_as="came out differently"):
    encloses = True
    gone: bool = False  # the children no longer happened


class Undone(Event, stored_as="undone"):
    encloses = True
    redone: bool = False


class TurnTakenBack(Event, stored_as="turn taken back"):
    pass


class OldLine(NamedTuple):
    """For a GM, for players who are shown monsters' numbers, and for other players. None is as the one before."""

    gm: str
    with_numbers: str | None = None
    public: str | None = None


class OldNarration(Event, stored_as="old narration"):
    """What format 1 stored in place of events."""

    lines: list[OldLine]


class ChangedElsewhere(Event, stored_as="changed elsewhere"):
    """A sheet that is in this fight was changed from another channel."""

    health: Gauge
    by: str
    channel: int
