"""What became of typed stats that are not numbers."""

from bot.combat.events import stats as events
from bot.markup import code, listing
from bot.wording.reader import Reader, words


@words.register
def _(fact: events.KeptAsNotes, reader: Reader) -> str:
    return f"Kept as notes, which change no number: {listing(map(code, fact.notes))}."
