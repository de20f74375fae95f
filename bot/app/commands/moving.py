"""`/move`, and putting creatures on the map."""

from bot.app import finding
from bot.app.command import Command
from bot.app.context import CommandContext
from bot.combat.grid.squares import Space, Square
from bot.combat.phrases.places import Approach, place
from bot.combat.rules.grid_board import GridBoard, grid_of
from bot.combat.whereabouts import Movement
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold, pick

_SAME_MANNER = {"shift": "step", "push": "forced", "flying": "fly", "stride": "", "walk": "", "move": ""}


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
        typed = _SAME_MANNER.get(fold(self.how), self.how)
        if typed and not board.manners:
            raise Refusal(f"{scene.system.title} has nothing for `how`. Leave it out.")
        how = pick(typed, {manner: manner for manner in board.manners}, "way to move") if typed else ""
        known, was_seen = finding.located(context), board.is_seen(mover)
        board.move(Movement(mover, self.to, how, known))
        # Discord shows a command's options to all who see its reply.
        unseen = context.rights.is_gm and not all(map(board.is_seen, known)) and not self.to[-1:].isdigit()
        context.reply.privately |= unseen or not (was_seen and board.is_seen(mover))


class Place(Command, stored_as="Place"):
    target: str
    at: str = ""

    async def run(self, context: CommandContext) -> None:
        scene, fight = context.scene, context.scene.require_fight()
        grid, creatures = grid_of(scene), await finding.targets(context, self.target)
        context.rights.require_command(*creatures)
        for creature in creatures:
            scene.order.slot(creature)
            if (
                fight.round
                and (space := grid.space(creature))
                and grid.geometry.fits(grid.terrain_for(creature), space)
                and not context.rights.is_gm
            ):
                raise Refusal(f"The fight has begun, so {creature} goes there by `/move`. A GM can still place them.")
        were_seen = all(map(grid.is_seen, creatures))
        if fold(self.at) in ("none", "off"):
            for creature in creatures:
                grid.take_off(creature)
        else:
            square, named = self._square(context, grid)
            grid.place(creatures, square, exactly=named and len(creatures) == 1)
        context.reply.privately |= not (were_seen and all(map(grid.is_seen, creatures)))

    def _square(self, context: CommandContext, grid: GridBoard) -> tuple[Square | None, bool]:
        """And whether it was named as a square, and not by someone who stands there."""
        if not self.at:
            return None, False
        named = place(self.at, grid.terrain, finding.located(context))
        other = named.creature if isinstance(named, Approach) and named.how == "reach" else None
        if other and (space := grid.space(other)):
            return space.corner, False
        if not isinstance(named, Square):
            raise Refusal(f"{code(self.at)} is not a square, such as `D4`, or someone who is on the map.")
        if not context.rights.is_gm and grid.terrain.has(named) and grid.terrain.is_fogged(Space(named)):
            raise Refusal(f"{named} is under fog. Pick a square that you can see.")
        return named, True
