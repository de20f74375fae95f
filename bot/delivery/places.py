"""What the bot needs in order to post where an interaction was made."""

from typing import NamedTuple, Self

import discord
from discord import ChannelType

_THREADS = (ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread)


class Place(NamedTuple):
    permissions: discord.Permissions
    kind: ChannelType | None

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        return cls(interaction.app_permissions, interaction.channel.type if interaction.channel else None)

    @property
    def is_voice(self) -> bool:
        return self.kind in (ChannelType.voice, ChannelType.stage_voice)

    @property
    def can_post(self) -> bool:
        """As far as is known beforehand: an interaction does not say whether the bot is in a private thread."""
        allowed = self.permissions
        return allowed.view_channel and (
            allowed.send_messages_in_threads if self.kind in _THREADS else allowed.send_messages
        )

    @property
    def advice(self) -> str:
        if self.is_voice:
            return "I need **View Channel**, **Connect** and **Send Messages** in this voice channel."
        if self.kind not in _THREADS:
            return "I need **View Channel** and **Send Messages** here."
        allow = "I need **View Channel** and **Send Messages in Threads** in this thread's channel."
        if self.kind is not ChannelType.private_thread:
            return allow
        add = "This is a private thread: @mention me in it, which adds me."
        return add if self.can_post else f"{allow} {add}"
