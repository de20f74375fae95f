"""A result in words, sorted into what the channel is told and what only the caller is."""

from dataclasses import dataclass, field

from bot.app.results import CommandResult
from bot.combat.events.history import Undone
from bot.views import readers
from bot.wording import GM
from bot.wording.history import undo_heading


@dataclass
class ResultText:
    public: list[str] = field(default_factory=list)
    private: list[str] = field(default_factory=list)
    reply_privately: bool = False  # and announce `public` apart
    secret_roll: bool = False  # to be opened by those who may
    more_for_gm: bool = False


def of(result: CommandResult) -> ResultText:
    text = _sorted(result)
    match result.entry.events:
        case [Undone() as undone]:
            return _of_undo(text, undo_heading(undone))
    if result.from_card or result.waiting is not None:  # whoever pressed Roll did not give the command
        text.private = []
    else:
        text.private += GM.lines(result.context.reply.remarks)
    return text


def _sorted(result: CommandResult) -> ResultText:
    context, entry = result.context, result.entry
    text = ResultText(readers.in_public(context, entry), secret_roll=entry.audience in ("gm", "blind"))
    text.reply_privately = result.reply_privately or entry.audience != "table"
    if entry.audience == "table":
        in_full, gm = GM.lines(entry.events), context.rights.is_gm_of(entry)
        text.more_for_gm = in_full != text.public and not (gm and result.reply_privately)
        if text.reply_privately or (gm and len(in_full) > len(text.public)):
            text.private = list(in_full if gm else text.public)
    elif text.secret_roll:  # the options of a public reply could be read
        text.private = ["Rolled in secret."]
    else:
        text.private = readers.in_private(context, entry)
    return text


def _of_undo(text: ResultText, heading: str) -> ResultText:
    if text.secret_roll:
        return ResultText([f"{heading} a secret roll."])
    if text.public:
        return ResultText(text.public, text.private)
    return ResultText([], text.private or [f"{heading} a private change."], reply_privately=True)
