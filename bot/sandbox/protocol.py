"""Discord's constants, and the things that the stand-in keeps track of."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from typing import Any

Json = dict[str, Any]

HOST = "127.0.0.1"
API = "/api/v10"
DISCORD_EPOCH_MS = 1_420_070_400_000
ACK_SECONDS = 3.0
TOKEN_SECONDS = 15 * 60
FILE_BYTES = 10 * 1024 * 1024
MAX_PINS = 250
GLOBAL_RATE = 50  # requests a second
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15


class Kind(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL_SUBMIT = 5


class Reply(IntEnum):
    MESSAGE = 4
    DEFER = 5
    DEFER_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


class Option(IntEnum):
    SUBCOMMAND = 1
    GROUP = 2
    STRING = 3
    INTEGER = 4
    BOOLEAN = 5
    USER = 6
    CHANNEL = 7
    ROLE = 8
    MENTIONABLE = 9
    NUMBER = 10
    ATTACHMENT = 11


class Perm(IntFlag):
    MANAGE_GUILD = 1 << 5
    VIEW = 1 << 10
    SEND = 1 << 11
    EMBED = 1 << 14
    ATTACH = 1 << 15
    HISTORY = 1 << 16
    CONNECT = 1 << 20
    SEND_IN_THREADS = 1 << 38
    PIN = 1 << 51


MEMBER_PERMS = Perm.VIEW | Perm.SEND | Perm.EMBED | Perm.ATTACH | Perm.HISTORY | Perm.SEND_IN_THREADS
BOT_PERMS = MEMBER_PERMS | Perm.PIN


class UsageError(Exception):
    """Something that a person could not do in the Discord client."""


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str, **extra: Any) -> None:
        super().__init__(message)
        self.status = status
        self.body: Json = {"code": code, "message": message, **extra}


@dataclass(frozen=True)
class Fault:
    """What befalls the next request that matches."""

    method: str
    path_glob: str
    error: ApiError | None  # with none, the connection is dropped
    accepted: bool  # the request takes effect all the same


@dataclass(frozen=True)
class User:
    id: str
    name: str
    permissions: Perm = MEMBER_PERMS
    bot: bool = False
    roles: tuple[str, ...] = ()

    def payload(self) -> Json:
        return {"id": self.id, "username": self.name, "discriminator": "0", "avatar": None, "bot": self.bot}


@dataclass(frozen=True)
class Guild:
    id: str
    name: str


@dataclass(frozen=True)
class Role:
    id: str
    name: str


@dataclass
class Channel:
    """A text channel; a thread if it has a parent; a DM if it has a recipient."""

    id: str
    name: str
    guild: Guild | None
    bot_permissions: Perm = BOT_PERMS
    parent: Channel | None = None
    recipient: User | None = None
    archived: bool = False
    voice: bool = False  # a voice channel's chat
    private: bool = False  # of a thread
    bot_added: bool = False  # to a private thread
    user_install: bool = False  # the bot is not a member here
    messages: dict[str, Json] = field(default_factory=dict, repr=False)

    @property
    def pins(self) -> list[Json]:
        return [message for message in self.messages.values() if message["pinned"]]


@dataclass(frozen=True)
class Upload:
    filename: str
    data: bytes


@dataclass
class Call:
    """One REST request from the bot, with the answer's status and error code. Status 0 is a dropped connection."""

    method: str
    path: str
    body: Any
    files: list[Upload]
    status: int = 200
    code: int | None = None
    message: Json | None = None  # the one that it sent or edited
    at: float = field(default_factory=time.monotonic)


@dataclass
class Exchange:
    """One interaction and all that the bot sent for it.

    Calls made with the interaction's token are attributed exactly. Other calls carry no
    interaction id, so each goes to every exchange that was still being awaited.
    Messages are live: later edits show in them. `calls` keeps what was sent.
    """

    id: str
    token: str
    kind: Kind
    user: User
    channel: Channel
    created: float
    source: Json | None = None
    payload: Json = field(default_factory=dict, repr=False)
    reply: Reply | None = None
    ack_seconds: float | None = None
    original: Json | None = None
    followups: list[Json] = field(default_factory=list)
    modal: Json | None = None
    choices: list[Json] | None = None
    calls: list[Call] = field(default_factory=list)
    activity: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def message(self) -> Json:
        if self.original is None:
            raise AssertionError(f"the bot sent no message; its calls: {self.calls}")
        return self.original

    @property
    def ephemeral(self) -> bool:
        return bool(self.message["flags"] & EPHEMERAL)

    @property
    def error_codes(self) -> list[int]:
        return [call.code for call in self.calls if call.code is not None]

    def answered(self) -> bool:
        """Acknowledged, and no longer showing 'thinking'."""
        return self.reply is not None and not (self.original and self.original["flags"] & LOADING)


Until = Callable[[Exchange], bool]
