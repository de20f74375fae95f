"""Who may read what. All text from the rules passes through here on its way out."""

from collections.abc import Iterable

from bot.app.seat import Seat
from bot.combat import narration
from bot.errors import Refusal
from bot.markup import code, escape
from bot.names import matches
from bot.store.models import Audience, Passage

SECRETS: dict[Audience, str] = {"me": "only you see it", "gm": "you and the GMs see it", "blind": "only GMs see it"}


def audience_named(secret: str) -> Audience:
    if not secret:
        return "table"
    found = matches(secret, SECRETS)
    for audience in SECRETS:
        if found == [audience]:
            return audience
    raise Refusal(f"`secret` is `me`, `gm` or `blind`, not {code(secret)}.")


def _read(seat: Seat, lines: Iterable[str], gm: bool) -> list[str]:
    numbers = gm or "open-numbers" in seat.settings.switches
    return [text for line in lines if (text := narration.read(line, numbers=numbers, hidden=gm))]


def for_everyone(seat: Seat, lines: Iterable[str]) -> list[str]:
    return _read(seat, lines, gm=False)


def for_caller(seat: Seat, lines: Iterable[str]) -> list[str]:
    return _read(seat, lines, seat.is_gm)


def for_gm(seat: Seat, lines: Iterable[str]) -> list[str]:
    return _read(seat, lines, gm=True)


def numbers_shown(seat: Seat) -> bool:
    return seat.is_gm or "open-numbers" in seat.settings.switches


def is_gm_of(seat: Seat, passage: Passage) -> bool:
    """A fight's starter is GM of that fight only, and stays so when it is over."""
    return seat.server_gm or seat.caller.user == passage.gm


def in_public(seat: Seat, passage: Passage) -> list[str]:
    """What the channel is told."""
    if passage.audience in ("gm", "blind"):
        return [f"🎲 {escape(passage.caller.name)} rolls in secret."]
    return for_everyone(seat, passage.lines) if passage.audience == "table" else []


def in_private(seat: Seat, passage: Passage) -> list[str]:
    """All that the caller may read of it; empty if it is not for them."""
    gm, author = is_gm_of(seat, passage), seat.caller.user == passage.caller.user
    if passage.audience == "author":
        return for_gm(seat, passage.lines) if author or seat.server_gm else []
    # Only steps can be looked up later, so a GM reads a `me` that touched the table, and never a plain roll.
    allowed = {"table": True, "me": author or gm, "gm": author or gm, "blind": gm}[passage.audience]
    return _read(seat, passage.lines, gm) if allowed else []


def refusal(seat: Seat | None, error: Refusal) -> Refusal:
    """The refusal as its caller may read it."""
    text = str(error)
    shown = for_caller(seat, [text]) if seat else [narration.read(text, numbers=False, hidden=False)]
    return Refusal("".join(shown) or "That cannot be done right now. Ask your GM.")
