"""The stand-in's users, guilds, channels and messages, and their payloads."""

from __future__ import annotations

import mimetypes
import secrets
import time
from datetime import UTC, datetime
from hashlib import blake2b
from urllib.parse import quote

from bot.sandbox.limits import check_message
from bot.sandbox.protocol import (
    BOT_PERMS,
    COMPONENTS_V2,
    DISCORD_EPOCH_MS,
    FILE_BYTES,
    HOST,
    LOADING,
    MEMBER_PERMS,
    ApiError,
    Channel,
    Exchange,
    Guild,
    Json,
    Perm,
    Role,
    Upload,
    User,
)


def named_id(*names: str) -> str:
    return str(int.from_bytes(blake2b(repr(names).encode(), digest_size=7).digest()) + (1 << 58))


def timestamp() -> str:
    return datetime.now(UTC).isoformat()


class World:
    """Names give the same ids on every run. Every user belongs to every guild."""

    def __init__(self) -> None:
        self.port = 0
        self.token = f"standin.{secrets.token_hex(8)}"
        self.bot = self.add_user("bot", BOT_PERMS, bot=True)
        self.commands: dict[str | None, list[Json]] = {}  # by guild id; None is global
        self.guilds: dict[str, Guild] = {}
        self.channels: dict[str, Channel] = {}
        self.shard_count = 1
        self.user_install = True  # whether the application's owner has ticked it
        self.clock_lead = 0.0  # seconds by which Discord's clock is ahead of the host's
        self._owner = self.add_user("owner")
        self._files: dict[str, bytes] = {}
        self._clock_offset = 0.0
        self._serial = 0

    def add_user(self, name: str, permissions: Perm = MEMBER_PERMS, *, bot: bool = False) -> User:
        return User(named_id("user", name), name, permissions, bot)

    def add_guild(self, name: str) -> Guild:
        guild = Guild(named_id("guild", name), name)
        return self.guilds.setdefault(guild.id, guild)

    def add_role(self, guild: Guild, name: str) -> Role:
        return Role(named_id("role", guild.id, name), name)

    def add_channel(self, guild: Guild, name: str, bot_permissions: Perm = BOT_PERMS) -> Channel:
        return self._keep(Channel(named_id("channel", guild.id, name), name, guild, bot_permissions))

    def add_thread(self, parent: Channel, name: str) -> Channel:
        return self._keep(
            Channel(named_id("thread", parent.id, name), name, parent.guild, parent.bot_permissions, parent)
        )

    def dm(self, user: User) -> Channel:
        return self._keep(Channel(named_id("dm", user.id), user.name, None, recipient=user))

    def shard_of(self, guild: Guild | None) -> int:
        return (int(guild.id) >> 22) % self.shard_count if guild else 0

    def advance(self, seconds: float) -> None:
        """Age interaction tokens. The bot's own clock does not move."""
        self._clock_offset += seconds

    def download(self, attachment: Json) -> bytes:
        return self._files[attachment["id"]]

    def restore(self, file_id: str, data: bytes) -> None:
        """An attachment from an earlier run."""
        self._files[file_id] = data

    def _now(self) -> float:
        return time.monotonic() + self._clock_offset

    def _wall_time(self) -> float:
        return time.time() + self.clock_lead

    def _new_id(self, age: float = 0) -> str:
        self._serial += 1
        return str((int((self._wall_time() - age) * 1000) - DISCORD_EPOCH_MS) << 22 | self._serial % (1 << 22))

    def _keep(self, channel: Channel) -> Channel:
        return self.channels.setdefault(channel.id, channel)

    def _member(self, user: User) -> Json:
        fixed = {"joined_at": "2020-01-01T00:00:00+00:00", "deaf": False, "mute": False, "flags": 0}
        return {**fixed, "user": user.payload(), "roles": list(user.roles), "permissions": str(user.permissions.value)}

    def _channel_payload(self, channel: Channel) -> Json:
        if channel.guild is None:
            assert channel.recipient is not None
            return {"id": channel.id, "type": 1, "recipients": [channel.recipient.payload()]}
        payload: Json = {"id": channel.id, "guild_id": channel.guild.id, "name": channel.name}
        if channel.parent:
            metadata = {"archived": channel.archived, "auto_archive_duration": 1440, "archive_timestamp": timestamp()}
            counts = {"message_count": len(channel.messages), "member_count": 1}
            thread = {"type": 12 if channel.private else 11, "parent_id": channel.parent.id, "owner_id": self._owner.id}
            return payload | thread | counts | {"thread_metadata": metadata}
        allow, deny = channel.bot_permissions.value, BOT_PERMS.value & ~channel.bot_permissions.value
        overwrite = {"id": self.bot.id, "type": 1, "allow": str(allow), "deny": str(deny)}
        kind = {"type": 2, "bitrate": 64_000, "user_limit": 0} if channel.voice else {"type": 0}
        return payload | kind | {"position": 0, "permission_overwrites": [overwrite]}

    def _greeting(self, session_id: str, shard: int) -> list[tuple[str, Json]]:
        guilds = [guild for guild in self.guilds.values() if self.shard_of(guild) == shard]
        channels: dict[Guild | None, list[Channel]] = {}
        for channel in self.channels.values():
            channels.setdefault(channel.guild, []).append(channel)
        ready = {
            "v": 10,
            "user": self.bot.payload(),
            "session_id": session_id,
            "shard": [shard, self.shard_count],
            "resume_gateway_url": f"ws://{HOST}:{self.port}/gateway",
            "application": {"id": self.bot.id, "flags": 0},
            "guilds": [{"id": guild.id, "unavailable": True} for guild in guilds],
        }
        return [
            ("READY", ready),
            *(("GUILD_CREATE", self._guild_payload(guild, channels.get(guild, []))) for guild in guilds),
        ]

    def _guild_payload(self, guild: Guild, channels: list[Channel]) -> Json:
        return {
            "id": guild.id,
            "name": guild.name,
            "unavailable": False,
            "owner_id": self._owner.id,
            "member_count": 1,
            "members": [self._member(self.bot)],
            "roles": [{"id": guild.id, "name": "@everyone", "permissions": str(MEMBER_PERMS.value)}],
            "channels": [self._channel_payload(c) for c in channels if not c.parent],
            "threads": [self._channel_payload(c) for c in channels if c.parent and not c.archived],
        }

    def _store(self, upload: Upload) -> Json:
        file_id = self._new_id()
        self._files[file_id] = upload.data
        url = f"http://{HOST}:{self.port}/cdn/attachments/{file_id}/{quote(upload.filename, safe='')}"
        about = {"size": len(upload.data), "content_type": mimetypes.guess_type(upload.filename)[0]}
        return {"id": file_id, "filename": upload.filename, "url": url, "proxy_url": url, **about}

    def _create(self, channel: Channel, body: Json, files: list[Upload], exchange: Exchange | None = None) -> Json:
        message: Json = {
            "id": self._new_id(),
            "channel_id": channel.id,
            "author": self.bot.payload(),
            "type": 0,
            "timestamp": timestamp(),
            "edited_timestamp": None,
            "flags": body.get("flags") or 0,
            "content": "",
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
            **{key: [] for key in ("embeds", "components", "attachments", "mentions", "mention_roles")},
        }
        if exchange:
            metadata = {"id": exchange.id, "type": exchange.kind, "user": exchange.user.payload()}
            metadata["authorizing_integration_owners"] = exchange.payload["authorizing_integration_owners"]
            message |= {"webhook_id": self.bot.id, "application_id": self.bot.id, "interaction_metadata": metadata}
        channel.messages[message["id"]] = self._merged(message, body, files)
        return channel.messages[message["id"]]

    def _edit(self, message: Json, body: Json, files: list[Upload]) -> Json:
        self._require_active(self.channels[message["channel_id"]])
        flags = message["flags"] & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2  # EPHEMERAL is fixed
        message.update(self._merged({**message, "flags": flags, "edited_timestamp": timestamp()}, body, files))
        return message

    def _merged(self, message: Json, body: Json, files: list[Upload]) -> Json:
        if any(len(file.data) > FILE_BYTES for file in files):
            raise ApiError(413, 40005, "Request entity too large")
        merged = dict(message)
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                merged[key] = body[key] or empty
        # An edit keeps the files that it lists, or all if it has no list. A new file is listed by its index.
        listed = {str(a["id"]): a for a in body.get("attachments", message["attachments"]) or ()}
        merged["attachments"] = [a for a in message["attachments"] if a["id"] in listed]
        for index, file in enumerate(files):
            alt = listed.get(str(index), {}).get("description")
            merged["attachments"].append(self._store(file) | ({"description": alt} if alt else {}))
        check_message(merged)
        return merged

    def _require_active(self, channel: Channel) -> None:
        if channel.archived:
            raise ApiError(400, 50083, "Thread is archived")
