"""Starting, painting and ending a map, and token art."""

from bot.combat.events import maps as events
from bot.wording.reader import Reader, sentence, words

_PAINTED = {
    "floor": "Floor",
    "wall": "Wall",
    "difficult": "Difficult terrain",
    "door": "A shut door",
    "open door": "An open door",
    "fog": "Fog",
    "revealed": "Revealed",
}

sentence(events.MapEnded, "🗺️ The fight goes on without a map.")


@words.register
def _(event: events.MapStarted, reader: Reader) -> str:
    what = "A new map replaces the old one" if event.replaced else "This fight has a map"
    return f"🗺️ {what}: {event.columns} by {event.rows} squares."


@words.register
def _(event: events.MapPainted, reader: Reader) -> str:
    if event.fogged and not reader.hidden:
        return ""
    return f"🗺️ {_PAINTED[event.kind]}{', under fog' if event.fogged else ''}: {event.where}."


@words.register
def _(event: events.DoorMoved, reader: Reader) -> str:
    return f"🚪 {reader.name(event.who)} {'opens' if event.opened else 'shuts'} the door: {event.where}."


@words.register
def _(event: events.TokenChanged, reader: Reader) -> str:
    return f"🖼️ The token of {reader.name(event.who)} now shows {'initials' if event.removed else 'that picture'}."
