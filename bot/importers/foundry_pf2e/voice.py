"""An ability's text with the monster's many names for itself made one."""

import re

from bot.importers.foundry_pf2e.markup import words_of


def in_first_person(monster: str, text: str) -> str:
    """In lower case. For a Bog Brute, `The brute's claw` is `my claw`, and `the bog brute` is `me`."""
    word = "|".join(words_of(monster).split())
    if not word:
        return text.lower()
    named = rf"\b(?:the|an?) (?:{word})(?:[ -](?:{word})){{0,5}}\b('s)?"
    return re.sub(named, lambda found: "my" if found[1] else "me", text.lower())
