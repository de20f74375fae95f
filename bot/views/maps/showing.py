"""`/map show`."""

from collections.abc import Collection

from bot.app.context import CommandContext
from bot.app.workers import Workers
from bot.combat.grid.squares import Square
from bot.views.reply import Reply


async def show(context: CommandContext, workers: Workers, as_text: bool) -> Reply:
    raise NotImplementedError


async def with_picture(context: CommandContext, workers: Workers, reply: Reply, area: Collection[Square]) -> Reply:
    return reply
