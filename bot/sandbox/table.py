"""The local table: turns typed lines into interactions, and reports what the bot sent. It knows no command."""

import re
from collections.abc import Coroutine, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from bot.errors import Refusal
from bot.sandbox import lines
from bot.sandbox.downloads import Downloads
from bot.sandbox.limits import walk
from bot.sandbox.protocol import (
    EPHEMERAL,
    MEMBER_PERMS,
    Channel,
    Exchange,
    Json,
    Option,
    Perm,
    Role,
    Upload,
    UsageError,
    User,
)
from bot.sandbox.room import Room, channel_at
from bot.sandbox.state import state
from bot.store.errors import StorageError
from bot.store.models import Caller
from bot.views.reply import FAILED, REFUSED

DOT_LINES = {
    ".as": "NAME: be someone else; gm has Manage Server",
    ".click": "LABEL: press a button, or pick from a menu (several with commas)",
    ".submit": "FIELD:TEXT: fill in the form that is open",
    ".dice": "d20=15,3 d8=4: faces for the next command",
    ".channel": "NAME, or NAME/THREAD: move to a channel or thread",
    ".server": "NAME: move to a server",
    ".dm": "talk to the bot directly",
    ".role": "NAME: take or drop a role",
    ".complete": "/attack target:Go: autocomplete for the last option",
    ".state": "the fight and the sheets, as JSON",
}


class Table:
    def __init__(self, room: Room, server: str = "home", downloads: Downloads | None = None) -> None:
        self.room, self.discord, self._downloads = room, room.discord, downloads
        self.server, self.channel_name, self.user_name = server, "table", "gm"
        self.commands = dict(lines.leaves(self.discord.commands[None]))
        self.names: dict[str, str] = {}  # for mentions, by id
        self._roles: dict[tuple[str, str], set[str]] = {}
        self._faces: dict[int, list[int]] = {}
        self._form: Exchange | None = None

    @property
    def user(self) -> User:
        return self.member(self.user_name)

    def member(self, name: str) -> User:
        user = self.discord.add_user(name, MEMBER_PERMS | Perm.MANAGE_GUILD if name == "gm" else MEMBER_PERMS)
        self.names[user.id] = name
        return replace(user, roles=tuple(self._roles.get((self.server, name), ())))

    @property
    def channel(self) -> Channel:
        if not self.channel_name:
            return self.discord.dm(self.user)
        channel = channel_at(self.discord, self.server, *self.channel_name.split("/", 1))
        self.names[channel.id] = channel.name
        return channel

    async def type(self, line: str) -> Json:
        try:
            if line.lstrip().startswith("/"):
                return await self._slash(line.strip())
            word, _, rest = line.lstrip().partition(" ")
            return await self._dot(word, rest if word == ".complete" else rest.strip())
        except (UsageError, Refusal, StorageError) as error:
            self._faces = {}
            return _answer("failed", [{"text": str(error), "private": True, "buttons": []}])

    async def _dot(self, word: str, rest: str) -> Json:
        match word, rest:
            case ".as" | ".channel" | ".server" | ".role" | ".click" | ".complete", "":
                raise UsageError(f"Type {word} {DOT_LINES[word]}.")
            case ".as", name:
                self.user_name = name
            case ".channel", name:
                self.channel_name = name.lstrip("#")
            case ".server", name:
                self.server, self.channel_name = name, self.channel_name or "table"
            case ".dm", _:
                self.channel_name = ""
            case ".role", name:
                self._roles.setdefault((self.server, self.user_name), set()).symmetric_difference_update(
                    [self._role(name).id]
                )
            case ".dice", text:
                self._faces = lines.faces(text)
            case ".click", label:
                return await self._click(label)
            case ".submit", text:
                return await self._submit(text)
            case ".complete", text:
                return {"choices": await self.complete(text)}
            case ".state", _:
                return await self._state()
            case _:
                if word:
                    raise UsageError(
                        f"A line starts with / for a command, such as /help, or is one of {' '.join(DOT_LINES)}."
                    )
        return {}

    def _role(self, name: str) -> Role:
        role = self.discord.add_role(self.discord.add_guild(self.server), name.lstrip("@"))
        self.names[role.id] = role.name
        return role

    async def _state(self) -> Json:
        channel = self.channel
        where = {"server": int(channel.guild.id) if channel.guild else 0, "channel": int(channel.id)}
        caller = Caller(user=0, parent=int(channel.parent.id) if channel.parent else 0, **where)
        async with self.room.bot.app.looking(caller) as context:
            return await state(context)

    # Interactions

    def _options(self, name: str, typed: dict[str, str]) -> Json:
        declared = {option["name"]: option for option in self.commands[name].get("options", ())}
        return {key: self._value(declared[key], text.strip()) for key, text in typed.items() if text.strip()}

    def _value(self, option: Json, text: str) -> object:
        if option["type"] == Option.USER:
            return self.member(text.lstrip("@"))
        if option["type"] == Option.ROLE:
            return self._role(text)
        if option["type"] != Option.ATTACHMENT:
            return lines.scalar(option, text)
        try:
            return Upload((path := Path(text.strip("'\"")).expanduser()).name, path.read_bytes())
        except (OSError, ValueError):
            raise UsageError(f"There is no file at {text} that I can read.") from None

    async def _slash(self, line: str) -> Json:
        name, text = lines.split_command(line, self.commands)
        options = self._options(name, lines.split_options(text, self.commands[name]))
        return await self._report(self.discord.slash(self.user, self.channel, name, options))

    async def complete(self, line: str) -> list[str]:
        name, text = lines.split_command(line.lstrip(), self.commands)
        if not (typed := lines.split_options(text, self.commands[name])):
            raise UsageError("Give the option to complete, as in: .complete /attack target:Go")
        option, started = typed.popitem()
        exchange = await self.discord.autocomplete(
            self.user, self.channel, name, option, started, self._options(name, typed)
        )
        return [str(choice["value"]) for choice in exchange.choices or ()]

    def visible(self) -> list[Json]:
        """This channel's messages that the user can see, newest first."""
        user = self.user.id
        shown = self.channel.messages.values()
        return [
            m for m in reversed(shown) if not m["flags"] & EPHEMERAL or m["interaction_metadata"]["user"]["id"] == user
        ]

    async def _click(self, label: str) -> Json:
        wanted = label.casefold()
        for exact in (True, False):
            for message in self.visible():
                if found := self._component(message, wanted, exact):
                    return await self.press(message, *found)
        raise UsageError(f"No message that {self.user_name} can see has a button {label!r}.")

    async def press(self, message: Json, custom_id: str, values: Sequence[str] = ()) -> Json:
        return await self._report(self.discord.click(self.user, message, custom_id, values))

    def _component(self, message: Json, wanted: str, exact: bool) -> tuple[str, list[str]] | None:
        def fits(label: str, typed: str) -> bool:
            return label.casefold() == typed if exact else label.casefold().startswith(typed)

        for item in walk(message["components"]):
            if item["type"] == 2 and fits(item["label"], wanted):
                return item["custom_id"], []
            if item["type"] == 6 and wanted.startswith("@"):
                return item["custom_id"], [self._role(wanted).id]
            for parts in ([wanted], [part.strip() for part in wanted.split(",")]) if item["type"] == 3 else ():
                picks = [next((o["value"] for o in item["options"] if fits(o["label"], part)), "") for part in parts]
                if all(picks):
                    return item["custom_id"], picks
        return None

    async def _submit(self, text: str) -> Json:
        if not (self._form and self._form.modal and self._form.user.id == self.user.id):
            raise UsageError("No form is open.")
        inputs = [item["custom_id"] for item in walk(self._form.modal["components"]) if item["type"] == 4]
        values = lines.split_options(
            text.replace("\\n", "\n"), {"options": [{"name": name} for name in reversed(inputs)]}
        )
        return await self._report(self.discord.submit(self._form, values))

    async def _report(self, interacting: Coroutine[Any, Any, Exchange]) -> Json:
        room, (faces, self._faces) = self.room, (self._faces, {})
        self.discord.calls.clear()
        room.results.clear()
        with closing(interacting):
            room.dice.load(faces)
            exchange = await interacting
        await room.bot.settled()
        sent = self._sent()
        with suppress(StorageError):
            await room.keep(sent)
        messages = [self._flat(message) for message in sent]
        if exchange.modal:
            self._form = exchange
            messages.append(_form(exchange.modal))
        first = messages[0]["text"] if messages else FAILED
        broken = first.startswith(FAILED) or any(code in (50035, 50006) for code in exchange.error_codes)
        outcome = "failed" if broken else "refused" if first.startswith(REFUSED) else "done"
        return _answer(outcome, messages, room.dice.unscripted, room.dice.unused)

    def _sent(self) -> list[Json]:
        """Each message that was sent or edited, and is still there."""
        sent = {call.message["id"]: call.message for call in self.discord.calls if call.message}
        return [
            message for key, message in sent.items() if key in self.discord.channels[message["channel_id"]].messages
        ]

    def _flat(self, message: Json) -> Json:
        items = list(walk(message["components"]))
        flat = {
            "text": re.sub(r"<(@|#)&?(\d+)>", lambda m: m[1] + self.names.get(m[2], "someone"), message["content"]),
            "private": bool(message["flags"] & EPHEMERAL),
            "buttons": [item["label"] for item in items if item["type"] == 2],
        }
        more = {
            "menus": {
                item["placeholder"]: [o["label"] for o in item.get("options", ())]
                for item in items
                if "placeholder" in item
            },
            "files": {file["filename"]: file["id"] for file in message["attachments"]},
            "attachments": self._downloads
            and [self._downloads.save(file, self.discord.download(file)) for file in message["attachments"]],
            "pinned": message["pinned"],
            "channel": ""
            if message["channel_id"] == self.channel.id
            else self.names.get(message["channel_id"], "another"),
        }
        return flat | {key: value for key, value in more.items() if value}


def _form(modal: Json) -> Json:
    inputs = [item for item in walk(modal["components"]) if item["type"] == 4]
    fields = [f"{item['custom_id']}: {item.get('value') or item.get('placeholder', '')}" for item in inputs]
    text = "\n".join(
        [f"**{modal['title']}**", *fields, f"-# A form. Fill it in with `.submit {inputs[-1]['custom_id']}:…`"]
    )
    return {"text": text, "private": True, "buttons": []}


def _answer(outcome: str, messages: list[Json], unscripted: Sequence[int] = (), unused: Sequence[int] = ()) -> Json:
    return {"outcome": outcome, "messages": messages, "unscripted": list(unscripted), "unused": list(unused)}
