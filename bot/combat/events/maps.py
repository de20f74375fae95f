"""Starting, painting and ending a map, and token art."""

from bot.combat.events import Event, Who


class MapStarted(Event, stored_as="map started"):
    columns: int
    rows: int
    replaced: bool = False


class MapPainted(Event, stored_as="map painted"):
    kind: str  # as `/map paint` names it
    where: str
    fogged: bool = False  # so it is only for a GM


class DoorMoved(Event, stored_as="door moved"):
    who: Who
    where: str
    opened: bool


class MapEnded(Event, stored_as="map ended"):
    pass


class TokenChanged(Event, stored_as="token changed"):
    who: Who
    removed: bool = False
