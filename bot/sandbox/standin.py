"""Discord on loopback, and what a user can do in it.

Not modelled: each route's rate limit (`fail_next` injects a 429), command permissions, context menus, MESSAGE_* events,
the pin notice, locked threads, and the expiry of attachment URLs.
"""

from __future__ import annotations

import asyncio
import contextlib
import copy
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any, Self

from aiohttp import web

from bot.sandbox.limits import walk
from bot.sandbox.protocol import (
    ACK_SECONDS,
    EPHEMERAL,
    FILE_BYTES,
    HOST,
    Channel,
    Exchange,
    Guild,
    Json,
    Kind,
    Option,
    Role,
    Until,
    Upload,
    UsageError,
    User,
)
from bot.sandbox.rest import RestApi

_REMEMBERED = 5_000  # interactions


class StandIn(RestApi):
    """Actions return once the bot has answered, or `until` holds. They never raise because the bot stayed silent."""

    def __init__(self, *, timeout: float = 30.0) -> None:
        super().__init__()
        self.timeout = timeout
        self.gateway_stall = 0.0  # how old interactions are by the time that the bot gets them
        self._runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.gateway.disconnect()
        await self._runner.cleanup()

    # Acting as a user

    async def slash(
        self, user: User, channel: Channel, command: str, options: Json | None = None, *, until: Until | None = None
    ) -> Exchange:
        data = self._command_data(channel, command, options or {}, focused=None)
        return await self._interact(Kind.COMMAND, user, channel, data, None, until)

    async def autocomplete(
        self, user: User, channel: Channel, command: str, option: str, typed: str, filled: Json | None = None
    ) -> Exchange:
        data = self._command_data(channel, command, {**(filled or {}), option: typed}, focused=option)
        return await self._interact(Kind.AUTOCOMPLETE, user, channel, data, None, None)

    async def click(
        self, user: User, message: Json, target: str, values: Sequence[str] = (), *, until: Until | None = None
    ) -> Exchange:
        """Press a button, or pick `values` in a string select, found by custom_id or label."""
        channel = self.channels[message["channel_id"]]
        private = message["flags"] & EPHEMERAL and message["interaction_metadata"]["user"]["id"] != user.id
        if private or message["id"] not in channel.messages:
            raise UsageError(f"{user.name} cannot see that message")
        item = next((c for c in walk(message["components"]) if target in (c.get("custom_id"), c.get("label"))), None)
        if item is None or item.get("disabled") or "custom_id" not in item:
            raise UsageError(f"no usable component {target!r}")
        data: Json = {"custom_id": item["custom_id"], "component_type": item["type"]}
        if item["type"] == 6:  # a role select
            data["values"] = list(values)
        elif item["type"] != 2:
            offered = {option["value"] for option in item.get("options", ())}
            if not set(values) <= offered or not item.get("min_values", 1) <= len(values) <= item.get("max_values", 1):
                raise UsageError(f"cannot pick {values!r} from {sorted(offered)}")
            data["values"] = list(values)
        return await self._interact(Kind.COMPONENT, user, channel, data, message, until)

    async def submit(self, shown: Exchange, values: Mapping[str, str], *, until: Until | None = None) -> Exchange:
        """Fill in the text inputs (by custom_id) of the modal that `shown` opened."""
        if shown.modal is None:
            raise UsageError("that interaction opened no modal")
        if unknown := values.keys() - {c.get("custom_id") for c in walk(shown.modal["components"])}:
            raise UsageError(f"no such inputs: {sorted(unknown)}")

        def fill(item: Json) -> Json:
            match item["type"]:
                case 1:
                    return {"type": 1, "components": [fill(child) for child in item["components"]]}
                case 18:
                    return {"type": 18, "component": fill(item["component"])}
                case 10:
                    return {"type": 10}
                case 4:
                    text = values.get(item["custom_id"], item.get("value") or "")
                    fits = (item.get("min_length") or 1) <= len(text) <= (item.get("max_length") or 4000)
                    if not fits and (text or item.get("required", True)):
                        raise UsageError(f"{text!r} does not fit input {item['custom_id']}")
                    return {"type": 4, "custom_id": item["custom_id"], "value": text}
            raise NotImplementedError(f"modal component type {item['type']}")

        data = {"custom_id": shown.modal["custom_id"], "components": [fill(c) for c in shown.modal["components"]]}
        return await self._interact(Kind.MODAL_SUBMIT, shown.user, shown.channel, data, shown.source, until)

    async def remove_bot(self, guild: Guild) -> None:
        del self.guilds[guild.id]
        await self.gateway.dispatch("GUILD_DELETE", {"id": guild.id}, self.shard_of(guild))

    async def redeliver(self, exchange: Exchange, *, until: Until | None = None) -> Exchange:
        """Send the same INTERACTION_CREATE again, to test that handling is idempotent."""
        return await self._deliver(exchange, until)

    # Building interactions

    def _command_data(self, channel: Channel, command: str, values: Json, focused: str | None) -> Json:
        name, *path = command.lstrip("/").split()
        local = self.commands.get(channel.guild.id, []) if channel.guild else []
        root = next((c for c in local + self.commands.get(None, []) if c["name"] == name), None)
        here = (
            root
            and (0 if channel.guild else 1) in root["contexts"]
            and channel.user_install in root["integration_types"]
        )
        if root is None or not here:
            raise UsageError(f"/{name} is not synced or not available here")
        data: Json = {key: root[key] for key in ("id", "name", "type", "guild_id") if key in root}
        node, options = root, data.setdefault("options", [])
        for part in path:
            child = next((o for o in node.get("options", ()) if o["name"] == part and o["type"] <= Option.GROUP), None)
            if child is None:
                raise UsageError(f"{command}: no subcommand {part!r}")
            options.append({"name": part, "type": child["type"], "options": []})
            node, options = child, options[-1]["options"]
        declared = {o["name"]: o for o in node.get("options", ())}
        if any(o["type"] <= Option.GROUP for o in declared.values()):
            raise UsageError(f"{command} needs one of the subcommands {sorted(declared)}")
        if unknown := values.keys() - declared.keys():
            raise UsageError(f"{command}: unknown options {sorted(unknown)}")
        if focused is None and (missing := [n for n, o in declared.items() if o.get("required") and n not in values]):
            raise UsageError(f"{command}: missing options {missing}")
        if focused is not None and not declared[focused].get("autocomplete"):
            raise UsageError(f"{command}: {focused} has no autocomplete")
        resolved: Json = {}
        for key, value in values.items():
            option = {"name": key, "type": declared[key]["type"]}
            if key == focused:
                options.append({**option, "value": value, "focused": True})
            else:
                options.append({**option, "value": self._option_value(declared[key], value, channel, resolved)})
        return {**data, "resolved": resolved} if resolved else data

    def _option_value(self, spec: Json, value: Any, channel: Channel, resolved: Json) -> Any:
        match spec["type"], value:
            case Option.USER | Option.MENTIONABLE, User():
                resolved.setdefault("users", {})[value.id] = value.payload()
                if channel.guild:
                    member = {k: v for k, v in self._member(value).items() if k not in ("user", "deaf", "mute")}
                    resolved.setdefault("members", {})[value.id] = member
                return value.id
            case Option.CHANNEL, Channel():
                resolved.setdefault("channels", {})[value.id] = self._channel_payload(value)
                return value.id
            case Option.ROLE, Role():
                resolved.setdefault("roles", {})[value.id] = {"id": value.id, "name": value.name, "permissions": "0"}
                return value.id
            case Option.ATTACHMENT, Upload():
                attachment = self._store(value)
                resolved.setdefault("attachments", {})[attachment["id"]] = attachment
                return attachment["id"]
            case Option.BOOLEAN, bool():
                return value
            case Option.STRING, str():
                fits = spec.get("min_length", 1) <= len(value) <= spec.get("max_length", 6000)
            case (Option.INTEGER, int()) | (Option.NUMBER, int() | float()) if not isinstance(value, bool):
                fits = spec.get("min_value", 1 - 2**53) <= value <= spec.get("max_value", 2**53 - 1)
            case _:
                fits = False
        if not fits or (spec.get("choices") and value not in [choice["value"] for choice in spec["choices"]]):
            raise UsageError(f"{value!r} is not valid for {Option(spec['type']).name} option {spec['name']}")
        return value

    async def _interact(
        self, kind: Kind, user: User, channel: Channel, data: Json, source: Json | None, until: Until | None
    ) -> Exchange:
        if channel.archived:
            raise UsageError("the thread is archived")
        age = self.gateway_stall
        exchange = Exchange(self._new_id(age), secrets.token_hex(16), kind, user, channel, self._now() - age, source)
        payload = exchange.payload = {
            "id": exchange.id,
            "application_id": self.bot.id,
            "type": kind,
            "token": exchange.token,
            "version": 1,
            "data": data,
            "channel_id": channel.id,
            "channel": self._channel_payload(channel),
            "locale": "en-US",
            "entitlements": [],
            "app_permissions": str(channel.bot_permissions.value),
            "attachment_size_limit": FILE_BYTES,
            "context": 0 if channel.guild else 1,
            "authorizing_integration_owners": {"1": user.id}
            if channel.user_install
            else {"0": channel.guild.id if channel.guild else "0"},
        }
        if channel.guild:
            guild = {"id": channel.guild.id, "locale": "en-US", "features": []}
            payload |= {"guild_id": channel.guild.id, "guild": guild, "member": self._member(user)}
        else:
            payload["user"] = user.payload()
        if source:
            payload["message"] = copy.deepcopy(source)
        self._exchanges[exchange.token] = exchange
        if len(self._exchanges) > _REMEMBERED:
            del self._exchanges[next(iter(self._exchanges))]
        return await self._deliver(exchange, until)

    async def _deliver(self, exchange: Exchange, until: Until | None) -> Exchange:
        async def activity(seconds: float) -> bool:
            exchange.activity.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    return await exchange.activity.wait()
            return False

        started = time.monotonic()
        self._awaited[exchange.token] = exchange
        try:
            await self.gateway.dispatch("INTERACTION_CREATE", exchange.payload, self.shard_of(exchange.channel.guild))
            while not (until or Exchange.answered)(exchange):
                limit = self.timeout if until or exchange.reply else ACK_SECONDS
                if not await activity(started + limit - time.monotonic()):
                    if until:
                        raise TimeoutError(f"condition not met; the bot's calls: {exchange.calls}")
                    break
        finally:
            self._awaited.pop(exchange.token, None)
        return exchange
