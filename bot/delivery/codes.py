"""Discord's error codes, and what they mean to a table."""

import aiohttp
import discord

GONE = (10003, 10004)  # the channel, or its server
UNKNOWN_MESSAGE = 10008
TOKEN_DEAD = (10015, 10062, 50027, 40094)  # late, expired, or out of follow-ups
ANSWERED_ALREADY = 40060
FORBIDDEN = (50001, 50013)
ARCHIVED = (50083, 160005)
PINS_FULL = 30003
THROTTLED = (30046, 20028)
TOO_LARGE = (40005, 50045)
EXPLICIT = 20009  # by the server's filter of pictures
BLOCKED = (200000, 240000)

DROPPED = (aiohttp.ClientError, OSError, TimeoutError)
TROUBLE = (discord.HTTPException, discord.RateLimited, *DROPPED)
"""All that a request to Discord can raise, bugs aside."""


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def passing(error: BaseException) -> bool:
    """Whether the same request may work later."""
    return not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
