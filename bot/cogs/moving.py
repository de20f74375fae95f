"""`/move`."""

from discord import Interaction

from bot.app.commands import moving
from bot.app.completion import positions
from bot.cogs.options import Cog, Option, slash


class Moving(Cog):
    @slash(
        "move",
        "Move on the map, to a foe, or to another region",
        to=Option("A square, a direction or a creature, e.g. D4, ne 3 or flank Ogre", positions.destinations),
        how=Option("If it is not a plain move, e.g. step, forced, teleport or fly", positions.manners),
    )
    async def move(self, interaction: Interaction, to: str, by: str = "", how: str = "") -> None:
        await self.dispatcher.run(interaction, moving.Move(to, by, how))
