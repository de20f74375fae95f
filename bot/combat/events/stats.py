"""What became of typed stats that are not numbers."""

from bot.combat.events import Fact


class KeptAsNotes(Fact, stored_as="kept as notes"):
    notes: list[str]
