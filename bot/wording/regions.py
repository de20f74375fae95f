"""Regions, in words."""

from bot.combat.events import regions as events
from bot.markup import escape, listing
from bot.wording.reader import Reader, sentence, sentences, words

_VERBS = {"forced": "is moved", "teleport": "teleports", "fly": "flies", "step": "steps"}

sentence(events.OffTheLinks, "⚠️ {who} is in {region}, which has no link.")
sentences(
    events.OutOfRegion,
    "reach",
    {
        "melee": "⚠️ {target} is in another region, out of reach of {who}. A shot takes `traits:ranged`.",
        "range": "⚠️ {target} is too far from {who}, and should be out of range.",
    },
)


@words.register
def _(event: events.RegionsLinked, reader: Reader) -> str:
    if not event.links:
        return "The links are cleared: any name is a region, and all touch."
    return f"Regions that touch: {', '.join(f'{escape(one)} – {escape(other)}' for one, other in event.links)}."


@words.register
def _(event: events.RegionEntered, reader: Reader) -> str:
    return f"{reader.name(event.who)} {_VERBS.get(event.how, 'moves')} to {escape(event.region)}."


@words.register
def _(event: events.RegionsApart, reader: Reader) -> str:
    name, start, end = reader.name(event.who), escape(event.start), escape(event.end)
    if not event.by:
        return f"⚠️ No link leads from {start} to {end}, so {name} should not be able to get there."
    return f"⚠️ That is more than one move: from {start} to {end}, {name} goes by {listing(map(escape, event.by))}."
