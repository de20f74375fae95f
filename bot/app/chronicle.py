"""What has happened in a channel, as one member may read it."""

from collections.abc import Sequence

from bot.app import secrecy
from bot.app.rolling import kept_roll
from bot.app.seat import Seat
from bot.app.timeline import acts_of
from bot.errors import Refusal
from bot.store import housekeeping, steps
from bot.store.models import Act, Passage


async def _acts(seat: Seat, *, of_fight: bool) -> list[Act]:
    database, caller = seat.records.database, seat.caller
    if of_fight:
        return acts_of(await steps.of_last_fight(database, caller, housekeeping.KEPT_STEPS))
    return acts_of(await steps.newest(database, caller, 200))


def _told(seat: Seat, acts: Sequence[Act]) -> list[str]:
    lines: list[str] = []
    for act in acts:
        told = secrecy.in_private(seat, act) or secrecy.in_public(seat, act)
        lines += [line for line in told if not line.startswith("-# ")]
        lines += [f"**Round {act.reached}**"] if act.reached > act.round else []
        read = secrecy.for_gm if secrecy.is_gm_of(seat, act) else secrecy.for_everyone
        lines += read(seat, [f"▶️ **{act.passed_to}**"] if act.passed_to else [])
    return lines


async def log(seat: Seat, *, whole_fight: bool = False) -> list[str]:
    """Of the fight that is going on; outside one, the channel's latest changes, or else all of its last fight."""
    return _told(seat, await _acts(seat, of_fight=whole_fight or seat.fight is not None))


async def recap(seat: Seat) -> list[str]:
    """From the end of the caller's last turn."""
    seat.scene.need_fight()
    acts, combatants = await _acts(seat, of_fight=True), seat.scene.combatants
    own = {creature.id for creature in combatants if seat.plays(creature)}
    end = len(acts)
    while end and own.intersection(acts[end - 1].acting) and own.intersection(c.id for c in seat.scene.acting):
        end -= 1
    start = max((index for index in range(end) if own.intersection(acts[index].acting)), default=0)
    return _told(seat, acts[start:])


async def details(seat: Seat, passage_id: int) -> list[str]:
    """All of one result that the caller may read."""
    step = await steps.by_id(seat.records.database, seat.caller, passage_id)
    passage: Passage = step or await kept_roll(seat, passage_id)
    if lines := secrecy.in_private(seat, passage):
        return lines
    raise Refusal(f"That roll is secret: only {'GMs' if passage.audience == 'blind' else 'its roller and GMs'} see it.")
