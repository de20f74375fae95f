"""Slows down one member or one server without slowing the others."""

import math
from collections.abc import Callable

from bot.errors import Refusal
from bot.store.models import Caller

BURST_SECONDS = 15  # an allowance holds this many seconds' worth
_MAX_REMEMBERED = 10_000


class Allowance:
    """So many commands a second, for each key. A rate of 0 is no limit."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._full_at: dict[int, float] = {}

    def wait(self, key: int, now: float) -> float:
        """Seconds until there is room for one more."""
        return max(0, self._full_at.get(key, now) + 1 / self._rate - BURST_SECONDS - now) if self._rate else 0

    def spend(self, key: int, now: float) -> None:
        if len(self._full_at) > _MAX_REMEMBERED:
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
        if self._rate:
            self._full_at[key] = max(now, self._full_at.get(key, now)) + 1 / self._rate


class Flood:
    def __init__(self, member_rate: float, server_rate: float, clock: Callable[[], float]) -> None:
        self._members, self._servers, self._clock = Allowance(member_rate), Allowance(server_rate), clock

    def admit(self, caller: Caller) -> None:
        """A refused command costs nothing, so one member cannot use up their server's allowance."""
        now, server = self._clock(), caller.server or caller.user
        for who, wait in (
            ("you", self._members.wait(caller.user, now)),
            ("this server", self._servers.wait(server, now)),
        ):
            if wait > 1e-6:
                raise Refusal(
                    f"Too many commands from {who} at once, so this one was not done. Wait {math.ceil(wait)} s."
                )
        self._members.spend(caller.user, now)
        self._servers.spend(server, now)
