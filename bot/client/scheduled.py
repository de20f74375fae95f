"""What the bot does by the clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.client.turnwright import Turnwright
from bot.delivery import unprompted
from bot.store import backups, housekeeping
from bot.store.errors import StorageError
from bot.store.housekeeping import DAY

log = logging.getLogger(__name__)

MINUTE, HOUR = 60, 3_600


async def each_minute(bot: Turnwright) -> None:
    await unprompted.nudge(bot, bot.app, bot.is_mine)
    await unprompted.deliver_unsent(bot, bot.app, bot.is_mine, bot.app.clock() - 2 * MINUTE)


async def each_hour(bot: Turnwright) -> None:
    database, settings, now = bot.app.database, bot.settings, bot.app.clock()
    if bot.is_ready():  # or else it is not known which servers still have the bot
        stored = set(filter(bot.is_mine, await housekeeping.servers(database)))
        present = {guild.id for guild in bot.guilds}
        await housekeeping.note_departures(database, stored - present, stored & present, now)
        await housekeeping.erase_departed(database, now - settings.erase_after_days * DAY, bot.is_mine)
    if bot.is_mine(0):  # once for the database, however many processes share it
        await housekeeping.prune(database, now, settings.history_days)
        await asyncio.to_thread(backups.daily, database.path, now, settings.backups)


async def keep_doing(bot: Turnwright, job: Callable[[Turnwright], Awaitable[None]], seconds: float) -> None:
    await bot.wait_until_ready()
    while True:
        try:
            await job(bot)
        except StorageError as error:
            log.error("%s", error)
        except Exception:
            log.exception("Scheduled work failed")
        await asyncio.sleep(seconds)
