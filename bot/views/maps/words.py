"""Who is where, in words."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from bot.combat.fight import FOES, PARTY
from bot.combat.grid.squares import Space, Square
from bot.combat.grid.terrain import DIFFICULT, DOOR, FOG, OPEN_DOOR, WALL, Terrain
from bot.markup import clip, listing, printable
from bot.views.maps.view import GridView, MapView, RegionsView, Token

ALT_TEXT = 1_024
Quote = Callable[[str], str]
"""Makes users' text fit for where it is going."""

_SIDES = {PARTY: "party", FOES: "foe"}
_SQUARES = {DOOR: "Shut doors", OPEN_DOOR: "Open doors", DIFFICULT: "Difficult terrain", WALL: "Walls"}


def lines(view: MapView, quote: Quote, *, brief: bool = False) -> list[str]:
    """A heading, and then what matters most first. `brief` leaves out sides and health."""
    return _grid(view, quote, brief) if isinstance(view, GridView) else _regions(view, quote, brief)


def alt_text(view: MapView) -> str:
    """With too many to describe, it is more use to know where they all are."""
    told = lines(view, printable)
    creatures = len(view.placed if isinstance(view, GridView) else view.regions)
    if len(" ".join(told[: 1 + creatures])) > ALT_TEXT - 50:
        told = lines(view, printable, brief=True)
    if len(text := " ".join(told)) <= ALT_TEXT:
        return text
    more = " /map show text:true has the rest."
    while len(told) > 2 and len(" ".join(told) + more) > ALT_TEXT:
        told.pop()
    return clip(" ".join(told), ALT_TEXT - len(more)) + more


def _about(token: Token, quote: Quote, brief: bool) -> list[str]:
    status = token.status if token.status not in ("up", token.health) else ""
    health = "" if token.status == "dead" and status else token.health
    known: list[str] = [token.status if token.status != "up" else ""]
    if not brief:
        known = [_SIDES.get(token.side) or quote(token.side), health, status]
    return list(filter(None, [*known, "unseen by players" * token.unseen, "up now" * token.acting]))


def _block(first: Square, last: Square) -> str:
    return str(first) if first == last else f"{first}:{last}"


def _blocks(squares: Iterable[Square]) -> str:
    """As rectangles, the way that `/map paint` takes them."""
    ends: dict[Square, Square] = {}  # by the top-left corner
    growing: dict[tuple[int, int, int], Square] = {}  # by its first and last column and last row
    ordered = enumerate(sorted(squares, key=lambda each: (each.row, each.column)))
    for _, run in groupby(ordered, key=lambda each: (each[1].row, each[1].column - each[0])):
        row = [square for _, square in run]
        first, last = row[0], row[-1]
        corner = growing.pop((first.column, last.column, first.row - 1), first)
        growing[first.column, last.column, first.row], ends[corner] = corner, last
    return listing((_block(*each) for each in ends.items()), maximum=40)


def _where(space: Space) -> str:
    return str(space.corner) + (f" ({space.size} by {space.size})" if space.size > 1 else "")


def _grid(view: GridView, quote: Quote, brief: bool) -> list[str]:
    terrain = view.terrain
    told = [f"A map of {terrain.columns} by {terrain.rows} squares{f', drawn from {view.frame}' * view.is_cropped}."]
    for token, space in view.placed:
        told.append(", ".join([f"{quote(token.name)}: {_where(space)}", *_about(token, quote, brief)]) + ".")
    told += _unplaced("Not on the map", view.unplaced, quote)
    for each in view.overlays:
        title = f"{quote(each.name)} ({quote(each.bearer)}'s {each.kind})" if each.bearer else "Area"
        told.append(f"{title}: {_blocks(each.squares)}.")
    for kind, title in _SQUARES.items():
        if squares := _marked(terrain, terrain.squares, kind):
            told.append(f"{title}: {_blocks(squares)}.")
        for side, layer in (("north", terrain.north), ("west", terrain.west)):
            if squares := _marked(terrain, layer, kind):
                told.append(f"{title} on the {side} side of {_blocks(squares)}.")
    if squares := _marked(terrain, terrain.fog, FOG):
        told.append(f"Fog: {_blocks(squares)}.")
    return told


def _marked(terrain: Terrain, layer: str, kind: str) -> list[Square]:
    return [Square(at % terrain.columns, at // terrain.columns) for at, mark in enumerate(layer) if mark == kind]


def _regions(view: RegionsView, quote: Quote, brief: bool) -> list[str]:
    def named(token: Token) -> str:
        about = ", ".join(_about(token, quote, brief))
        return quote(token.name) + (about and f" ({about})")

    told = ["Who is in each region."]
    for place, region in enumerate(view.regions):
        touched = sorted({sum(link) - place for link in view.links if place in link})
        touches = listing((quote(view.regions[other].name) for other in touched), maximum=40)
        inside = listing(map(named, region.tokens), maximum=40) or "no one"
        told.append(f"{quote(region.name)}{touches and f' (touches {touches})'}: {inside}.")
    return told + _unplaced("In no region", view.unplaced, quote)


def _unplaced(title: str, names: Sequence[str], quote: Quote) -> list[str]:
    return [f"{title}: {listing(map(quote, names))}."] if names else []
