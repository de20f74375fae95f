"""Tells Discord which commands there are."""

import asyncio
import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery import codes
from bot.store import housekeeping
from bot.store.database import Database
from bot.store.errors import StorageError

log = logging.getLogger(__name__)

RETRY_SECONDS = 60


def fit_to_installs(bot: commands.AutoShardedBot) -> None:
    """Discord refuses commands for a user install until the application's owner has turned that on."""
    application = bot.application
    if not application or application.user_integration_config or not application.guild_integration_config:
        return
    for command in bot.tree.get_commands():
        if command.allowed_installs and command.allowed_installs.user:
            command.allowed_installs = app_commands.AppInstallationType(guild=True)
            command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
    log.warning(
        "Members cannot add the dice to their own accounts; all else works. To let them, tick User Install at "
        "https://discord.com/developers/applications/%s/installation and restart the bot.",
        application.id,
    )


async def sync(bot: commands.AutoShardedBot, database: Database) -> float | None:
    """If Discord is busy, returns the seconds after which to try again."""
    try:
        await _sync_if_changed(bot, database)
    except codes.TROUBLE as error:
        if not codes.passing(error):
            raise
        wait = error.retry_after if isinstance(error, discord.RateLimited) else RETRY_SECONDS
        log.warning("Discord is busy or rate limits the bot, so the commands will be synced in %.0f seconds.", wait)
        return wait
    return None


async def sync_later(bot: commands.AutoShardedBot, database: Database, wait: float | None) -> None:
    try:
        while wait is not None:
            await asyncio.sleep(wait)
            wait = await sync(bot, database)
    except (discord.HTTPException, StorageError) as error:
        log.error("The commands could not be synced: %s", " ".join(str(error).split())[:200])


async def _sync_if_changed(bot: commands.AutoShardedBot, database: Database) -> None:
    payload = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    digest = hashlib.sha256(json.dumps([bot.application_id, payload], sort_keys=True).encode()).hexdigest()
    if digest == await housekeeping.fact(database, "commands"):
        registered = await bot.tree.fetch_commands()
        if {command.name for command in registered} == {command["name"] for command in payload}:
            return
    await bot.tree.sync()
    await housekeeping.set_fact(database, "commands", digest)
    log.info("The commands had changed, and are synced.")
