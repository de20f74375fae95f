"""Marks in the text that the rules write, so that one reader can decide who sees what.

`str(creature)` marks a hidden creature's name, and `Creature.secret` marks a monster's numbers.
Users' text never holds these characters: `markup.escape` removes them.
"""

import re
from operator import itemgetter

HIDDEN = "\x01"
_OPEN, _ELSE, _CLOSE = "\x02", "\x03", "\x04"
_INNERMOST = re.compile(f"{_OPEN}([^{_OPEN}{_ELSE}]*){_ELSE}([^{_OPEN}{_CLOSE}]*){_CLOSE}")


def secret(full: str, public: str = "") -> str:
    return f"{_OPEN}{full}{_ELSE}{public}{_CLOSE}"


def read(line: str, *, numbers: bool, hidden: bool) -> str:
    """The line for a reader who may see monsters' numbers and hidden creatures, or not; empty if none of it shows."""
    changed = _OPEN in line
    while changed:
        line, count = _INNERMOST.subn(itemgetter(1 if numbers else 2), line)
        changed = count > 0
    if " · " in line:  # a fact that is left out takes its separator along
        line = " · ".join(filter(None, line.split(" · ")))
    if line == "> ":  # a quoted line that is all secret
        return ""
    return line.replace(HIDDEN, "") if hidden else "" if HIDDEN in line else line
