"""Everything that can be read in pages, by the name that its buttons carry."""

from collections.abc import Awaitable, Callable

from bot.app.seat import Seat
from bot.views import chronicle, config, help, library, tracker
from bot.views.pages import Listing

LISTINGS: dict[str, Callable[[Seat, str], Awaitable[Listing]]] = {
    "actions": library.actions,
    "details": chronicle.details,
    "encounters": library.encounters,
    "gm": tracker.gm_view,
    "help": help.topic,
    "log": chronicle.log,
    "macros": library.macros,
    "monster": library.monster,
    "monsters": library.monsters,
    "order": tracker.order,
    "party": library.party,
    "recap": chronicle.recap,
    "settings": config.settings,
    "sheet": library.sheet,
    "sheets": library.sheets,
}
