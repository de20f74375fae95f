"""Discord's client often sends a choice's label in place of its value, as after a paste or a change of channel."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.app.completion import DASH, Asking, Finder, with_meanings
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold

_COUNTS = r"all \d+|\d+ left"  # such a choice may no longer be offered
_DICE = re.compile(r"\d*d\d")
_MAX_LABELS = 25


async def value_of(asking: Asking, find: Finder, separators: str = "") -> str:
    """What was typed, without the meanings of any labels in it. A dash that the user meant is left alone."""
    text, at = asking.typed, 0
    for _ in range(_MAX_LABELS):
        if (at := text.find(DASH, at)) < 0:
            break
        before, after = text[:at], text[at + len(DASH) :]
        size = await _size_of_meaning(asking, find, separators, before, after)
        text, at = (before + after[size:], at) if size else (text, at + 1)
    return text


async def _size_of_meaning(asking: Asking, find: Finder, separators: str, before: str, after: str) -> int:
    end = f"(?=$|\\s*[{re.escape(separators)}])" if separators else "$"
    starts = [0, *(index + 1 for index, character in enumerate(before) if character in separators)]
    entries = [before[start:].strip() for start in starts[-4:]]  # a name may hold separators too
    meanings: dict[str, str] = {}
    for entry in entries:
        with suppress(Refusal):  # the command will say what is wrong with the other options
            found = with_meanings(await find(replace(asking, typed=entry)))
            meanings |= {fold(value): text for value, text in found.items()}
    if any(fold(f"{entry}{DASH}{after}") in meanings for entry in entries):
        return 0
    for meaning in filter(None, (meanings.get(fold(entry)) for entry in entries)):
        is_sum = "+" in separators
        if (
            after.startswith(meaning)
            and (is_sum or re.match(end, after[len(meaning) :]))
            and not after[len(meaning) :][:1].isalnum()
        ):
            return len(meaning)
        if (clipped := after.find("…")) > 0 and meaning.startswith(after[:clipped]):
            return clipped + 1
        if is_sum and _DICE.search(after):
            raise Refusal(
                f"{code(f'{before}{DASH}{after}')} could be an old label from the list, or a subtraction. "
                f"Type {code(before)} alone, or use `-`."
            )
        if not is_sum and (changed := re.match(re.sub(r"\d+", r"\\d+", re.escape(meaning)) + end, after)):
            return changed.end()  # its numbers may have changed since
    count = re.match(f"(?:{_COUNTS}){end}", after)
    return count.end() if count else 0
