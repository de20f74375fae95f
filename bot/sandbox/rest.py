"""The part of Discord's REST API that the bot uses."""

from __future__ import annotations

import asyncio
import fnmatch
import json
from collections import deque
from collections.abc import Awaitable, Callable
from email.utils import formatdate
from typing import Any

from aiohttp import web

from bot.sandbox.gateway import Gateway
from bot.sandbox.limits import check_choices, check_command, check_components, require, size
from bot.sandbox.protocol import (
    ACK_SECONDS,
    API,
    EPHEMERAL,
    GLOBAL_RATE,
    HOST,
    LOADING,
    MAX_PINS,
    TOKEN_SECONDS,
    ApiError,
    Call,
    Channel,
    Exchange,
    Fault,
    Json,
    Kind,
    Perm,
    Reply,
    Upload,
)
from bot.sandbox.world import World


class RestApi(World):
    """A mistake by the bot gets Discord's error code, and is recorded in `calls`. Unknown routes answer 501."""

    def __init__(self) -> None:
        super().__init__()
        self.calls: deque[Call] = deque(maxlen=5_000)
        self.gateway = Gateway(self.token, self._greeting)
        self.global_limit = False  # the local table plays faster than Discord would allow
        self.upload_seconds = 0.0
        self._exchanges: dict[str, Exchange] = {}
        self._awaited: dict[str, Exchange] = {}
        self._faults: list[Fault] = []
        self._recent: deque[float] = deque(maxlen=GLOBAL_RATE)  # when the bot's token was last used
        self._nonces: dict[str, Json] = {}

    def fail_next(
        self, method: str, path_glob: str, status: int, code: int, *, accepted: bool = False, **extra: Any
    ) -> None:
        """Fail one matching request, which takes effect all the same if `accepted`. A 429 needs retry_after=."""
        self._faults.append(Fault(method, path_glob, ApiError(status, code, "injected", **extra), accepted))

    def drop_next(self, method: str, path_glob: str, *, accepted: bool = False) -> None:
        """Close the connection of one matching request, with no answer."""
        self._faults.append(Fault(method, path_glob, None, accepted))

    def _application(self) -> web.Application:
        hook, messages = "/webhooks/{app}/{token}", "/channels/{channel}/messages"
        routes: list[tuple[str, str, Callable[[web.Request, Call], Any]]] = [
            ("GET", "/users/@me", lambda *_: self.bot.payload()),
            ("GET", "/oauth2/applications/@me", self._app_info),
            ("GET", "/gateway/bot", self._gateway_info),
            ("GET PUT", "/applications/{app}/commands", self._sync),
            ("GET PUT", "/applications/{app}/guilds/{guild}/commands", self._sync),
            ("POST", "/interactions/{id}/{token}/callback", self._callback),
            ("POST", hook, self._followup),
            ("GET PATCH DELETE", hook + "/messages/{message}", self._webhook_message),
            ("GET", "/channels/{channel}", lambda request, _: self._channel_payload(self._channel(request))),
            ("POST", messages, self._send),
            ("GET", messages + "/pins", self._list_pins),
            ("PUT DELETE", messages + "/pins/{message}", self._pin),
            ("GET PATCH DELETE", messages + "/{message}", self._channel_message),
            ("*", "/{rest:.*}", self._unimplemented),
        ]
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/cdn/attachments/{id}/{name}", self._cdn)
        for methods, path, handler in routes:
            for method in methods.split():
                app.router.add_route(method, API + path, self._endpoint(handler))
        return app

    def _endpoint(
        self, handler: Callable[[web.Request, Call], Any]
    ) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def endpoint(request: web.Request) -> web.Response:
            call = Call(request.method, request.path.removeprefix(API), *await _read_body(request))
            token = request.match_info.get("token")
            if call.files:
                await asyncio.sleep(self.upload_seconds)
            fault, result = self._take_fault(call), None
            try:
                if token is None:
                    self._admit(request, call)
                if not fault or fault.accepted:
                    result = handler(request, call)
                if fault and fault.error:
                    raise fault.error
                call.status = 0 if fault else 204 if result is None else 200
            except ApiError as error:
                result, call.status, call.code = error.body, error.status, error.body["code"]
            if isinstance(result, dict) and "components" in result:
                call.message = result
            self.calls.append(call)
            for exchange in [self._exchanges[token]] if token in self._exchanges else self._awaited.values():
                exchange.calls.append(call)
                exchange.activity.set()
            if not call.status and request.transport:
                request.transport.abort()
            headers = {"Date": formatdate(self._wall_time(), usegmt=True)} if self.clock_lead else {}
            if result is None or not call.status:
                return web.Response(status=204, headers=headers)
            # discord.py parses JSON only when the content type has no charset, and takes a 429
            # without Via for a Cloudflare ban.
            headers |= {"Content-Type": "application/json", "Via": "1.1 standin"}
            return web.Response(status=call.status, body=json.dumps(result).encode(), headers=headers)

        return endpoint

    def _take_fault(self, call: Call) -> Fault | None:
        for fault in self._faults:
            if fault.method == call.method and fnmatch.fnmatchcase(call.path, fault.path_glob):
                self._faults.remove(fault)
                return fault
        return None

    def _admit(self, request: web.Request, call: Call) -> None:
        if request.headers.get("Authorization") != f"Bot {self.token}":
            raise ApiError(401, 0, "401: Unauthorized")
        if self.global_limit and len(self._recent) == GLOBAL_RATE and (wait := self._recent[0] + 1 - call.at) > 0:
            raise ApiError(429, 0, "You are being rate limited.", **{"retry_after": wait, "global": True})
        self._recent.append(call.at)

    async def _cdn(self, request: web.Request) -> web.Response:
        data = self._files.get(request.match_info["id"])
        return web.Response(status=404) if data is None else web.Response(body=data)

    def _unimplemented(self, request: web.Request, call: Call) -> None:
        raise ApiError(501, 0, f"the stand-in has no route {call.method} {call.path}")

    def _app_info(self, request: web.Request, call: Call) -> Json:
        fixed = {"description": "", "icon": None, "bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        installs: Json = {"integration_types_config": {"0": {}, "1": {}} if self.user_install else {"0": {}}}
        return {**fixed, **installs, "id": self.bot.id, "name": self.bot.name, "owner": self._owner.payload()}

    def _gateway_info(self, request: web.Request, call: Call) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"ws://{HOST}:{self.port}/gateway", "shards": self.shard_count, "session_start_limit": limit}

    def _sync(self, request: web.Request, call: Call) -> list[Json]:
        guild_id = request.match_info.get("guild")
        if call.method == "PUT":
            slash = [command for command in call.body if command.get("type", 1) == 1]
            size(slash, 100, "commands")
            for command in slash:
                require(check_command(command) <= 8000, f"/{command['name']} exceeds 8000 characters")
                for_users = 1 in (command.get("integration_types") or ()) or 2 in (command.get("contexts") or ())
                require(self.user_install or not for_users, "the application does not support a user install")
            ids = {command["name"]: command["id"] for command in self.commands.get(guild_id, ())}
            common = {"application_id": self.bot.id, "version": self._new_id(), "description": "", "type": 1}
            common |= {"guild_id": guild_id} if guild_id else {}
            self.commands[guild_id] = [{**common, **c, "id": ids.get(c["name"]) or self._new_id()} for c in call.body]
        return self.commands.get(guild_id, [])

    def _callback(self, request: web.Request, call: Call) -> Json | None:
        exchange = self._exchanges.get(request.match_info["token"])
        if exchange is not None and exchange.reply is not None:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if exchange is None or self._now() - exchange.created > ACK_SECONDS:
            raise ApiError(404, 10062, "Unknown interaction")
        reply, data = call.body["type"], call.body.get("data") or {}
        require((reply == Reply.CHOICES) == (exchange.kind is Kind.AUTOCOMPLETE), "callback type")
        match reply:
            case Reply.MESSAGE:
                exchange.original = self._create(exchange.channel, data, call.files, exchange)
            case Reply.DEFER:
                flags = (data.get("flags") or 0) & EPHEMERAL | LOADING
                exchange.original = self._create(exchange.channel, {"flags": flags}, [], exchange)
            case Reply.UPDATE | Reply.DEFER_UPDATE if exchange.source:
                source = _find(exchange.channel, exchange.source["id"])
                exchange.original = self._edit(source, data, call.files) if reply == Reply.UPDATE else source
            case Reply.CHOICES:
                check_choices(data["choices"])
                exchange.choices = data["choices"]
            case Reply.MODAL if exchange.kind is not Kind.MODAL_SUBMIT:
                size(data["title"], 45, "modal title", 1)
                size(data["custom_id"], 100, "modal custom_id", 1)
                size(data["components"], 5, "modal components", 1)
                check_components(data["components"])
                exchange.modal = data
            case _:
                require(False, f"callback type {reply} for {exchange.kind.name}")
        exchange.reply, exchange.ack_seconds = Reply(reply), self._now() - exchange.created
        call.message = exchange.original if reply in (Reply.MESSAGE, Reply.UPDATE) else None
        if request.query.get("with_response", "").lower() not in ("1", "true"):
            return None
        result: Json = {"interaction": {"id": exchange.id, "type": exchange.kind}, "resource": {"type": reply}}
        if message := exchange.original:
            result["interaction"] |= {
                "response_message_id": message["id"],
                "response_message_loading": bool(message["flags"] & LOADING),
                "response_message_ephemeral": exchange.ephemeral,
            }
            if reply in (Reply.MESSAGE, Reply.UPDATE):
                result["resource"]["message"] = message
        return result

    def _webhook(self, request: web.Request) -> Exchange:
        exchange = self._exchanges.get(request.match_info["token"])
        if exchange is None or exchange.reply is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        if self._now() - exchange.created > TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return exchange

    def _followup(self, request: web.Request, call: Call) -> Json:
        exchange = self._webhook(request)
        if not exchange.answered():  # the first follow-up after a defer fills the placeholder
            return self._edit(exchange.message, call.body, call.files)
        exchange.followups.append(self._create(exchange.channel, call.body, call.files, exchange))
        return exchange.followups[-1]

    def _webhook_message(self, request: web.Request, call: Call) -> Json | None:
        exchange = self._webhook(request)
        owned = {message["id"]: message["id"] for message in exchange.followups}
        if exchange.original:
            owned |= dict.fromkeys(("@original", exchange.original["id"]), exchange.original["id"])
        message = _find(exchange.channel, owned.get(request.match_info["message"], ""))
        return self._message_verb(exchange.channel, message, call)

    def _channel(self, request: web.Request, needs: Perm = Perm.VIEW) -> Channel:
        channel = self.channels.get(request.match_info["channel"])
        if channel is None:
            raise ApiError(404, 10003, "Unknown Channel")
        access = Perm.VIEW | Perm.CONNECT if channel.voice else Perm.VIEW
        if access not in channel.bot_permissions or (channel.private and not channel.bot_added):
            raise ApiError(403, 50001, "Missing Access")
        if needs not in channel.bot_permissions:
            raise ApiError(403, 50013, "Missing Permissions")
        return channel

    def _send(self, request: web.Request, call: Call) -> Json:
        needs = Perm.SEND_IN_THREADS if self._channel(request).parent else Perm.SEND
        needs |= (Perm.EMBED if call.body.get("embeds") else 0) | (Perm.ATTACH if call.files else 0)
        channel = self._channel(request, needs)
        flags = (call.body.get("flags") or 0) & ~(EPHEMERAL | LOADING)
        nonce = f"{channel.id}/{call.body.get('nonce') or self._new_id()}"
        message = self._nonces.get(nonce) or self._create(channel, {**call.body, "flags": flags}, call.files)
        self._nonces[nonce] = message
        channel.archived = False
        return message

    def _channel_message(self, request: web.Request, call: Call) -> Json | None:
        needs = Perm.HISTORY if call.method == "GET" else Perm.ATTACH if call.files else Perm.VIEW
        channel = self._channel(request, needs)
        return self._message_verb(channel, _find(channel, request.match_info["message"], public=True), call)

    def _message_verb(self, channel: Channel, message: Json, call: Call) -> Json | None:
        if call.method == "DELETE":
            del channel.messages[message["id"]]
            return None
        return self._edit(message, call.body, call.files) if call.method == "PATCH" else message

    def _list_pins(self, request: web.Request, call: Call) -> Json:
        pins = reversed(self._channel(request).pins)  # all in one page
        return {"items": [{"pinned_at": m["timestamp"], "message": m} for m in pins], "has_more": False}

    def _pin(self, request: web.Request, call: Call) -> None:
        channel = self._channel(request, Perm.PIN)
        self._require_active(channel)
        if channel.voice:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        message = _find(channel, request.match_info["message"], public=True)
        if call.method == "PUT" and not message["pinned"] and len(channel.pins) >= MAX_PINS:
            raise ApiError(400, 30003, f"Maximum number of pins reached ({MAX_PINS})")
        message["pinned"] = call.method == "PUT"


def _find(channel: Channel, message_id: str, *, public: bool = False) -> Json:
    message = channel.messages.get(message_id)
    if message is None or (public and message["flags"] & EPHEMERAL):
        raise ApiError(404, 10008, "Unknown Message")
    return message


async def _read_body(request: web.Request) -> tuple[Any, list[Upload]]:
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.body_exists else None), []
    form = await request.post()
    files = [Upload(part.filename, part.file.read()) for part in form.values() if isinstance(part, web.FileField)]
    return json.loads(str(form.get("payload_json", "{}"))), files
