"""Keeps each fight's pinned tracker current: one writer a channel, drawing from stored state and merging bursts."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import blake2b

import discord

from bot.app.application import App
from bot.app.results import digest
from bot.delivery import codes, pacing
from bot.delivery.messages import to_edit, to_payload, to_send
from bot.delivery.places import Place
from bot.delivery.tracker_picture import TrackerPicture
from bot.store import fights
from bot.store.errors import StorageError
from bot.store.models import Caller
from bot.views import tracker
from bot.views.reply import Reply

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 15  # with a throttled edit, before a new tracker is posted
_RETRIES = (2, 10, 60)


@dataclass
class Asker:
    """The last to give a command in a channel: who is told if the tracker is in trouble."""

    tell: Callable[[str], Awaitable[None]]
    place: Place


@dataclass
class _Tracker:
    server: int
    channel: int
    message: int = 0
    fight: str | None = None  # the one that the message shows; None until that is loaded
    shown: str = ""  # a digest of its text, and after a dot one of its map; empty if it is not known
    picture: TrackerPicture = field(default_factory=TrackerPicture)
    forced: bool = False  # to be edited even if it seems current
    creatures: Collection[str] = ()
    dirty: bool = False
    asker: Asker | None = None
    warned: set[str] = field(default_factory=set)
    task: asyncio.Task[None] | None = None


def _joined(text: str, picture: str) -> str:
    return f"{text}.{picture}" if picture else text


class Trackers:
    def __init__(self, client: discord.Client, app: App, pacer: pacing.Pacer, pause: float) -> None:
        self._client, self._app, self._pacer, self._pause = client, app, pacer, pause
        self._by_server: dict[int, dict[int, _Tracker]] = {}
        self._at_once = asyncio.Semaphore(20)
        self._drawing = asyncio.Lock()

    def __len__(self) -> int:
        return sum(map(len, self._by_server.values()))

    def redraw(self, server: int, channel: int, asker: Asker | None = None, *, force: bool = False) -> None:
        state = self._by_server.setdefault(server, {}).setdefault(channel, _Tracker(server, channel))
        state.dirty, state.asker, state.forced = True, asker or state.asker, force or state.forced
        state.task = state.task or asyncio.create_task(self._write(state))

    def follow(self, server: int, keys: Collection[str]) -> None:
        """A sheet is one for the whole server, so a change here may show in other channels."""
        for state in list(self._by_server.get(server, {}).values()):
            if any(key == "settings" or key in state.creatures for key in keys):
                self.redraw(server, state.channel)

    async def settled(self) -> None:
        while tasks := [s.task for states in self._by_server.values() for s in states.values() if s.task]:
            await asyncio.wait(tasks)

    def close(self) -> None:
        for states in self._by_server.values():
            for state in states.values():
                if state.task:
                    state.task.cancel()

    async def _write(self, state: _Tracker) -> None:
        pacing.give_way()
        retries = list(_RETRIES)
        while state.dirty:
            state.dirty = False
            try:
                async with self._at_once:
                    await self._draw(state)
            except (*codes.TROUBLE, StorageError) as error:
                await self._explain(state, error)
                if retries and codes.passing(error):
                    state.dirty = True
                    await asyncio.sleep(self._pause * retries.pop(0))
            except Exception:
                log.exception("The tracker of channel %s could not be drawn", state.channel)
                await self._warn(
                    state, "The tracker is out of date, because of a bug. `/init log` shows what happened."
                )
            await asyncio.sleep(self._pause)
        state.task = state.asker = None
        if not (state.message or state.creatures):
            del self._by_server[state.server][state.channel]
            if not self._by_server[state.server]:
                del self._by_server[state.server]

    async def _draw(self, state: _Tracker) -> None:
        database = self._app.database
        if state.fight is None:
            row = await fights.in_channel(database, state.channel)
            state.message, state.fight, state.shown = (row.message, row.drawn, row.shown) if row else (0, "", "")
        async with self._app.looking(Caller(user=0, server=state.server, channel=state.channel)) as context:
            fight, reply = context.fight, tracker.pinned(context) if context.fight else None
            if state.asker:
                state.picture.allowed = state.asker.place.permissions.attach_files
            state.picture.look(context, afresh=state.forced)
        state.creatures = {slot.id for slot in fight.order} if fight else ()
        if fight is None or (state.message and state.fight != fight.id):
            await self._retire(state, tracker.ENDED)
        if not (fight and reply):
            return
        text = blake2b(json.dumps(to_payload(reply)).encode(), digest_size=8).hexdigest()
        if state.forced or _joined(text, state.picture.digest) != state.shown:
            same_picture = bool(state.picture.digest) and state.shown.partition(".")[2] == state.picture.digest
            state.forced = False
            self._note_shown(state, "")  # an edit that seems to fail may still have been made
            await self._show(state, reply, fight.id, same_picture)
            if state.message:
                self._note_shown(state, _joined(text, state.picture.digest))
                state.warned = set()
        if state.message and state.asker and (news := state.picture.news()):
            await state.asker.tell(f"⚠️ {news}")

    async def _show(self, state: _Tracker, reply: Reply, fight: str, same_picture: bool) -> None:
        if same_picture and state.message and await self._edit(state, reply, keep_files=True):
            return
        picture = await state.picture.draw(self._app, state.server, self._drawing)
        editable = not same_picture  # or that has just been tried
        try:
            await self._put(state, replace(reply, file=picture), fight, editable)
        except discord.HTTPException as error:
            if not (picture and state.picture.is_blamed(error)):
                raise
            await self._put(state, reply, fight, editable)

    async def _put(self, state: _Tracker, reply: Reply, fight: str, editable: bool) -> None:
        if not (editable and state.message and await self._edit(state, reply)):
            await self._post(state, reply, fight)

    def _note_shown(self, state: _Tracker, shown: str) -> None:
        """It is stored, so that a start need not edit a tracker that is current."""
        state.shown = shown
        if state.message:
            fights.note_shown(self._app.database, state.channel, state.message, shown)

    def _message(self, state: _Tracker) -> discord.PartialMessage:
        return self._client.get_partial_messageable(state.channel).get_partial_message(state.message)

    async def _edit(self, state: _Tracker, reply: Reply, *, keep_files: bool = False) -> bool:
        """False if a new message is needed."""
        try:
            async with pacing.patience(PATIENCE_SECONDS):
                await self._message(state).edit(**to_edit(reply, keep_files=keep_files))
        except codes.TROUBLE as error:
            code = codes.code_of(error)
            if isinstance(error, discord.RateLimited) and self._pacer.held:  # a new message would fare no better
                raise
            if code in codes.THROTTLED or isinstance(error, TimeoutError | discord.RateLimited):
                with suppress(*codes.TROUBLE):
                    await self._message(state).delete()
            elif code != codes.UNKNOWN_MESSAGE:
                raise
            return False
        return True

    async def _post(self, state: _Tracker, reply: Reply, fight: str) -> None:
        asker = state.asker
        if asker and not asker.place.can_post:
            return await self._warn_cannot_post(state)
        channel = self._client.get_partial_messageable(state.channel)
        # The nonce stops a second tracker if the bot dies before it has stored this one.
        row = await fights.in_channel(self._app.database, state.channel)
        nonce = digest(fight, state.message, row and row.since, reply.text + state.picture.digest)
        state.message, state.fight = (await channel.send(nonce=nonce, **to_send(reply))).id, fight
        await fights.set_tracker(
            self._app.database, state.server, state.channel, state.message, fight, self._app.clock()
        )
        return await self._pin(state)

    async def _pin(self, state: _Tracker) -> None:
        cause = "I need **Pin Messages** here"
        try:
            if not state.asker or state.asker.place.permissions.pin_messages:
                return await self._message(state).pin()
        except codes.TROUBLE as error:
            if codes.code_of(error) not in codes.FORBIDDEN:
                cause = "this channel's pins are full" if codes.code_of(error) == codes.PINS_FULL else "Discord refused"
        if state.asker and state.asker.place.is_voice:
            cause = "a voice channel's chat has no pins"
        return await self._warn(state, f"The tracker is not pinned: {cause}. It works all the same.")

    async def _retire(self, state: _Tracker, text: str) -> None:
        if state.message:
            self._note_shown(state, "")
            with suppress(discord.NotFound, discord.Forbidden):
                closed = await self._message(state).edit(**to_edit(Reply(text)))
                if closed.pinned and (not state.asker or state.asker.place.permissions.pin_messages):
                    await self._message(state).unpin()
        await fights.close_tracker(self._app.database, state.channel)
        state.message, state.fight, state.shown, state.warned = 0, "", "", set()

    async def _explain(self, state: _Tracker, error: BaseException) -> None:
        code = codes.code_of(error)
        log.warning("The tracker of channel %s is stale: %s (code %s)", state.channel, type(error).__name__, code)
        if code in codes.GONE:
            state.message, state.fight, state.shown, state.creatures = 0, "", "", ()
            with suppress(StorageError):
                await fights.abandon(self._app.database, state.channel)
        elif code in codes.FORBIDDEN:
            await self._warn_cannot_post(state)
        elif code in codes.BLOCKED:
            await self._warn(
                state, "The tracker is out of date: AutoMod blocks a word in it. `/init show` still works."
            )
        elif code not in codes.ARCHIVED:  # an archived thread is redrawn by the next command in it
            await self._warn(state, "The tracker is out of date, and I will try again. `/init show` is always current.")

    async def _warn_cannot_post(self, state: _Tracker) -> None:
        if state.asker:
            await self._warn(
                state, f"I cannot keep the tracker here. {state.asker.place.advice} `/init show` still works."
            )

    async def _warn(self, state: _Tracker, text: str) -> None:
        if state.asker and text not in state.warned:
            state.warned.add(text)
            await state.asker.tell(f"⚠️ {text}")
