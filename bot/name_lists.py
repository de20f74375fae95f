"""Lists of names, in which a name may itself hold a comma or a semicolon."""

import re
from collections.abc import Iterable, Sequence

from bot.names import fold

_SEPARATOR = re.compile("[,;，；\n]")


def separated(text: str) -> list[str]:
    return [part for part in map(str.strip, _SEPARATOR.split(text)) if part]


def rejoined(parts: Sequence[str], names: Iterable[str]) -> list[str]:
    """The parts, with each run of them that spells one of the names put back as that name. The longest run wins."""
    whole = {tuple(map(fold, pieces)): name for name in names if len(pieces := separated(name)) > 1}
    sizes = sorted(set(map(len, whole)), reverse=True)
    folded, found, at = list(map(fold, parts)), [], 0
    while at < len(parts):
        run = next((run for size in sizes if (run := tuple(folded[at : at + size])) in whole), ())
        found.append(whole[run] if run else parts[at])
        at += len(run) or 1
    return found
