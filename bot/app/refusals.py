"""Refusals are plain sentences, so one that names a hidden creature has to be caught by that name."""

import re

from bot.app.context import CommandContext
from bot.errors import Refusal

_CODE = re.compile("```.*?```|`[^`]*`", re.DOTALL)


def names_the_unseen(context: CommandContext, text: str) -> bool:
    """What is in code spans was typed by the caller. To treat that differently would confirm a guess."""
    creatures = context.scene.creatures.values()
    if all(map(context.rights.sees, creatures)):
        return False
    seen = {str(creature) for creature in creatures if context.rights.sees(creature)}
    longest_first = sorted(map(str, creatures), key=len, reverse=True)
    named = re.findall(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", _CODE.sub("", text))
    return not seen.issuperset(named)


def for_caller(context: CommandContext | None, refusal: Refusal) -> Refusal:
    text = str(refusal)
    return Refusal(
        "That cannot be done right now. Ask your GM." if context and names_the_unseen(context, text) else text
    )
