"""The log, the recap, and one result in full."""

from collections.abc import Sequence

from bot.app import log as stored
from bot.app.context import CommandContext
from bot.errors import Refusal
from bot.store.formats.buttons import (
    LogFile,
)
from bot.store.housekeeping import KEPT_STEPS
from bot.store.models import CommandRun, HistoryEntry
from bot.views import offers, readers
from bot.views.pages import Listing
from bot.views.reply import Button, Reply

_CUT_OFF = f"Its start is missing: a channel keeps its last {KEPT_STEPS:,} changes."


def _lines(context: CommandContext, runs: Sequence[CommandRun]) -> list[str]:
    lines: list[str] = []
    for run in runs:
        told = readers.in_private(context, run) or readers.in_public(context, run)
        lines += [line for line in told if not line.startswith("-# ")]
        lines += [f"**Round {run.reached}**"] if run.reached > run.round else []
        lines += readers.caller_of(context, run).lines([run.turn_began] if run.turn_began else [])
    return lines


async def log(context: CommandContext, _: str) -> Listing:
    lines = _lines(context, runs := await stored.latest(context)) or ["Nothing has happened in this channel yet."]
    if context.fight and not stored.begins_a_fight(runs):
        lines.insert(0, f"-# {_CUT_OFF}")
    return Listing("### Log", lines, [Button("As a file", LogFile())], opens_at=len(lines))


async def log_file(context: CommandContext) -> Reply:
    runs = await stored.latest(context, whole_fight=True)
    if not (lines := _lines(context, runs)):
        raise Refusal("This channel has had no fight, or its history is too old to be kept.")
    whole = stored.begins_a_fight(runs)
    lines = lines if whole else [_CUT_OFF, *lines]
    entries = [f"\n## {line.strip('*')}\n" if line.startswith("**Round ") else f"- {line}" for line in lines]
    return Reply(
        "The whole fight, as you may see it." if whole else f"The fight's later part, as you may see it. {_CUT_OFF}",
        True,
        file=("fight.md", "\n".join(["# Fight\n", *entries, ""]).encode()),
    )


async def recap(context: CommandContext, _: str) -> Listing:
    return Listing(
        "### Since your last turn", _lines(context, await stored.recap(context)) or ["Nothing has happened."]
    )


async def details(context: CommandContext, entry_id: str) -> Listing:
    entry = await stored.entry(context, int(entry_id))
    runs = [run.id for run in entry.runs] if isinstance(entry, HistoryEntry) else []
    lines = readers.in_private(context, entry)
    buttons = await offers.of_monsters(context, runs) if lines or entry.audience == "table" else []
    if lines or entry.audience == "table":
        return Listing("", lines or ["Open to your monsters:" if buttons else "There is nothing more to it."], buttons)
    raise Refusal(f"That roll is secret: only {'GMs' if entry.audience == 'blind' else 'its roller and GMs'} see it.")
