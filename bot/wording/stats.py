"""What became of typed stats that are not numbers."""

from bot.combat.descriptions import says_what_it_is
from bot.combat.events import stats as events
from bot.markup import code, listing
from bot.wording.reader import Reader, words


@words.register
def _(fact: events.KeptAsNotes, reader: Reader) -> str:
    but = " except where a rule asks for a trait or a size" if any(map(says_what_it_is, fact.notes)) else ""
    return f"Kept as notes, which change no number{but}: {listing(map(code, fact.notes))}."
