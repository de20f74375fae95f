"""A message, before it is sent."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.markup import clip
from bot.store.formats.buttons import Payload

MESSAGE = 2_000
REFUSED, FAILED = "🚫", "🐞"


@dataclass(frozen=True)
class Button:
    label: str
    payload: Payload
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


@dataclass(frozen=True)
class Menu:
    """With no options, it lists the server's roles."""

    payload: Payload
    placeholder: str
    options: dict[str, str] = field(default_factory=dict)  # value: label
    maximum: int = 1


@dataclass(frozen=True)
class Input:
    id: str
    label: str
    value: str = ""
    example: str = ""
    long: bool = False


@dataclass(frozen=True)
class Form:
    payload: Payload
    title: str
    inputs: list[Input]


class Picture(NamedTuple):
    """A file with alt text."""

    name: str
    data: bytes
    alt: str


@dataclass
class Reply:
    text: str = ""
    private: bool = False
    buttons: list[Button] = field(default_factory=list)
    menus: list[Menu] = field(default_factory=list)
    file: tuple[str, bytes] | Picture | None = None
    ping: list[int] = field(default_factory=list)  # no one else is ever pinged
    apart: bool = False  # a plain message in the channel, with no link to the command's options
    needed: bool = False  # if it cannot be posted apart, it follows up instead
    replaces: bool = False  # the message whose button was pressed
    form: Form | None = None


def note(text: str) -> list[Reply]:
    return [Reply(clip(text, MESSAGE), private=True)]


def refusal(cause: object) -> list[Reply]:
    return note(f"{REFUSED} {cause}")


def failure(cause: str) -> list[Reply]:
    return note(f"{FAILED} {cause}")
