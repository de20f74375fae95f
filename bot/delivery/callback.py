"""Sends an interaction's first response.

discord.py has Discord send the message back, and parses it, which is a fifth of a roll's time. Its retries are also too
slow for the three seconds, and leave out a dropped connection.
"""

import asyncio
from functools import cached_property
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.delivery import codes

_USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__}) Turnwright"
_PAUSES = (0.0, 0.1, 0.3, 0.6, 1.0)  # seconds, before each retry
_TRY_SECONDS = 1.5


class Callbacks:
    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": _USER_AGENT},
            timeout=aiohttp.ClientTimeout(total=_TRY_SECONDS),
        )

    async def respond(
        self, interaction: discord.Interaction, kind: discord.InteractionResponseType, data: dict[str, Any]
    ) -> str:
        """Returns Discord's Date header, if there is one. It raises what discord.py would."""
        url = Route("POST", f"/interactions/{interaction.id}/{interaction.token}/callback").url
        pauses, may_have_arrived = list(_PAUSES), False
        while True:
            try:
                return await self._post(url, {"type": kind.value, "data": data})
            except codes.TROUBLE as error:
                if may_have_arrived and codes.code_of(error) == codes.ANSWERED_ALREADY:
                    return ""
                asked = error.retry_after if isinstance(error, discord.RateLimited) else 0
                if not (pauses and codes.passing(error)) or asked > sum(_PAUSES):
                    raise
                may_have_arrived |= not isinstance(error, discord.RateLimited)
                await asyncio.sleep(max(asked, pauses.pop(0)))

    async def _post(self, url: str, body: dict[str, Any]) -> str:
        async with self._session.post(url, json=body) as response:
            if response.ok:
                return response.headers.get("Date", "")
            if response.content_type != "application/json":
                raise discord.HTTPException(response, await response.text(errors="replace"))
            fault = await response.json()
            if response.status == 429:
                raise discord.RateLimited(fault.get("retry_after", 0))
            raise discord.HTTPException(response, fault)

    async def close(self) -> None:
        await self._session.close()
