"""Refusals are plain sentences, so what a caller must not be told is caught by its name."""

import re

from bot.app.context import CommandContext
from bot.errors import Refusal

_CODE = re.compile("```.*?```|`[^`]*`", re.DOTALL)
_SENTENCE = re.compile(r"(?:```.*?```|`[^`]*`|[^.?\n])+[.?]? ?", re.DOTALL)
_ABSENT_COMMAND = re.compile(r"(?<!`)`/(?!(?:roll|r|odds|macro|help)\b)[a-z]")
NEEDS_A_SERVER = "Sheets, stats and fights need a server that has added the bot."


def names_the_unseen(context: CommandContext, text: str) -> bool:
    """What is in code spans was typed by the caller. To treat that differently would confirm a guess."""
    creatures = context.scene.creatures.values()
    if all(map(context.rights.sees, creatures)):
        return False
    seen = {str(creature) for creature in creatures if context.rights.sees(creature)}
    longest_first = sorted(map(str, creatures), key=len, reverse=True)
    named = re.findall(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", _CODE.sub("", text))
    return not seen.issuperset(named)


def _for_dice_only(text: str) -> str:
    """Without the sentences that name a command that is not there."""
    kept = _SENTENCE.sub(lambda sentence: "" if _ABSENT_COMMAND.search(sentence[0]) else sentence[0], text)
    return text if kept == text else f"{kept.rstrip()} {NEEDS_A_SERVER}".lstrip()


def for_caller(context: CommandContext | None, refusal: Refusal) -> Refusal:
    text = _for_dice_only(str(refusal)) if context and context.caller.dice_only else str(refusal)
    return Refusal(
        "That cannot be done right now. Ask your GM." if context and names_the_unseen(context, text) else text
    )
