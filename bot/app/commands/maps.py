"""Giving a fight a grid, and taking it away."""

from dataclasses import field, replace
from typing import Self

from bot.app import pictures
from bot.app.command import Command, clean
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.events.maps import MapEnded, MapStarted
from bot.combat.grid.squares import Space, Square
from bot.combat.grid.terrain import FLOOR, FOG, Terrain
from bot.combat.positions import Placement, RegionLinks, Zone, placement_of
from bot.combat.scene import Scene
from bot.combat.sizes import squares_across
from bot.errors import Refusal
from bot.importers.maps import typed
from bot.markup import listing, printable
from bot.store import formats


def without_grid(context: CommandContext) -> str:
    """What a game that has none uses in its place."""
    instead = (
        "regions: `/move` goes to one, and `/map regions` says which touch"
        if context.scene.board.has_regions
        else "engagement: `/move` goes to a creature, `nearby` or `far away`"
    )
    return f"{context.game.title} has no grid. It uses {instead}."


def require_may_start(context: CommandContext) -> None:
    context.scene.require_fight()
    context.rights.require_gm("start a map")
    if context.scene.board.geometry is None:
        raise Refusal(without_grid(context))


def fits(scene: Scene, terrain: Terrain, creature: Creature, corner: Square) -> bool:
    geometry = scene.board.geometry
    return geometry is not None and geometry.fits(terrain, Space(corner, squares_across(creature)))


async def lay_out(context: CommandContext, terrain: Terrain) -> None:
    """Makes it the fight's map. Those who fit stay where they were."""
    scene, fight = context.scene, context.scene.require_fight()
    old, placement = placement_of(fight), Placement(context.new_id("terrain"))
    await context.records.load([placement.terrain])
    scene.emit(MapStarted(terrain.columns, terrain.rows, replaced=old is not None))
    if old:
        placed = [creature for creature in scene.combatants if creature.id in old.squares]
        kept = [creature for creature in placed if fits(scene, terrain, creature, old.squares[creature.id])]
        placement.squares, placement.diagonals = {c.id: old.squares[c.id] for c in kept}, old.diagonals
        if kept:
            context.reply.advise(f"Still where they were: {listing(map(str, kept))}.")
        if lifted := [str(creature) for creature in placed if creature.id not in placement.squares]:
            context.reply.advise(f"No longer on the map, since they do not fit there: {listing(lifted)}.")
    for effect in (effect for creature in scene.combatants for effect in creature.effects):
        if zone := effect.state.get(Zone):
            zone.squares = list(filter(terrain.has, zone.squares))
    fight.state.put(placement)
    scene.terrain = terrain


async def _start(context: CommandContext, terrain: Terrain, fog: bool) -> None:
    context.reply.privately = True
    old = context.scene.terrain
    if fog:
        terrain = terrain.copy_with(fog=FOG * terrain.columns * terrain.rows)
    elif old and old.fog:  # or a corrected map would show all that was hidden
        squares = (Square(column, row) for row in range(terrain.rows) for column in range(terrain.columns))
        marks = "".join(old.fog[old.index(square)] if old.has(square) else FOG for square in squares)
        terrain = terrain.copy_with(fog=marks if marks.strip(FLOOR) else "")
    await lay_out(context, terrain)
    if terrain.fog:
        where = "It is all under fog" if fog else "The fog stays, and covers any new squares"
        context.reply.advise(f"-# {where}. `/map paint` lifts it, with `kind:revealed`.")
    if not old:
        context.reply.advise("-# `/map place` puts creatures on it.")


class StartMap(Command, stored_as="StartMap"):
    size: str = ""
    layout: str = ""
    fog: bool = False

    def cleaned(self) -> Self:
        """A layout may be longer than a phrase."""
        return replace(self, size=clean("size", self.size), layout=printable(self.layout).strip())

    async def run(self, context: CommandContext) -> None:
        require_may_start(context)
        await _start(context, typed.read(self.size, self.layout), self.fog)


class LoadMap(Command, stored_as="LoadMap"):
    """It holds what its file gave, so that it can be run again without the file."""

    terrain: str  # as it is stored
    remarks: str = ""  # one to a line
    fog: bool = False
    upload: pictures.Upload = field(default_factory=bytes)

    def cleaned(self) -> Self:
        return self

    async def run(self, context: CommandContext) -> None:
        require_may_start(context)
        await pictures.keep(context, self.upload)
        for remark in self.remarks.splitlines():
            context.reply.advise(remark)
        await _start(context, formats.load(Terrain, self.terrain), self.fog)

    @classmethod
    def of(cls, terrain: Terrain, upload: bytes, remarks: list[str], fog: bool) -> Self:
        return cls(formats.dump(terrain), "\n".join(remarks), fog, upload)


class EndMap(Command, stored_as="EndMap"):
    async def run(self, context: CommandContext) -> None:
        scene, fight = context.scene, context.scene.require_fight()
        context.rights.require_gm("end the map")
        if not (placement_of(fight) or fight.state.of(RegionLinks).links):
            raise Refusal("This fight has no map to end.")
        fight.state.remove(Placement)
        fight.state.remove(RegionLinks)
        for effect in (effect for creature in scene.combatants for effect in creature.effects):
            effect.state.remove(Zone)
        scene.terrain = None
        scene.emit(MapEnded())
