"""The log, the recap, and one result in full."""

from bot.app import chronicle
from bot.app.context import CommandContext
from bot.errors import Refusal
from bot.store.formats.buttons import (
    LogFile,
)
from bot.views.pages import Listing
from bot.views.reply import Button, Reply


async def log(context: CommandContext, _: str) -> Listing:
    lines = await chronicle.log(context) or ["Nothing has happened in this channel yet."]
    return Listing("### Log", lines, [Button("As a file", LogFile())], opens_at=len(lines))


async def log_file(context: CommandContext) -> Reply:
    if not (lines := await chronicle.log(context, whole_fight=True)):
        raise Refusal("This channel has had no fight, or its history is too old to be kept.")
    entries = [f"\n## {line.strip('*')}\n" if line.startswith("**Round ") else f"- {line}" for line in lines]
    return Reply(
        "The whole fight, as you may see it.", True, file=("fight.md", "\n".join(["# Fight\n", *entries, ""]).encode())
    )


async def recap(context: CommandContext, _: str) -> Listing:
    return Listing("### Since your last turn", await chronicle.recap(context) or ["Nothing has happened."])


async def details(context: CommandContext, entry_id: str) -> Listing:
    return Listing("", await chronicle.details(context, int(entry_id)))
