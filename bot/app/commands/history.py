"""Undo, redo, and going back a turn."""

from dataclasses import dataclass

from bot.app import secrecy, timeline
from bot.app.command import Command
from bot.app.commands.sheets import need_out_of_fights
from bot.app.seat import Seat
from bot.app.telling import Told, tell
from bot.app.work import Work
from bot.combat.creature import Creature
from bot.errors import Refusal
from bot.markup import code, escape
from bot.names import fold
from bot.store import steps
from bot.store.models import Act, Step
from bot.store.records import Records, kind_of


def _need_right(seat: Seat, step: Step, verb: str) -> None:
    own = step.caller.user == seat.caller.user
    if seat.server_gm or (secrecy.is_gm_of(seat, step) and (own or not step.library)):
        return
    if not own:
        raise Refusal(f"The change to {verb} is by {escape(step.caller.name)}. Only they or a GM can {verb} it.")
    if step.rolled:
        raise Refusal(f"That change rolled dice, so only a GM can {verb} it. `/amend` adds a forgotten bonus.")


async def _need_free_names(records: Records, step: Step) -> None:
    for key in step.changes:
        if kind_of(key) in ("sheet", "monster") and len(step.changes) < 50 and (back := records.get(key, Creature)):
            same = [
                found
                for found in await records.starting(kind_of(key), back.name)
                if fold(found.name) == fold(back.name)
            ]
            if len(same) > 1:
                raise Refusal(f"The name {code(back.name)} has been taken since. Rename or delete that one first.")


async def _travel(work: Work, step: Step, *, undo: bool) -> Told:
    _need_right(seat := await work.look(), step, "undo" if undo else "redo")
    for key, (before, after) in step.changes.items():
        if kind_of(key) == "sheet" and not (before if undo else after):
            await need_out_of_fights(seat, key)
    await timeline.apply(work.records, step.changes, backwards=undo)
    await _need_free_names(work.records, step)
    steps.mark(work.batch, step, undone=undo)
    lines = ["↩️ Undone:" if undo else "↪️ Redone:", *timeline.gist(step.lines or ["The turn passed."])]
    seat = await work.look()
    told = tell(seat, step.model_copy(update={"lines": lines}))
    if told.sealed:
        told.public, told.private, told.discreet = [f"{lines[0]} a secret roll."], [], False
    elif step.lines and len(told.public) == 1:  # all that it did is hidden
        told.public, told.discreet = [], True
    told.private = told.private or ([f"{lines[0]} a private change."] if not told.public else [])
    told.sealed = told.more_for_gm = False
    return work.finish(told)


@dataclass(frozen=True)
class Undo(Command):
    async def perform(self, work: Work) -> Told:
        for step in await steps.newest(work.database, work.request.caller, 1, changes=True):
            return await _travel(work, step, undo=True)
        raise Refusal("There is nothing to undo in this channel.")


@dataclass(frozen=True)
class Redo(Command):
    async def perform(self, work: Work) -> Told:
        if step := await steps.next_to_redo(work.database, work.request.caller):
            return await _travel(work, step, undo=False)
        raise Refusal("There is nothing to redo: it only follows an `/undo`.")


def _kept(act: Act) -> Act | None:
    """Sheets and monsters that were edited meanwhile stay edited, and a player who went away stays away."""
    if not act.library and "settings" in act.changes:
        return act.model_copy(update={"command": "", "passed_to": "", "changes": {"settings": act.changes["settings"]}})
    return act if act.library else None


@dataclass(frozen=True)
class Previous(Command):
    async def perform(self, work: Work) -> Told:
        seat = await work.look()
        fight = seat.scene.need_fight()
        seat.need_gm("go back a turn")
        acts = await timeline.recent(work)
        passes = [i for i, act in enumerate(acts) if act.fight == fight.id and act.command in timeline.PASSING]
        if not passes:
            raise Refusal("No turn has been passed yet, or it is too far back. `/undo` takes back one change.")
        since = acts[passes[-1]]
        kept = await timeline.rewrite(work, acts, since, list(filter(None, map(_kept, acts[passes[-1] :]))))
        step = timeline.step_for(work, since, kept, ["⏪ Everything is back as it was before the turn passed."])
        return work.record(step, await work.look())
