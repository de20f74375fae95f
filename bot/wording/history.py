"""Changes to what has happened."""

from bot.combat.events import history as events
from bot.markup import escape
from bot.wording.reader import Reader, dotted, sentence, words

_QUOTED = 4  # lines of what is undone

sentence(events.OfferTaken, "🔁 {who}: **{move}**")
sentence(events.TurnTakenBack, "⏪ Everything is back as it was before the turn passed.")


def undo_heading(event: events.Undone) -> str:
    return "↪️ Redone:" if event.redone else "↩️ Undone:"


@words.register
def _(event: events.Undone, reader: Reader) -> list[str]:
    """Nothing, if all that it did is hidden from the reader."""
    lines = reader.lines(event.children) if event.children else ["The turn passed."]
    quoted = [f"> {line}" for line in (*lines[:_QUOTED], *(["…"] if lines[_QUOTED:] else []))]
    return [undo_heading(event), *quoted] if quoted else []


@words.register
def _(event: events.Amended, reader: Reader) -> str:
    return "🔁 Amended" + reader.secret(event.who, f": {escape(', '.join(event.added))}")


@words.register
def _(event: events.CameOutDifferently, reader: Reader) -> list[str]:
    return [f"↳ {'No longer: ' if event.gone else ''}{line}" for line in reader.lines(event.children)]


@words.register
def _(event: events.ChangedElsewhere, reader: Reader) -> str:
    changed = f"{escape(event.by)} changed {reader.name(event.health.who)} from <#{event.channel}>"
    return dotted(f"📜 {changed}", reader.part(event.health))


@words.register
def _(event: events.OldNarration, reader: Reader) -> list[str]:
    versions = 1 if reader.hidden else 2 if reader.numbers else 3
    return [next(text for text in reversed(line[:versions]) if text is not None) for line in event.lines]
