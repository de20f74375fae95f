"""Words among the stats that only describe a creature, such as `race elf`. They are kept as its notes."""

import re

from bot.combat.creature import Creature
from bot.combat.stat_block import MAX_NOTES
from bot.errors import Refusal
from bot.names import fold, tidy

# All the words after one of these are its text.
HEADINGS = frozenset(
    {
        *("class", "subclass", "archetype", "race", "species", "ancestry", "heritage", "lineage", "origin"),
        *("background", "alignment", "deity", "faith", "language", "languages", "size", "type", "senses", "gender"),
        *("pronouns", "name", "player", "title", "profession", "occupation", "faction", "traits", "note", "notes"),
    }
)
_KINDS = frozenset(
    {"traits", "type", "size", "race", "species", "ancestry", "heritage", "lineage", "class", "alignment"}
)
# These stand for a number that only the player knows, so they describe nothing.
TRAINING = frozenset({"proficient", "proficiency", "prof", "trained", "untrained", "skilled", "expert", "expertise"})


def is_headed(words: str) -> bool:
    return words.partition(" ")[0] in HEADINGS


def says_what_it_is(note: str) -> bool:
    """Whether rules can ask for it."""
    return fold(note).partition(" ")[0] in ("traits", "type", "size")


def forget(creature: Creature, title: str) -> None:
    creature.revise(notes={old: text for old, text in creature.notes.items() if fold(old) != title})


def describe(creature: Creature, words: str) -> None:
    title, _, text = words.partition(" ") if is_headed(words) else (words, "", "")
    forget(creature, title)
    if len(creature.notes) >= MAX_NOTES:
        raise Refusal(f"A creature can have {MAX_NOTES} notes.")
    creature.revise(notes={**creature.notes, tidy(title, "note"): text})


def traits(creature: Creature) -> frozenset[str]:
    """What kind of creature it is, by its notes and by its stats that are words."""
    worded = ((name, value) for name, value in creature.stats.items() if isinstance(value, str) and value[:1].isalpha())
    found = {name if value == "yes" else value for name, value in worded}
    for title, text in creature.notes.items():
        if fold(title) in _KINDS or (not text and re.fullmatch(r"[a-z-]+( [a-z-]+)?", title)):  # typed among the stats
            listed = fold(text or title)
            found.update(re.split(r" ?[,;()] ?", listed), re.findall(r"[\w'-]+", listed))
    return frozenset(found)


def lists_traits(creature: Creature) -> bool:
    """Whether what `traits` leaves out can be taken as false."""
    return any(fold(title) in ("traits", "type") for title in creature.notes)
