"""Answers one interaction, within Discord's three seconds and whatever goes wrong on the way."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery import codes
from bot.delivery.callback import Callbacks
from bot.delivery.messages import modal_of, to_edit, to_send
from bot.views.reply import Reply

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.8


class Answer:
    """A slow command is deferred in private, since it may yet be refused; a public result then follows up."""

    def __init__(self, interaction: discord.Interaction, callbacks: Callbacks) -> None:
        self.interaction, self._callbacks = interaction, callbacks
        self._timer = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        self._placeholder = False  # "thinking" is showing
        self._answered = False

    def _start_deferring(self) -> None:
        self._deferring = self._deferring or asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        with suppress(*codes.TROUBLE):
            await self.interaction.response.defer(ephemeral=True, thinking=True)
            self._placeholder = self._answered = True

    def cancel(self) -> None:
        self._timer.cancel()

    async def progress(self, text: str) -> None:
        self._start_deferring()
        assert self._deferring
        await self._deferring
        if self._placeholder:
            with suppress(*codes.TROUBLE):
                await self.interaction.edit_original_response(content=text)

    async def send(self, replies: list[Reply]) -> bool:
        """False if something public could not reach Discord, and should be tried again."""
        self.cancel()
        if self._deferring:
            await self._deferring
        delivered = True
        for reply in replies:
            try:
                await self._send(reply)
            except codes.TROUBLE as error:
                if codes.code_of(error) == codes.ANSWERED_ALREADY:
                    log.warning("Interaction %s was answered already. Is a second bot running?", self.interaction.id)
                delivered &= await self._recover(reply, error)
        if self._placeholder:
            with suppress(*codes.TROUBLE):
                await self.interaction.delete_original_response()
        return delivered

    async def tell(self, text: str) -> None:
        """An afterthought for the caller alone."""
        with suppress(*codes.TROUBLE):
            await self._send(Reply(text, private=True))

    async def _send(self, reply: Reply) -> None:
        interaction = self.interaction
        if self._placeholder and reply.form:  # a form can only be a first response
            reply = Reply("The bot was too slow to open the form. Give the command again.", private=True)
        if self._answered and reply.replaces and not reply.private and interaction.message:
            await interaction.message.edit(**to_edit(reply))
        elif self._placeholder:
            await interaction.edit_original_response(**to_edit(reply if reply.private else Reply("Done.")))
            self._placeholder = False
            if reply.private:
                return
            await self._send(reply)
            with suppress(*codes.TROUBLE):
                await interaction.delete_original_response()
        elif reply.apart and codes.can_post(interaction.app_permissions, self._in_thread):
            await self._post(reply)
        elif reply.apart and not reply.needed:
            await self._tell_cannot_post()
        elif self._answered:
            await interaction.followup.send(ephemeral=reply.private, **to_send(reply))
        elif reply.form:
            await interaction.response.send_modal(modal_of(reply.form))
        elif reply.replaces:
            await interaction.response.edit_message(**to_edit(reply))
        elif reply.file or not await self._respond_directly(reply):
            await interaction.response.send_message(ephemeral=reply.private, **to_send(reply))
        self._answered = True

    async def _respond_directly(self, reply: Reply) -> bool:
        """False after a passing fault, which discord.py knows how to wait out."""
        try:
            await self._callbacks.respond(self.interaction, reply)
        except codes.TROUBLE as error:
            if not codes.passing(error):
                raise
            return False
        return True

    @property
    def _in_thread(self) -> bool:
        return isinstance(self.interaction.channel, discord.Thread)

    async def _post(self, reply: Reply) -> None:
        channel = self.interaction.client.get_partial_messageable(self.interaction.channel_id or 0)
        await channel.send(**to_send(reply))

    async def _tell_cannot_post(self) -> None:
        await self.tell(
            f"⚠️ That is done, but the table was not told: I need {codes.needed_to_post(self._in_thread)} here."
        )

    async def _recover(self, reply: Reply, error: BaseException) -> bool:
        code = codes.code_of(error)
        log.warning(
            "Interaction %s could not be answered: %s (code %s)", self.interaction.id, type(error).__name__, code
        )
        if code in codes.FORBIDDEN:
            await self._tell_cannot_post()
        elif code in codes.BLOCKED:
            await self.tell("⚠️ That is done, but this server's AutoMod blocked the message. `/init log` shows it.")
        elif code in codes.TOO_LARGE and reply.file:
            await self.send([replace(reply, file=None, text=f"{reply.text}\n⚠️ The file is too large for Discord.")])
        elif code in (*codes.TOKEN_DEAD, codes.ANSWERED_ALREADY) or codes.passing(error):
            return await self._post_instead(reply, code)
        elif code not in (*codes.GONE, *codes.ARCHIVED):
            await self.tell("⚠️ That is done, but Discord would not take the message. `/init log` shows it.")
        return True

    async def _post_instead(self, reply: Reply, code: int) -> bool:
        """Private text is never moved to the channel."""
        if reply.private or reply.form or not self.interaction.guild_id or code == codes.ANSWERED_ALREADY:
            return True
        try:
            await self._post(reply)
        except codes.TROUBLE as error:
            return not codes.passing(error)
        return True
