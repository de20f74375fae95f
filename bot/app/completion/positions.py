"""Choices of where to go."""

from bot.app import finding
from bot.app.completion import Asking, Choices
from bot.combat.grid.squares import DIRECTIONS


async def destinations(asking: Asking) -> Choices:
    context, mover = asking.context, await asking.actor()
    if mover is None or not context.scene.slot(mover):
        return []
    choices = context.scene.board.move_choices(mover, finding.located(context))
    return {choice.to: "" if choice.label == choice.to else choice.label for choice in choices if not choice.how}


async def manners(asking: Asking) -> Choices:
    return asking.context.scene.board.manners


async def aims(asking: Asking) -> Choices:
    board = asking.context.scene.board
    placed = {c.name: str(space.corner) for c in finding.located(asking.context) if (space := board.space(c))}
    return placed | dict.fromkeys(DIRECTIONS, "") if placed else []
