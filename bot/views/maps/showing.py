"""`/map show`, and the picture for any other reply."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.app.context import CommandContext
from bot.app.workers import Workers
from bot.combat.grid.squares import Square
from bot.errors import Refusal
from bot.markup import escape
from bot.store import pictures
from bot.store.database import Database
from bot.store.formats.buttons import OpenListing
from bot.views import readers
from bot.views.maps import drawing, viewing, words
from bot.views.maps.view import GridView, MapView
from bot.views.pages import Listing, paged
from bot.views.reply import Button, Picture, Reply
from bot.wording import dotted

_WHOLE, _WORDS = "whole", "words"
_FAR_AWAY = "far away"  # an effect, where a game has no more exact places


@dataclass
class MapListing(Listing):
    """One that is sent with a picture."""

    view: MapView | None = None


async def drawn(view: MapView, database: Database, server: int, workers: Workers) -> Picture:
    stored = {key: data for key in view.pictures if (data := await pictures.get(database, server, key))}
    return await workers.quick.run(drawing.draw, view, stored)


async def picture(context: CommandContext, workers: Workers, *, area: Collection[Square] = ()) -> Picture | None:
    """As the caller may see it, with `area` in place of the last one. None if the fight has no map."""
    view = viewing.view_of(context.scene, readers.caller(context), area=area)
    return await drawn(view, context.records.database, context.caller.server, workers) if view else None


async def illustration(context: CommandContext, workers: Workers, listing: Listing) -> Picture | None:
    view = listing.view if isinstance(listing, MapListing) else None
    return await drawn(view, context.records.database, context.caller.server, workers) if view else None


async def show(context: CommandContext, workers: Workers, as_text: bool) -> Reply:
    how = _WORDS if as_text else ""
    listing = await the_map(context, how)
    return replace(paged(listing, "map", how), file=await illustration(context, workers, listing))


async def the_map(context: CommandContext, how: str = "") -> Listing:
    context.scene.require_fight()
    reader = readers.caller(context)
    if not (view := viewing.view_of(context.scene, reader, whole=bool(how))):
        return _without_a_map(context)
    if how == _WORDS:
        heading, *lines = words.lines(view, escape)
        return Listing(f"🗺️ {heading}", lines)
    buttons = [Button("In words", OpenListing("map", _WORDS))]
    if isinstance(view, GridView) and view.is_cropped:
        buttons.append(Button("Whole map", OpenListing("map", _WHOLE)))
    title = "🗺️ The GM's map. The tracker has the one that players see." if reader.hidden else "🗺️ The map."
    return MapListing(title, [], buttons, view=view)


def _without_a_map(context: CommandContext) -> Listing:
    scene, reader = context.scene, readers.caller(context)
    regions = viewing.regions_of(scene, reader)
    lines = words.lines(regions, escape)[1:] if regions.regions else []
    for creature in viewing.located(scene, reader):
        place = dotted(_FAR_AWAY if creature.effect(_FAR_AWAY) else "", *reader.lines(scene.board.badges(creature)))
        if place and creature.status != "dead":
            lines.append(f"{creature}: {place}.")
    ways = ["give it a grid with `/map start`"] if scene.board.geometry else []
    ways += ["say which regions touch with `/map regions`"] if scene.board.has_regions else []
    advice = f"A GM can {', or '.join(ways)}." if ways else "`/move` says who goes where."
    if not lines and ways:
        raise Refusal(f"This fight has no map. {advice}")
    return Listing("🗺️ Who is where.", [*(lines or ["No one is engaged or far away."]), f"-# {advice}"])
