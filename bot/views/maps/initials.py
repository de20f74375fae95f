"""What is written on tokens."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import count

_MINOR = ("the", "of", "a", "an")


def latin(text: str) -> str:
    """As near as the built-in font comes, which has little beyond ASCII."""
    return "".join(map(_letter, unicodedata.normalize("NFKD", text.replace("’", "'"))))


def _letter(character: str) -> str:
    if character.isascii():
        return character if character.isprintable() else " "
    # A letter's name mostly starts with its sound: CYRILLIC CAPITAL LETTER DE, or GREEK SMALL LETTER ALPHA.
    if not (found := re.search(r"(?:LETTER|LIGATURE|SYLLABLE) (?:\w+ )*?(\w+)(?: WITH .*)?$", _named(character))):
        return ""
    sound = found[1][-1] if re.fullmatch("E[FLMNRS]", found[1]) else found[1][0]
    return sound if character.isupper() else sound.lower()


def _named(character: str) -> str:
    return unicodedata.name(character, "")


def _choices(name: str) -> list[str]:
    """The shortest first."""
    words = re.findall(r"[A-Za-z]+|[0-9]+", latin(name).replace("'", ""))
    number = words.pop()[-3:] if words and words[-1].isdigit() else ""
    words = [word for word in words if word.lower() not in _MINOR] or words
    if not words:
        return [number or "?"]
    first, last = words[0][0].upper(), words[-1][0].upper() if len(words) > 1 else ""
    stems = [first if number else first + last, first + last, *(first + each.lower() for each in words[0][1:4])]
    return [stem + number for stem in stems]


def initials(names: Iterable[str]) -> dict[str, str]:
    """Goblin 2 is G2, or Go2 beside Ghoul 2. No two are alike."""
    choices, found = {name: _choices(name) for name in sorted(names)}, dict[str, str]()
    for attempt in range(5):
        wanted = {name: each[min(attempt, len(each) - 1)] for name, each in choices.items() if name not in found}
        claims = Counter([*wanted.values(), *found.values()])
        found |= {name: short for name, short in wanted.items() if claims[short] == 1}
    for name in [name for name in choices if name not in found]:
        numbered = (f"{choices[name][0][0]}.{number}" for number in count(1))
        found[name] = next(short for short in numbered if short not in found.values())
    return found
