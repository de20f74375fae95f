"""Keeps the requests that carry the bot's token within Discord's global limit. Answers to interactions are exempt.

It hooks into discord.py's HTTP session, so that every request counts, the library's own retries too.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar

import aiohttp

_gives_way: ContextVar[bool] = ContextVar("gives_way", default=False)
_patience: ContextVar[tuple[asyncio.Timeout, float] | None] = ContextVar("patience", default=None)


def give_way() -> None:
    """From now on, this task's requests wait for all others, such as turn notices."""
    _gives_way.set(True)


@asynccontextmanager
async def patience(seconds: float) -> AsyncIterator[None]:
    """A timeout for a request, which does not run while it waits for the global limit.

    Use no other: if a request is cancelled during a global 429, discord.py never sends another.
    """
    async with asyncio.timeout(None) as timeout:
        token = _patience.set((timeout, seconds))
        try:
            yield
        finally:
            _patience.reset(token)


def _run_timeout(running: bool) -> None:
    if current := _patience.get():
        timeout, seconds = current
        timeout.reschedule(asyncio.get_running_loop().time() + seconds if running else None)


class Pacer:
    def __init__(self, rate: float) -> None:
        """`rate` is in requests a second; 0 is no limit."""
        self._gap = 1 / rate if rate else 0
        self._next = self._held_until = 0.0  # by the loop's clock
        self._queues: tuple[deque[asyncio.Future[None]], ...] = (deque(), deque())  # the first goes first
        self._timer: asyncio.TimerHandle | None = None

    @property
    def held(self) -> bool:
        """Whether a global 429 is in force."""
        return asyncio.get_running_loop().time() < self._held_until

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_start.append(self._before)
        trace.on_request_end.append(self._after)

    async def _before(self, _session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
        if "Authorization" in request.headers:
            _run_timeout(False)
            turn = asyncio.get_running_loop().create_future()
            self._queues[_gives_way.get()].append(turn)
            if not self._timer:
                self._release()
            await turn
            _run_timeout(True)

    def _release(self) -> None:
        loop, self._timer = asyncio.get_running_loop(), None
        while queue := self._queues[0] or self._queues[1]:
            if loop.time() < (due := max(self._next, self._held_until)):
                self._timer = loop.call_at(due, self._release)
                return
            if not (turn := queue.popleft()).cancelled():
                turn.set_result(None)
                self._next = loop.time() + self._gap

    async def _after(self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams) -> None:
        if request.response.status == 429 and "Authorization" in request.headers:
            with suppress(ValueError, aiohttp.ContentTypeError):  # Cloudflare's is a page
                if (body := await request.response.json()).get("global"):
                    _run_timeout(False)
                    self._held_until = max(self._held_until, asyncio.get_running_loop().time() + body["retry_after"])
