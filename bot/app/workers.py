"""Processes for heavy work, so that odds, charts, maps, imports and forecasts never hold up other commands."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

from bot.errors import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_IDLE_SECONDS = 300


def _prepare() -> None:
    """A worker yields to the bot, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


class _Pool:
    """Started when needed, and stopped when idle to give the memory back."""

    def __init__(self, size: int) -> None:
        self._size, self._busy = size, 0
        self._executor: ProcessPoolExecutor | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, function: Callable[[*Ts], T], *arguments: *Ts) -> T:
        loop = asyncio.get_running_loop()
        self._executor = self._executor or ProcessPoolExecutor(
            self._size, multiprocessing.get_context("spawn"), _prepare
        )
        self._busy += 1
        if self._idle:
            self._idle.cancel()
        try:
            return await loop.run_in_executor(self._executor, function, *arguments)
        except BrokenProcessPool:
            self.close()
            raise Refusal("That was too much for the bot to work out, and nothing changed. Try less at once.") from None
        finally:
            self._busy -= 1
            if not self._busy:
                self._idle = loop.call_later(_IDLE_SECONDS, self.close)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


class Workers:
    """Two pools, so that a chart never queues behind a forecast."""

    def __init__(self) -> None:
        self.quick, self.slow = _Pool(2), _Pool(max(1, min(4, (os.cpu_count() or 2) - 1)))
        self._running: set[tuple[str, int]] = set()

    @contextmanager
    def one_at_a_time(self, what: str, server: int) -> Iterator[None]:
        if (what, server) in self._running:
            raise Refusal(f"{what} is already running for this server. Try again when it has finished.")
        self._running.add((what, server))
        try:
            yield
        finally:
            self._running.remove((what, server))

    def close(self) -> None:
        self.quick.close()
        self.slow.close()
