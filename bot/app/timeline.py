"""The acts that led to the table as it stands, and running them again with a difference."""

from collections.abc import Sequence
from itertools import takewhile

from bot.app.command import Command
from bot.app.context import CommandContext
from bot.app.results import CommandResult
from bot.app.unit_of_work import UnitOfWork
from bot.combat.creature import Creature
from bot.combat.narration import HIDDEN
from bot.errors import Refusal
from bot.markup import escape
from bot.store import history
from bot.store.models import Changes, CommandRun, Encounter, HistoryEntry
from bot.store.records import Records, kind_of, parse

PASSING = ("Next", "Delay")  # the commands that pass the turn
MAX_STEPS = 300  # how far back an amendment can reach
_OPEN_WITHOUT_ROUNDS = 25  # acts


def acts_of(entries: Sequence[HistoryEntry]) -> list[CommandRun]:
    acts: list[CommandRun] = []
    for step in entries:
        if step.since:
            del acts[next((index for index, act in enumerate(acts) if act.id == step.since), 0) :]
        acts += step.acts
    return acts


async def recent(work: UnitOfWork) -> list[CommandRun]:
    return acts_of(await history.newest(work.database, work.request.caller, MAX_STEPS, changes=True))


def still_open(context: CommandContext, acts: Sequence[CommandRun]) -> list[CommandRun]:
    """Those of the last full round, newest first."""
    fight, found = context.fight, []
    for act in reversed(acts):
        if act.fight != (fight.id if fight else ""):
            break
        if fight and act.round < fight.round:
            yet_to_end = {*fight.acting, *fight.waiting}
            gone_round = act.acting and not any(each in yet_to_end or not fight.slot(each) for each in act.acting)
            if act.round < fight.round - 1 or gone_round or not act.round:  # initiative is settled once play begins
                break
        found.append(act)
    return found if fight else found[:_OPEN_WITHOUT_ROUNDS]


async def apply(records: Records, changes: Changes, *, backwards: bool) -> None:
    """Restores stored state, and never replays rules. Refused if a record is not as the changes left it."""
    await records.load(changes)
    for key, (before, after) in changes.items():
        expected, wanted = (after, before) if backwards else (before, after)
        if records.text(key) != expected:
            raise Refusal(
                f"{_title(key, expected or wanted)} has changed elsewhere since, so this cannot be taken back."
            )
        records.restore(key, wanted)


def _title(key: str, text: str | None) -> str:
    model = parse(key, text) if text else None
    if isinstance(model, Creature | Encounter) and kind_of(key) != "combatant":
        return escape(model.name) if kind_of(key) == "sheet" else f"A saved {kind_of(key)}"
    return {"settings": "A setting", "member": "The active sheet"}.get(kind_of(key), "The fight")


def command_of(act: CommandRun) -> Command | None:
    try:
        return Command.named[act.command](**act.options)
    except (KeyError, TypeError):
        return None


async def rewrite(
    work: UnitOfWork, acts: Sequence[CommandRun], since: CommandRun, drafts: Sequence[CommandRun]
) -> list[CommandRun]:
    """Goes back to just before `since`, then runs the drafts, each with its own dice."""
    start = next(index for index, act in enumerate(acts) if act is since)
    for act in reversed(acts[start:]):
        await apply(work.records, act.changes, backwards=True)
    rewritten = []
    for index, draft in enumerate(drafts):
        try:
            ready = await _passing_again(work, draft, drafts[index + 1 :]) if draft.command in PASSING else draft
            rewritten += [await _again(work, ready)] if ready else []
        except Refusal as refusal:
            if draft.id == since.id:
                raise
            raise await _too_late(work, draft, refusal) from refusal
    return rewritten


async def _passing_again(work: UnitOfWork, draft: CommandRun, later: Sequence[CommandRun]) -> CommandRun | None:
    """None if the turn that it ended no longer happens, its creature having fallen."""
    scene = (await work.look()).scene

    def vanished(act: CommandRun) -> bool:
        return bool(act.acting) and not any(c.in_play for c in scene.combatants if c.id in act.acting)

    if scene.fight and scene.fight.acting != draft.acting:
        if vanished(draft):
            return None
        if not set(scene.fight.acting) & set(draft.acting):
            raise Refusal("It would have been someone else's turn.")
    # It now reaches past such turns, so it takes over the dice that were rolled for the turn after them.
    for act in takewhile(vanished, (act for act in later if act.command in PASSING)):
        draft = draft.model_copy(update={"faces": act.faces | draft.faces})
    return draft


async def _again(work: UnitOfWork, draft: CommandRun) -> CommandRun:
    if (command := command_of(draft)) is None:
        await apply(work.records, draft.changes, backwards=False)
        return draft
    act, context = await work.act(draft, command)
    act.changes, work.reply_privately = work.records.checkpoint(), work.reply_privately or context.reply.privately
    return act


async def _too_late(work: UnitOfWork, draft: CommandRun, refusal: Refusal) -> Refusal:
    """A GM's refusal may list what is hidden, so players get only its first sentence, if that names nothing."""
    context, cause = await work.look(), str(refusal)
    if draft.audience != "table" or (not context.rights.is_gm and ("`" in cause.partition(".")[0] or HIDDEN in cause)):
        cause = ""
    cause = cause if context.rights.is_gm else cause.partition(".")[0] + "." * bool(cause)
    what = f"what {escape(draft.caller.name)} did afterwards could no longer be done"
    return Refusal(" ".join(filter(None, [f"That is too late: {what}.", cause, "A GM can `/undo` back to it."])))


async def amend(
    work: UnitOfWork, acts: Sequence[CommandRun], original: CommandRun, amended: CommandRun, heading: str
) -> CommandResult:
    """Resolves an act again, and all that came after it; and says what came out differently."""
    later = acts[next(index for index, act in enumerate(acts) if act is original) + 1 :]
    first, *rest = await rewrite(work, acts, original, [amended, *later])
    now, lines = {act.id: act for act in rest}, [heading, *first.lines]
    told_again = {line for act in rest for line in act.lines}
    for old in later:
        new = now[old.id].lines if old.id in now else []
        if old.audience == "table" and old.lines != new:
            fresh = [line for line in new if not any(line in act.lines for act in later)]
            gone = [line for line in old.lines if line not in told_again][len(fresh) :]
            lines += [*(f"↳ {line}" for line in fresh), *(f"↳ No longer: {line}" for line in gone)]
    step, context = step_for(work, original, [first, *rest], lines), await work.look()
    step.audience, step.rolled, context.reply.privately = (
        first.audience,
        True,
        work.reply_privately and context.rights.is_gm,
    )
    changed = [now[old.id] for old in later if old.id in now and old.lines != now[old.id].lines]
    return work.record(step, context, [first, *changed])


def step_for(work: UnitOfWork, since: CommandRun, acts: list[CommandRun], lines: list[str]) -> HistoryEntry:
    request = work.request
    where = {"fight": since.fight, "gm": since.gm}
    return HistoryEntry(
        id=request.id, caller=request.caller, at=work.now, lines=lines, acts=acts, since=since.id, **where
    )


def gist(lines: Sequence[str], maximum: int = 4) -> list[str]:
    """The start of a result, quoted."""
    return [f"> {line}" for line in lines[:maximum]] + (["> …"] if lines[maximum:] else [])
