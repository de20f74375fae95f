"""Turns Markdown, HTML or pasted text into plain lines, and finds the name above an entry."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.dice.characters import plain
from bot.errors import Refusal
from bot.importers.building import MAX_TEXT
from bot.names import MAX_NAME

MAX_LINES = 400_000
MAX_ENTRIES = 10_000
MAX_ENTRY_LINES = 300
RECOGNISED_WITHIN = 300_000  # characters: a book's first entry comes sooner than that
_FLAVOUR_LINES = 40
_MINOR = ("with", "from", "into", "over", "than", "that", "your", "them")

# A `?` there is a wide space that Windows-1252 could not hold.
_MARGIN = re.compile(r"(?:[>\s]|\?(?=[A-Z]))+")
_BREAK = re.compile(r"<(?:br|/p|/div|/li|/t[dhr]|/h\d)\b[^<>]{0,200}>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>\n]{0,400}>")
_ENTITY = re.compile(r"&#?\w{1,8};")
_LINK = re.compile(r"\[([^\[\]]{1,100})\]\((?:http|#|\.|/)[^()\s]{0,300}\)")
_EMPHASIS = re.compile(r"[*\\]|(?<!\w)_{1,3}|_{1,3}(?!\w)")
_JOINER = "\u200d"  # part of many emoji, though a roll takes it for a space
_SPELLED_OUT = str.maketrans({"×": "x", "—": " - ", "…": "...", "\u00ad": "", "ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff"})


class Line(NamedTuple):
    text: str
    heading: bool = False
    quoted: bool = False
    spaced: bool = False  # an empty line comes before it
    indent: int = 0


def without_html(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", _BREAK.sub("\n", text)))


def plain_words(text: str) -> str:
    """One line with no emphasis, and with typewriter quotes and dashes."""
    words = _EMPHASIS.sub("", _LINK.sub(r"\1", text)).translate(_SPELLED_OUT)
    return " ".join(_JOINER.join(map(plain, words.split(_JOINER))).split())


def lines_of(text: str) -> list[Line]:
    """Those that have words."""
    rows = without_html(text).split("\n", MAX_LINES)
    if len(rows) > MAX_LINES:
        raise Refusal(f"That text has over {MAX_LINES:,} lines. Split it into smaller files.")
    lines, spaced = [], False
    for row in rows:
        margin = found[0] if (found := _MARGIN.match(row)) else ""
        inner = row[len(margin) :][:MAX_TEXT]
        words = plain_words(inner.strip().strip("#")) if inner else ""
        if words.strip("-=:| "):
            lines.append(Line(words, inner.startswith("#"), ">" in margin, spaced, len(margin)))
        spaced = not row.strip()
    return lines


def is_title(text: str) -> bool:
    """Short, capitalised like a name, and no sentence."""
    if len(text) > MAX_NAME * 2 or re.search(r'(?:\w\.|[,;:]|\.")$', text) or not re.match(r"\W?[^\W_a-z]", text):
        return False
    long_words = [word for word in text.split() if len(word) > 3 and word[0].isalpha() and word not in _MINOR]
    return sum(word[0].islower() for word in long_words) * 2 < max(1, len(long_words))


def name_above(lines: Sequence[Line], index: int, floor: int) -> int | None:
    """Which line names the entry that starts at `index`. Flavour text may come between."""
    above = range(index - 1, max(floor, index - _FLAVOUR_LINES) - 1, -1)
    for at in above:
        line, before = lines[at], lines[at - 1] if at > floor else None
        named_before = before is not None and (before.heading or (is_title(before.text) and not line.spaced))
        if line.heading or (is_title(line.text) and not (line.text[-1] in "!?" and named_before)):
            return at
        # Not every name is capitalised throughout.
        label = line.text.count(" ") < 5 and line.text[-1] not in '.!?"' and not line.text[0].islower()
        if label and at == index - 1 and not (before and before.heading):
            return at
    return next((at for at in above if len(lines[at].text) <= MAX_NAME and not lines[at].text.endswith(".")), None)


def limit_entries(count: int) -> None:
    if count > MAX_ENTRIES:
        raise Refusal(f"That text has {count:,} entries; the limit is {MAX_ENTRIES:,}. Split it into smaller files.")
