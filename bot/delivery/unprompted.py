"""Messages that answer no interaction: results that were stored but never sent, and reminders."""

import logging
from collections.abc import Callable
from typing import Any

import discord

from bot.app.application import App
from bot.app.results import CommandResult
from bot.delivery import codes
from bot.delivery.messages import to_send
from bot.store import fights, history, interactions
from bot.store.errors import StorageError
from bot.store.models import Caller
from bot.views import reminders, results
from bot.views.reply import Reply

log = logging.getLogger(__name__)

Mine = Callable[[int], bool]
"""Whether a server is on this process's shards."""


async def _post(client: discord.Client, channel: int, reply: Reply, nonce: int | None = None) -> bool:
    """False if it is worth trying again."""
    arguments: dict[str, Any] = {**to_send(reply), "nonce": nonce}
    try:
        await client.get_partial_messageable(channel).send(**arguments)
    except codes.TROUBLE as error:
        log.warning("Channel %s could not be told: %s (code %s)", channel, type(error).__name__, codes.code_of(error))
        return not codes.passing(error)
    return True


async def deliver_unsent(client: discord.Client, app: App, mine: Mine, older_than: float) -> set[int]:
    """Returns the servers that had such results."""
    waiting = [unsent for unsent in await interactions.unsent(app.database, older_than) if mine(unsent.server)]
    for unsent in waiting:
        try:
            async with app.looking(Caller(user=0, server=unsent.server, channel=unsent.channel)) as context:
                entry = unsent.result.entry or await history.by_id(app.database, context.caller, unsent.id)
                acting = context.scene.acting
                new_turn = unsent.result.new_turn and bool(acting)
                reply = results.delayed(CommandResult(context, entry, new_turn=new_turn, up=acting)) if entry else None
        except StorageError:
            continue
        if not reply or await _post(client, unsent.channel, reply, unsent.id):
            app.sent(unsent.id)
    return {unsent.server for unsent in waiting}


async def nudge(client: discord.Client, app: App, mine: Mine) -> None:
    """A reminder is counted before it is sent, so a crash can lose one but never repeat it."""
    for fight in await fights.overdue(app.database, app.clock()):
        if not mine(fight.server):
            continue
        try:
            caller = Caller(user=0, server=fight.server, channel=fight.channel)
            async with app.lock(fight.server), app.looking(caller) as context:
                reply = reminders.reminder(context, fight.nudges) if context.turn == fight.turn else None
                await fights.count_nudge(app.database, fight, app.clock())
        except StorageError:
            continue
        if reply:
            await _post(client, fight.channel, reply)
