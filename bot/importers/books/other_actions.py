"""Sentences that use or restore another of a creature's actions."""

import re

from bot.importers.books import wording
from bot.importers.books.voice import Voice
from bot.importers.books.wording import pattern

_COUNT = r"an?|one|two|three|four|[1-4]"
_FOLLOWS = pattern(
    r"(?:can |may )?makes? (?:an?|one) (?P<name>.{1,70}?) attack(?: against the target)?(?: as a free action)?"
)
_REFRESHES = pattern(r"(?:the (?P<owner>[\w -]{1,60})'s |its )?(?P<name>.{1,70}) (?:refreshes|recharges)")
_MAKES = pattern(r"(?:you )?makes? (?P<attacks>.{1,200} attacks?)(?: in (?:either|any) order)?\.?")
_PART = pattern(rf"(?P<count>{_COUNT}) (?P<name>.+?)(?: attacks?)?")
_NEXT_PART = pattern(rf"(?:,? and|,) (?=(?:{_COUNT}) )")


def follow_up(words: str, voice: Voice) -> str:
    """`can make a fiery breath attack as a free action`: that action's name."""
    return voice.action(found["name"]) if (found := _FOLLOWS.fullmatch(words)) else ""


def refreshed(words: str, voice: Voice) -> str:
    """`the dragon's breath refreshes`: that action's name."""
    found = _REFRESHES.fullmatch(words)
    own = found and set(re.findall(r"[\w-]+", (found["owner"] or "").lower())) <= set(voice.names)
    return voice.action(found["name"]) if found and own else ""


def sequence(text: str, voice: Voice) -> str:
    """`The bear makes two claw attacks and a bite attack`, as `does` takes it. Empty if the text says more."""
    if not (found := _MAKES.fullmatch(voice.as_you(text))):
        return ""
    names: list[str] = []
    for words in _NEXT_PART.split(found["attacks"]):
        part = _PART.fullmatch(words)
        if not part or not (name := voice.action(part["name"])):
            return ""
        names += [name] * wording.count(part["count"])
    return ", ".join(names)
