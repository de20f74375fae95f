"""The log, the recap, and one result in full."""

from bot.app import chronicle
from bot.app.seat import Seat
from bot.errors import Refusal
from bot.views.pages import Listing
from bot.views.reply import Button, Reply


async def log(seat: Seat, _: str) -> Listing:
    lines = await chronicle.log(seat) or ["Nothing has happened in this channel yet."]
    return Listing("### Log", lines, [Button("As a file", "logfile")], opens_at=len(lines))


async def log_file(seat: Seat) -> Reply:
    if not (lines := await chronicle.log(seat, whole_fight=True)):
        raise Refusal("This channel has had no fight, or its history is too old to be kept.")
    entries = [f"\n## {line.strip('*')}\n" if line.startswith("**Round ") else f"- {line}" for line in lines]
    return Reply(
        "The whole fight, as you may see it.", True, file=("fight.md", "\n".join(["# Fight\n", *entries, ""]).encode())
    )


async def recap(seat: Seat, _: str) -> Listing:
    return Listing("### Since your last turn", await chronicle.recap(seat) or ["Nothing has happened."])


async def details(seat: Seat, passage_id: str) -> Listing:
    return Listing("", await chronicle.details(seat, int(passage_id)))
