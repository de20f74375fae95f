"""How late an interaction arrives, without trusting the host's clock to be right."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime

from discord.utils import DISCORD_EPOCH

ACK_SECONDS = 3


def _created(snowflake: int) -> float:
    return ((snowflake >> 22) + DISCORD_EPOCH) / 1000


def _parsed(date: str) -> float:
    with suppress(ValueError):
        return parsedate_to_datetime(date).timestamp()
    return -math.inf


class DiscordClock:
    """Learns Discord's time from its ids and Date headers. What it says is only a reason to ask Discord.

    It goes by two of the host's clocks, since the wall clock can jump and the steady one stops while the host sleeps.
    """

    def __init__(self, wall: Callable[[], float]) -> None:
        self._clocks = (wall, time.monotonic)
        self._leads: list[float] = []  # of Discord's clock over each of them

    def _set(self, now: float) -> None:
        self._leads = [now - clock() for clock in self._clocks]

    def start(self, date: str) -> None:
        """From a Date header, so that even the first interaction can be judged."""
        if not self._leads:
            self._set(_parsed(date))

    def age(self, interaction: int) -> float:
        """In seconds. An interaction that comes quicker than any before it moves the clock forward."""
        leads = [_created(interaction) - clock() for clock in self._clocks]
        self._leads = list(map(max, self._leads or leads, leads))
        return max(best - lead for best, lead in zip(self._leads, leads, strict=True))

    def correct(self, interaction: int, date: str) -> None:
        """Discord has accepted an answer to an interaction that seemed late, so this clock may be ahead."""
        created, said = _created(interaction), _parsed(date)
        self._set(said if created < said <= created + ACK_SECONDS else created)
