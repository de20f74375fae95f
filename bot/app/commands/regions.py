"""`/map regions`."""

from bot.app.command import Command
from bot.app.context import CommandContext
from bot.combat.events.regions import OffTheLinks, RegionsLinked
from bot.combat.positions import RegionLinks, placement_of
from bot.combat.regions import Regions, parse_links
from bot.errors import Refusal
from bot.names import fold


class LinkRegions(Command, stored_as="LinkRegions"):
    links: str

    async def run(self, context: CommandContext) -> None:
        scene, fight = context.scene, context.scene.require_fight()
        context.rights.require_gm("say which regions touch")
        if not scene.board.has_regions:
            raise Refusal(f"{scene.system.title} has no regions. `/init zone` notes where a creature is.")
        context.reply.privately = True  # it may say more to a GM, of those who are hidden
        links = parse_links(self.links)
        if links and placement_of(fight):
            raise Refusal("This fight has a grid. To use regions in its place, `/map end` first.")
        if links:
            fight.state.put(RegionLinks(links))
        else:
            fight.state.remove(RegionLinks)
        scene.emit(RegionsLinked(links))
        linked = Regions(fight).linked
        for slot in fight.order if links else ():
            slot.zone = linked.get(fold(slot.zone), slot.zone)
            if slot.zone and fold(slot.zone) not in linked and scene.creatures[slot.id].in_play:
                scene.emit(OffTheLinks(scene.creatures[slot.id].who, slot.zone))
