"""A printed trigger, as `when` takes it."""

import re

from bot.combat.abilities.triggers import Trigger
from bot.combat.phrases.triggers import parse_triggers
from bot.dice.damage_types import DAMAGE_TYPES
from bot.errors import Refusal
from bot.importers.books.voice import Voice

_FOE = r"(?:an?|one) (?:enemy|creature)"
# The books' wording, and the grammar's for the same thing.
_REWORDED = [
    (re.compile(theirs), ours)
    for theirs, ours in (
        (r"^(?:triggered )?when(?:ever)? ", ""),
        (r"^you is ", "you are "),
        (r"^(?:one|your) (ally|enemy)\b", r"an \1"),
        (r"^(an (?:ally|enemy)) (?:in|within) range ", r"\1 "),  # the range is shown, and it is only an offer
        (rf"^{_FOE} you have marked", "a marked foe"),
        (r"makes an attack that does not include you(?: as a target)?$", "attacks another"),
        (r" the target of an? ((?:\w+ or )?\w+ )?attack$", r" attacked by \1attack"),
        (rf"^{_FOE} makes an? ((?:\w+ or )?\w+ )?attack against you$", r"you are attacked by \1attack"),
        (rf"^{_FOE} (hit|miss)e?s you with ", r"you are \1 by "),
        (r"^an? (\w+ )?attack misses you$", r"you are missed by \1attack"),
        (r"^you are miss by", "you are missed by"),
        (r"^you are hit with", "you are hit by"),
        (r"^(you hit|an ally hits|you score a critical hit)(?: on)? (?:an?|one) (?:enemy|creature)$", r"\1"),
        (r" (?:by|with|on) (?:an )?(?:enemy )?attack(?: roll)?$", ""),
        (r"^(you (?:reduce|drop)) a creature ", r"\1 a foe "),
        (r"(0 (?:hp|hit points)) or lower$", r"\1"),
        (r"^you are about to take", "you take"),
        (r"^you roll for initiative$", "you roll initiative"),
    )
]
_WATCHED = ("attack", "save", "damage", "drop", "stagger", "fight start")
_MEANS = frozenset({"melee", "ranged", "near", "far", *DAMAGE_TYPES})


def read_trigger(text: str, voice: Voice) -> tuple[Trigger, ...]:
    """Nothing unless the bot can see all that the text asks for."""
    words = " ".join(voice.as_you(text[:300]).lower().strip(" .:;()").split())
    for theirs, ours in _REWORDED:
        words = theirs.sub(ours, words)
    if not re.match(r"you |an? (?:ally|enemy|marked foe) |first staggered$", words):
        return ()
    try:
        triggers = parse_triggers(words)
    except Refusal:
        return ()
    # The grammar takes any word for a trait, and one that no roll has would never set it off.
    seen = all(each.kind in _WATCHED and _MEANS.issuperset(each.means) and not each.when for each in triggers)
    return triggers if seen else ()
