"""A fight's regions: their names, which touch, and the ways between them."""

import re
from collections.abc import Iterable
from itertools import pairwise

from bot.combat.fight import Fight
from bot.combat.positions import RegionLinks
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold, pick, tidy

MAX_REGIONS, MAX_LINKS = 30, 60
NONE = "none"
_DASH = r"(?:<?[-‐‑‒–—―−]+>?|[↔→]\ufe0f?)"
_EXAMPLE = "`hall-stair, stair-roof`"


def parse_links(text: str) -> list[tuple[str, str]]:
    """Pairs or chains. Where some dashes have spaces round them, the others are part of a name."""
    if fold(text) == NONE:
        return []
    spelt: dict[str, str] = {}
    links: dict[frozenset[str], tuple[str, str]] = {}
    for chain in filter(None, map(str.strip, re.split(r"[,;\n]", text.strip().rstrip(".")))):
        parts = re.split(rf"\s{_DASH}\s" if re.search(rf"\s{_DASH}\s", chain) else _DASH, chain)
        if len(parts) < 2 or not all(map(fold, parts)):
            raise Refusal(f"{code(chain)} is not two regions with a dash between them. Try {_EXAMPLE}.")
        names = [spelt.setdefault(fold(name), name) for name in (tidy(part, "region's name") for part in parts)]
        for one, other in pairwise(names):
            if one == other:
                raise Refusal(f"{code(chain)} links a region to itself. Name two.")
            links.setdefault(frozenset((one, other)), (one, other))
    if not links:
        raise Refusal(f"Say which regions touch, as in {_EXAMPLE}, or `none`.")
    if NONE in spelt:
        raise Refusal("A region cannot be called `none`. By itself, `none` clears the links.")
    for count, limit, what in ((len(spelt), MAX_REGIONS, "regions"), (len(links), MAX_LINKS, "links")):
        if count > limit:
            raise Refusal(f"That is {count} {what}; the limit is {limit}.")
    return list(links.values())


class Regions:
    """Until there are links, any name is a region and all touch."""

    def __init__(self, fight: Fight) -> None:
        self._fight, stored = fight, fight.state.get(RegionLinks)
        self.linked: dict[str, str] = {}  # by folded name
        self._touching: dict[str, list[str]] = {}
        for link in stored.links if stored else ():
            for one, other in (link, link[::-1]):
                self.linked[fold(one)] = one
                self._touching.setdefault(fold(one), []).append(other)

    def names(self, known: Iterable[str]) -> list[str]:
        """Those that are linked, or else those that the creatures with these ids are in."""
        ids = set(known)
        occupied = {fold(slot.zone): slot.zone for slot in self._fight.order if slot.zone and slot.id in ids}
        return list((self.linked or occupied).values())

    def named(self, typed: str) -> str:
        """As the links or the tracker spell it."""
        if self.linked:
            return pick(typed, {name: name for name in self.linked.values()}, "region")
        zones = (slot.zone for slot in self._fight.order)
        return next((zone for zone in zones if fold(zone) == fold(typed)), "") or tidy(typed, "region's name")

    def way(self, start: str, end: str) -> list[str] | None:
        """The regions entered on a shortest way. None if the links give none."""
        if fold(start) == fold(end):
            return []
        if not (self.linked and start):
            return [end]
        ways, queue = {fold(start): list[str]()}, [fold(start)]
        for here in queue:
            for name in self._touching.get(here, ()):
                if fold(name) not in ways:
                    ways[fold(name)] = [*ways[here], name]
                    queue.append(fold(name))
        return ways.get(fold(end))
