"""Who is behind an interaction."""

import json
from collections import OrderedDict

import discord

from bot.store.models import Caller

_REMEMBERED = 2_000  # interactions


class Callers:
    """`Member.roles` leaves out roles that are not cached, as after a reconnect, so they are read from the gateway."""

    def __init__(self) -> None:
        self._roles: OrderedDict[int, list[str]] = OrderedDict()

    def note(self, gateway_message: str) -> None:
        if (
            '"INTERACTION_CREATE"' in gateway_message
            and (event := json.loads(gateway_message))["t"] == "INTERACTION_CREATE"
        ):
            self._roles[int(event["d"]["id"])] = event["d"].get("member", {}).get("roles", [])
            if len(self._roles) > _REMEMBERED:
                self._roles.popitem(last=False)

    def of(self, interaction: discord.Interaction) -> Caller:
        user, channel, permissions = interaction.user, interaction.channel, interaction.permissions
        return Caller(
            user=user.id,
            name=user.display_name,
            server=interaction.guild_id or 0,
            channel=interaction.channel_id or 0,
            parent=channel.parent_id if isinstance(channel, discord.Thread) else 0,
            manager=permissions.manage_guild or permissions.administrator,
            roles=list(map(int, self._roles.get(interaction.id, ()))),
            dice_only=not (interaction.guild_id and interaction.is_guild_integration()),
        )
