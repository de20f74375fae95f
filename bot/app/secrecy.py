"""Who may read what. All text from the rules passes through here on its way out."""

from collections.abc import Iterable

from bot.app.context import CommandContext
from bot.combat import narration
from bot.errors import Refusal
from bot.markup import code, escape
from bot.names import matches
from bot.store.models import Audience, LogEntry

SECRETS: dict[Audience, str] = {"me": "only you see it", "gm": "you and the GMs see it", "blind": "only GMs see it"}


def audience_named(secret: str) -> Audience:
    if not secret:
        return "table"
    found = matches(secret, SECRETS)
    for audience in SECRETS:
        if found == [audience]:
            return audience
    raise Refusal(f"`secret` is `me`, `gm` or `blind`, not {code(secret)}.")


def _read(context: CommandContext, lines: Iterable[str], gm: bool) -> list[str]:
    numbers = gm or "open-numbers" in context.settings.switches
    return [text for line in lines if (text := narration.read(line, numbers=numbers, hidden=gm))]


def for_everyone(context: CommandContext, lines: Iterable[str]) -> list[str]:
    return _read(context, lines, gm=False)


def for_caller(context: CommandContext, lines: Iterable[str]) -> list[str]:
    return _read(context, lines, context.rights.is_gm)


def for_gm(context: CommandContext, lines: Iterable[str]) -> list[str]:
    return _read(context, lines, gm=True)


def numbers_shown(context: CommandContext) -> bool:
    return context.rights.is_gm or "open-numbers" in context.settings.switches


def is_gm_of(context: CommandContext, entry: LogEntry) -> bool:
    """A fight's starter is GM of that fight only, and stays so when it is over."""
    return context.rights.server_gm or context.caller.user == entry.gm


def in_public(context: CommandContext, entry: LogEntry) -> list[str]:
    """What the channel is told."""
    if entry.audience in ("gm", "blind"):
        return [f"🎲 {escape(entry.caller.name)} rolls in secret."]
    return for_everyone(context, entry.lines) if entry.audience == "table" else []


def in_private(context: CommandContext, entry: LogEntry) -> list[str]:
    """All that the caller may read of it; empty if it is not for them."""
    gm, author = is_gm_of(context, entry), context.caller.user == entry.caller.user
    if entry.audience == "author":
        return for_gm(context, entry.lines) if author or context.rights.server_gm else []
    # Only steps can be looked up later, so a GM reads a `me` that touched the table, and never a plain roll.
    allowed = {"table": True, "me": author or gm, "gm": author or gm, "blind": gm}[entry.audience]
    return _read(context, entry.lines, gm) if allowed else []


def refusal(context: CommandContext | None, error: Refusal) -> Refusal:
    """The refusal as its caller may read it."""
    text = str(error)
    shown = for_caller(context, [text]) if context else [narration.read(text, numbers=False, hidden=False)]
    return Refusal("".join(shown) or "That cannot be done right now. Ask your GM.")
