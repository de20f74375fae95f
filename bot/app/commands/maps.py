"""Giving a fight a grid, painting it, and taking it away."""

from bot.app.command import Command
from bot.app.context import CommandContext
from bot.combat.grid.terrain import Terrain
from bot.combat.positions import Placement


class StartMap(Command, stored_as="StartMap"):
    size: str = ""
    layout: str = ""

    async def run(self, context: CommandContext) -> None:
        rows = self.layout.split("/")
        columns, height = map(int, self.size.split("x")) if self.size else (len(rows[0]), len(rows))
        context.scene.require_fight().state.put(Placement(key := context.new_id("terrain")))
        await context.records.load([key])
        context.scene.terrain = Terrain(columns=columns, rows=height, squares="".join(rows))


class PaintMap(Command, stored_as="PaintMap"):
    squares: str
    kind: str


class EndMap(Command, stored_as="EndMap"):
    pass
