"""The gateway: one resumable session for each shard. Events sent while the bot is away are replayed on RESUME."""

import asyncio
import contextlib
import json
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from bot.sandbox.protocol import Json

_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11


@dataclass
class _Session:
    id: str = ""
    sequence: int = 0
    socket: web.WebSocketResponse | None = None
    backlog: deque[Json] = field(default_factory=lambda: deque(maxlen=1000))
    ready: asyncio.Event = field(default_factory=asyncio.Event)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def record(self, event: str, data: Json) -> Json:
        self.sequence += 1
        self.backlog.append({"op": 0, "t": event, "s": self.sequence, "d": data})
        return self.backlog[-1]


async def _send(socket: web.WebSocketResponse, frame: Json) -> None:
    with contextlib.suppress(ConnectionError):  # the bot died; the backlog keeps the event
        await socket.send_str(json.dumps(frame))


class Gateway:
    def __init__(self, token: str, greeting: Callable[[str, int], list[tuple[str, Json]]]) -> None:
        self.identify: Json = {}
        self.resumes = 0
        self._token, self._greeting = token, greeting
        self._sessions: dict[int, _Session] = {}

    def _session(self, shard: int) -> _Session:
        if shard not in self._sessions:
            self._sessions[shard] = _Session()
        return self._sessions[shard]

    def ready(self, shard: int = 0) -> asyncio.Event:
        return self._session(shard).ready

    async def dispatch(self, event: str, data: Json, shard: int = 0) -> None:
        session = self._session(shard)
        async with session.lock:
            frame = session.record(event, data)
            if session.socket is not None and session.ready.is_set():
                await _send(session.socket, frame)

    async def disconnect(self, *, resumable: bool = True) -> None:
        for session in list(self._sessions.values()):
            session.ready.clear()
            session.id = session.id if resumable else ""
            if session.socket is not None:
                await session.socket.close(code=4000)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await _send(socket, {"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for message in socket:
            if message.type is WSMsgType.TEXT:
                await self._receive(socket, **json.loads(message.data))
        for session in self._sessions.values():
            if session.socket is socket:
                session.ready.clear()
        return socket

    async def _receive(self, socket: web.WebSocketResponse, op: int, d: Json) -> None:
        if op == _HEARTBEAT:
            await _send(socket, {"op": _HEARTBEAT_ACK})
        elif op in (_IDENTIFY, _RESUME) and d["token"] != self._token:
            await socket.close(code=4004)
        elif op == _IDENTIFY:
            self.identify, shard = d, d.get("shard", [0])[0]
            async with (session := self._session(shard)).lock:
                session.id, session.sequence = secrets.token_hex(8), 0
                session.backlog.clear()
                await self._open(session, socket, [session.record(*e) for e in self._greeting(session.id, shard)])
        elif op == _RESUME:
            await self._resume(socket, d["session_id"], d["seq"])

    async def _resume(self, socket: web.WebSocketResponse, session_id: str, seen: int) -> None:
        for session in self._sessions.values():
            if session.id == session_id:
                async with session.lock:
                    missed = [frame for frame in session.backlog if frame["s"] > seen]
                    self.resumes += 1
                    return await self._open(session, socket, [*missed, session.record("RESUMED", {})])
        return await _send(socket, {"op": _INVALID_SESSION, "d": False})

    async def _open(self, session: _Session, socket: web.WebSocketResponse, frames: list[Json]) -> None:
        session.socket = socket
        for frame in frames:
            await _send(socket, frame)
        session.ready.set()
