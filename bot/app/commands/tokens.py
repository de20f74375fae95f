"""Token art."""

from dataclasses import field

from bot.app import finding, pictures
from bot.app.command import Command
from bot.app.commands.monsters import warn_if_anothers
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.events.maps import TokenChanged
from bot.errors import Refusal


async def _give(context: CommandContext, creature: Creature, picture: str, upload: bytes) -> None:
    if not (picture or creature.picture):
        raise Refusal(f"{creature} has no picture to remove. Attach a `file` to give it one.")
    await pictures.keep(context, upload)
    creature.picture = picture
    context.scene.emit(TokenChanged(creature.who, removed=not picture))


class SetSheetPicture(Command, stored_as="SetSheetPicture"):
    setup = True
    sheet: str = ""
    picture: str = ""
    upload: pictures.Upload = field(default_factory=bytes)

    async def run(self, context: CommandContext) -> None:
        await _give(context, await finding.own_sheet(context, self.sheet), self.picture, self.upload)


class SetMonsterPicture(Command, stored_as="SetMonsterPicture"):
    setup = True
    name: str
    picture: str = ""
    upload: pictures.Upload = field(default_factory=bytes)

    async def run(self, context: CommandContext) -> None:
        fighting = [c for c in context.scene.combatants if context.rights.is_gm and not c.character]
        monster = await finding.any_monster(context, self.name)
        context.reply.audience = "author"
        await _give(context, monster, self.picture, self.upload)
        warn_if_anothers(context, monster)
        for copy in (creature for creature in fighting if creature.group == monster.name):
            copy.picture = self.picture
