"""Sends a plain message as an interaction's first response.

discord.py's `send_message` has Discord send the message back, and parses it, which is a fifth of a roll's time.
"""

from functools import cached_property

import aiohttp
import discord
from discord.http import Route

from bot.delivery.messages import to_payload
from bot.views.reply import Reply

_USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__}) Turnwright"


class Callbacks:
    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": _USER_AGENT},
        )

    async def respond(self, interaction: discord.Interaction, reply: Reply) -> None:
        """One try. It raises what discord.py would."""
        url = Route("POST", f"/interactions/{interaction.id}/{interaction.token}/callback").url
        body = {"type": discord.InteractionResponseType.channel_message.value, "data": to_payload(reply)}
        async with self._session.post(url, json=body) as response:
            if not response.ok:
                is_json = response.content_type == "application/json"
                raise discord.HTTPException(response, await (response.json() if is_json else response.text()))

    async def close(self) -> None:
        await self._session.close()
