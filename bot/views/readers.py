"""Who is reading, and what of an entry is for them."""

from bot.app.context import CommandContext
from bot.markup import escape
from bot.store.models import LogEntry
from bot.wording import GM, PLAYER, Reader

_SHOWN_NUMBERS = Reader(numbers=True, hidden=False)


def everyone(context: CommandContext) -> Reader:
    return _SHOWN_NUMBERS if "open-numbers" in context.settings.switches else PLAYER


def caller(context: CommandContext) -> Reader:
    return GM if context.rights.is_gm else everyone(context)


def caller_of(context: CommandContext, entry: LogEntry) -> Reader:
    return GM if context.rights.is_gm_of(entry) else everyone(context)


def in_public(context: CommandContext, entry: LogEntry) -> list[str]:
    """What the channel is told."""
    if entry.audience in ("gm", "blind"):
        return [f"🎲 {escape(entry.caller.name)} rolls in secret."]
    return everyone(context).lines(entry.events) if entry.audience == "table" else []


def in_private(context: CommandContext, entry: LogEntry) -> list[str]:
    """All that the caller may read of it; empty if it is not for them."""
    gm, author = context.rights.is_gm_of(entry), context.caller.user == entry.caller.user
    if entry.audience == "author":
        return GM.lines(entry.events) if author or context.rights.server_gm else []
    # Only the history can be looked up later, so a GM reads a `me` that changed something, and never a plain roll.
    allowed = {"table": True, "me": author or gm, "gm": author or gm, "blind": gm}[entry.audience]
    return caller_of(context, entry).lines(entry.events) if allowed else []
