"""Answers one interaction, within Discord's three seconds and whatever goes wrong on the way."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from discord import InteractionResponseType as Response

from bot.app.results import digest
from bot.delivery import codes
from bot.delivery.callback import Callbacks
from bot.delivery.clock import DiscordClock
from bot.delivery.messages import EPHEMERAL, modal_of, to_edit, to_payload, to_send
from bot.delivery.places import Place
from bot.views.reply import Reply

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.8
LATE_SECONDS = 1.5  # an interaction that seems this old on arrival may have expired
_PAUSES = (0.0, 0.5, 2.0)  # seconds, after each dropped connection


class Answer:
    """A slow command is deferred in private, since it may yet be refused; a public result then follows up."""

    def __init__(self, interaction: discord.Interaction, callbacks: Callbacks, clock: DiscordClock) -> None:
        self.interaction, self._callbacks, self._clock = interaction, callbacks, clock
        age = clock.age(interaction.id)
        self._doubtful = age > LATE_SECONDS  # until Discord accepts a response
        wait = DEFER_SECONDS if self._doubtful else DEFER_SECONDS - age
        self._timer = asyncio.get_running_loop().call_later(wait, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        self._placeholder: int | None = None  # the flags of "thinking", while that is showing
        self._answered = False
        self._unconfirmed: tuple[Response, dict[str, Any]] | None = None  # a first response that may have arrived

    def _start_deferring(self) -> asyncio.Task[None]:
        self._deferring = self._deferring or asyncio.create_task(self._defer())
        return self._deferring

    async def _defer(self) -> None:
        with suppress(*codes.TROUBLE):
            await self._respond(Response.deferred_channel_message, {"flags": EPHEMERAL})

    def cancel(self) -> None:
        self._timer.cancel()

    async def expired(self) -> bool:
        """Whether its user has seen it fail. Only Discord can say, so one that seems late is deferred at once."""
        if self._doubtful:
            await self._start_deferring()
        return self._doubtful

    async def progress(self, text: str) -> None:
        await self._start_deferring()
        if self._placeholder is not None:
            with suppress(*codes.TROUBLE):
                await self.interaction.edit_original_response(content=text)

    async def send(self, replies: list[Reply]) -> bool:
        """False if something public could not reach Discord, and should be tried again."""
        self.cancel()
        if self._deferring:
            await self._deferring
        delivered = True
        for reply in replies:
            delivered &= await self._deliver(reply)
        if self._placeholder is not None:
            with suppress(*codes.TROUBLE):
                await self.interaction.delete_original_response()
        return delivered

    async def tell(self, text: str) -> None:
        """An afterthought for the caller alone."""
        with suppress(*codes.TROUBLE):
            await self._send(Reply(text, private=True))

    async def _deliver(self, reply: Reply) -> bool:
        try:
            await self._send(reply)
        except codes.TROUBLE as error:
            return await self._recover(reply, error)
        return True

    async def _send(self, reply: Reply) -> None:
        interaction = self.interaction
        if self._answered and reply.form:  # a form can only be a first response
            reply = Reply("The bot was too slow to open the form. Give the command again.", private=True)
        if self._answered and reply.replaces and not reply.private and (pressed := interaction.message):
            await _persist(lambda: pressed.edit(**to_edit(reply)))
        elif self._placeholder is not None:
            await self._fill_placeholder(reply)
        elif reply.apart and Place.of(interaction).can_post:
            await self._post(reply)
        elif reply.apart and not reply.needed:
            await self._tell_cannot_post()
        elif self._answered:
            await _persist(lambda: interaction.followup.send(ephemeral=reply.private, **to_send(reply)))
        elif reply.form:
            await self._respond(Response.modal, modal_of(reply.form).to_dict())
        elif reply.file:  # an upload can take longer than the three seconds
            kind = Response.deferred_message_update if reply.replaces else Response.deferred_channel_message
            await self._respond(kind, {"flags": EPHEMERAL if reply.private and not reply.replaces else 0})
            await self._edit_original(reply)
        elif reply.replaces:
            edit = {"components": [], "attachments": [], **to_payload(replace(reply, ping=[]))}
            del edit["flags"]
            await self._respond(Response.message_update, edit)
        else:
            await self._respond(Response.channel_message, to_payload(reply))

    async def _respond(self, kind: Response, data: dict[str, Any]) -> None:
        try:
            date = await self._callbacks.respond(self.interaction, kind, data)
        except codes.TROUBLE as error:
            if codes.passing(error):
                self._unconfirmed = kind, data
            raise
        if self._doubtful:
            self._clock.correct(self.interaction.id, date)
        self._note_accepted(kind, data)

    def _note_accepted(self, kind: Response, data: dict[str, Any]) -> None:
        self._answered, self._doubtful, self._unconfirmed = True, False, None
        self._placeholder = data["flags"] if kind is Response.deferred_channel_message else None

    async def _edit_original(self, reply: Reply) -> None:
        await _persist(lambda: self.interaction.edit_original_response(**to_edit(reply)))
        self._placeholder = None

    async def _fill_placeholder(self, reply: Reply) -> None:
        """No edit changes who can see a message, so a reply for others follows up."""
        if reply.private == bool(self._placeholder):
            return await self._edit_original(reply)
        await self._edit_original(Reply("Done."))
        await self._send(reply)
        with suppress(*codes.TROUBLE):
            await self.interaction.delete_original_response()
        return None

    async def _post(self, reply: Reply) -> None:
        channel = self.interaction.client.get_partial_messageable(self.interaction.channel_id or 0)
        await _persist(lambda: channel.send(nonce=digest(self.interaction.id, reply.text), **to_send(reply)))

    async def _tell_cannot_post(self) -> None:
        await self.tell(f"⚠️ That is done, but the table was not told. {Place.of(self.interaction).advice}")

    async def _recover(self, reply: Reply, error: BaseException) -> bool:
        code = codes.code_of(error)
        if code == codes.ANSWERED_ALREADY and self._unconfirmed:
            self._note_accepted(*self._unconfirmed)
            return await self._deliver(reply)
        if code in codes.FORBIDDEN and reply.apart and reply.needed:
            return await self._deliver(replace(reply, apart=False))
        log.warning(
            "Interaction %s could not be answered: %s (code %s)", self.interaction.id, type(error).__name__, code
        )
        if code == codes.ANSWERED_ALREADY:
            log.warning("Interaction %s was answered already. Is a second bot running?", self.interaction.id)
        elif code in codes.FORBIDDEN:
            await self._tell_cannot_post()
        elif code in codes.BLOCKED:
            await self.tell("⚠️ That is done, but this server's AutoMod blocked the message. `/init log` shows it.")
        elif code in codes.TOO_LARGE and reply.file:
            text = f"{reply.text}\n⚠️ The file is too large for Discord."
            return await self._deliver(replace(reply, file=None, text=text))
        elif code in codes.TOKEN_DEAD or codes.passing(error):
            return await self._post_instead(reply)
        elif code not in (*codes.GONE, *codes.ARCHIVED):
            await self.tell("⚠️ That is done, but Discord would not take the message. `/init log` shows it.")
        return True

    async def _post_instead(self, reply: Reply) -> bool:
        """Private text is never moved to the channel, nor is the answer to what had expired when it came."""
        if reply.private or reply.form or self._doubtful or not self.interaction.guild_id:
            return True
        try:
            await self._post(reply)
        except codes.TROUBLE as error:
            return not codes.passing(error)
        return True


async def _persist(request: Callable[[], Awaitable[object]]) -> None:
    """discord.py tries again after a 429 or a 502, but not after a dropped connection."""
    for pause in _PAUSES:
        with suppress(*codes.DROPPED):
            await request()
            return
        await asyncio.sleep(pause)
    await request()
