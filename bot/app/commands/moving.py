"""`/move`."""

from bot.app import finding
from bot.app.command import Command
from bot.app.context import CommandContext
from bot.combat.grid.squares import square_named
from bot.combat.positions import placement_of
from bot.combat.whereabouts import Movement
from bot.errors import Refusal
from bot.names import pick


class Move(Command, stored_as="Move to"):
    needs_standing = True
    to: str
    by: str = ""
    how: str = ""

    async def run(self, context: CommandContext) -> None:
        scene, board = context.scene, context.scene.board
        scene.require_fight()
        mover = await finding.require_actor(context, self.by, borrowed=True)
        scene.order.slot(mover)
        if self.how and not board.manners:
            raise Refusal(f"{scene.system.title} has nothing for `how`. Leave it out.")
        how = pick(self.how, {manner: manner for manner in board.manners}, "way to move") if self.how else ""
        board.move(Movement(mover, self.to, how, finding.located(context)))


class Place(Command, stored_as="Place"):
    target: str
    at: str = ""

    async def run(self, context: CommandContext) -> None:
        placement, square = placement_of(context.fight), square_named(self.at)
        assert placement and square
        placement.squares[(await finding.one(context, self.target)).id] = square
