"""`/map`."""

from discord import Attachment, Interaction

from bot.app.commands import maps, moving, painting, regions
from bot.app.completion import creatures
from bot.app.completion.painting import kinds
from bot.cogs import transfer
from bot.cogs.options import Group, Option, slash, targets
from bot.views.maps.showing import show


class Map(Group, name="map", description="Where everyone is in this fight"):
    @slash(
        "start",
        "Give this fight a grid",
        size="Columns by rows, e.g. 20x15",
        layout="Rows of . floor, # wall, ~ difficult and + door, e.g. ..#./.~#./..+.",
        file="A picture to draw on, or a Universal VTT file, e.g. cave 20x15.jpg",
        fog="Start with all of it hidden from players, e.g. True",
    )
    async def start(
        self,
        interaction: Interaction,
        size: str = "",
        layout: str = "",
        file: Attachment | None = None,
        fog: bool = False,
    ) -> None:
        typed = maps.StartMap(size, layout, fog)
        if file:
            return await transfer.bring_map(self.dispatcher, interaction, file, typed)
        return await self.dispatcher.run(interaction, typed)

    @slash(
        "paint",
        "Change squares of the map, or open or shut a door",
        squares="Which, e.g. C3, C3:E5, a list, all, or a side such as C3 east",
        kind=Option("To what, e.g. wall, open door or fog", kinds),
    )
    async def paint(self, interaction: Interaction, squares: str, kind: str) -> None:
        await self.dispatcher.run(interaction, painting.PaintMap(squares, kind))

    @slash(
        "place",
        "Put creatures on the map, at no cost",
        target=targets(creatures.controlled),
        at="The square, or where several spread out from, e.g. D4",
    )
    async def place(self, interaction: Interaction, target: str, at: str = "") -> None:
        await self.dispatcher.run(interaction, moving.Place(target, at))

    @slash("regions", "Say which regions touch", links="Pairs, e.g. hall-stair, stair-roof")
    async def regions(self, interaction: Interaction, links: str) -> None:
        await self.dispatcher.run(interaction, regions.LinkRegions(links))

    @slash("show", "The map as a picture, or in words", text="Who is where, in words, e.g. True")
    async def show(self, interaction: Interaction, text: bool = False) -> None:
        await self.dispatcher.look(interaction, lambda context: show(context, self.dispatcher.app.workers, text))

    @slash("end", "Go on without the map")
    async def end(self, interaction: Interaction) -> None:
        await self.dispatcher.run(interaction, maps.EndMap())
