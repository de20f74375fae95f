"""The players' map on one tracker, and why it is missing if it is."""

import asyncio
import logging
from hashlib import blake2b

from bot.app.application import App
from bot.app.context import CommandContext
from bot.delivery import codes
from bot.views import readers
from bot.views.maps import showing, viewing
from bot.views.maps.view import MapView
from bot.views.reply import Picture

log = logging.getLogger(__name__)

_NOT_ALLOWED = "I need **Attach Files** here"
_NOT_DRAWN = "I could not draw it"


class TrackerPicture:
    def __init__(self) -> None:
        self.allowed = True  # as far as is known: only an interaction says so beforehand
        self.digest = ""  # of the view that the tracker should have; empty for none
        self._view: MapView | None = None
        self._trouble = self._told = ""
        self._failed = ""  # the digest of a view that is not tried again

    def look(self, context: CommandContext, *, afresh: bool) -> None:
        try:
            self._view = viewing.view_of(context.scene, readers.everyone(context))
        except Exception:
            log.exception("The map of channel %s could not be read", context.caller.channel)
            self._view, self.digest, self._trouble = None, "", _NOT_DRAWN
            return
        digest = blake2b(ascii(self._view).encode(), digest_size=8).hexdigest() if self._view else ""
        if digest and not self.allowed:
            self.digest, self._trouble = "", _NOT_ALLOWED
        elif digest and digest == self._failed and not afresh:
            self.digest = ""
        else:
            self.digest, self._trouble, self._failed = digest, "", ""

    async def draw(self, app: App, server: int, turn: asyncio.Lock) -> Picture | None:
        """Trackers take turns, so that a worker is always free for someone who is waiting for an answer."""
        if not (self._view and self.digest):
            return None
        try:
            async with turn:
                return await showing.drawn(self._view, app.database, server, app.workers)
        except Exception:
            log.exception("A map of server %s could not be drawn", server)
            self._give_up(_NOT_DRAWN)
            return None

    def is_blamed(self, error: BaseException) -> bool:
        """Whether the message may get through without the picture. If so, it goes without."""
        code = codes.code_of(error)
        if code in codes.FORBIDDEN:
            self.allowed, self.digest, self._trouble = False, "", _NOT_ALLOWED
        elif code in (*codes.TOO_LARGE, codes.EXPLICIT):
            self._give_up("Discord would not take the picture")
        return not self.digest

    def _give_up(self, trouble: str) -> None:
        self._failed, self.digest, self._trouble = self.digest, "", trouble

    def news(self) -> str:
        """Each trouble is told once for as long as it lasts."""
        told, self._told = self._told, self._trouble
        if self._trouble in ("", told):
            return ""
        return f"The tracker has no map: {self._trouble}. `/map show text:true` says who is where."
