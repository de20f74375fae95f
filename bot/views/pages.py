"""Lines that may need more than one message."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.markup import clip
from bot.store.formats.buttons import (
    TurnPage,
)
from bot.views.reply import MESSAGE, Button, Reply

LONGEST_ARGUMENT = 70  # so that a button's id stays within Discord's 100


@dataclass
class Listing:
    title: str
    lines: list[str]
    buttons: list[Button] = field(default_factory=list)
    opens_at: int = 0  # the line that the first page to be shown holds


def split(lines: Sequence[str], room: int) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    used = 0
    for line in lines:
        line = clip(line, room - 1)
        if used + len(line) >= room:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += len(line) + 1
    return pages


def page_with(pages: Sequence[Sequence[str]], line: int) -> int:
    for number, page in enumerate(pages):
        if (line := line - len(page)) < 0:
            return number
    return len(pages) - 1


def paged(listing: Listing, name: str, argument: str = "", number: int | None = None) -> Reply:
    """One page, in private. Its buttons ask for the listing `name` again, so a page is never out of date."""
    title = clip(listing.title, 500)
    pages = split(listing.lines, MESSAGE - len(title) - 30)
    number = page_with(pages, listing.opens_at) if number is None else min(number, len(pages) - 1)
    footer = [f"-# Page {number + 1} of {len(pages)}"] if len(pages) > 1 else []
    turning = [
        Button(label, TurnPage(name, other, argument[:LONGEST_ARGUMENT]))
        for label, other in (("Back", number - 1), ("More", number + 1))
        if 0 <= other < len(pages)
    ]
    return Reply("\n".join(filter(None, [title, *pages[number], *footer])), True, [*turning, *listing.buttons])
