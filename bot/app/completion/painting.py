"""Choices of what to paint."""

from bot.app.commands.painting import KINDS
from bot.app.completion import Asking, Choices


async def kinds(asking: Asking) -> Choices:
    return KINDS if asking.context.rights.is_gm else {"open door": "opens it", "door": "shuts it"}
