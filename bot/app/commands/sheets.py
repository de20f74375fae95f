"""Making, editing and choosing sheets."""

from bot.app import finding
from bot.app.command import Command
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.events.setup import (
    SheetChanged,
    SheetChosen,
    SheetCreated,
    SheetDeleted,
    SheetGiven,
    SheetRenamed,
    Summary,
)
from bot.combat.fight import FOES, PARTY, ChannelState
from bot.combat.system import System
from bot.errors import Refusal
from bot.markup import clip, code
from bot.names import fold, tidy
from bot.store import fights
from bot.store.models import Member
from bot.systems import game_named

MAX_SHEETS = 100


def game_for(context: CommandContext, system: str) -> System:
    """Of a new sheet or monster."""
    return game_named(system) if system else context.game if context.fight else context.channel_game


def creature_name(typed: str) -> str:
    name = tidy(typed)
    if fold(name) in (PARTY, FOES):
        raise Refusal(f"{code(name)} already means a whole side as a `target`. Choose another name.")
    return name


async def free_name(context: CommandContext, typed: str, sheet: Creature | None = None) -> str:
    name = creature_name(typed)
    if (taken := await context.records.named("sheet", name)) and not (sheet and sheet.id == taken.key):
        advice = "`/sheet set` changes it." if taken.owner == context.caller.user else "Choose another name."
        raise Refusal(f"<@{taken.owner}> already has a sheet called {code(taken.name)}. {advice}")
    return name


async def require_room(context: CommandContext, owner: int, more: int = 1) -> None:
    if await context.records.count("sheet", owner) + more > MAX_SHEETS:
        raise Refusal(f"A member can have {MAX_SHEETS} sheets in a server. `/sheet delete` makes room.")


def activate(context: CommandContext, sheet: Creature) -> None:
    context.member.active = sheet.id
    for channel in (context.caller.channel, context.caller.parent):
        if channel in context.member.here:
            context.member.here[channel] = sheet.id


def summary(context: CommandContext, creature: Creature) -> Summary:
    scene = context.scene_of(creature)
    numbers = scene.numbers(creature)
    defences = {stat: numbers[stat] for stat in scene.sheets.defences if stat in numbers}
    return Summary(scene.system.title, scene.health.gauge(creature), defences)


async def require_out_of_fights(context: CommandContext, sheet_id: str) -> None:
    for key in await context.records.linking_to(sheet_id):
        state, channel = await context.records.fetch(key, ChannelState), int(key.partition("/")[2])
        fighting = state and state.fight and state.fight.slot(sheet_id)
        if fighting and await fights.in_channel(context.records.database, channel):
            raise Refusal(f"That sheet is in the fight in <#{channel}>. Its GM can take it out with `/init remove`.")


async def _release(context: CommandContext, sheet: Creature) -> None:
    """Its owner no longer has it as their active sheet."""
    await context.records.load([key := f"member/{sheet.owner}"])
    member = context.records.ensure(key, Member)
    member.here = {channel: chosen for channel, chosen in member.here.items() if chosen != sheet.id}
    if member.active == sheet.id:
        others = await context.records.starting("sheet", "", sheet.owner, 2)
        member.active = next((other.key for other in others if other.key != sheet.id), "")


class CreateSheet(Command, stored_as="CreateSheet"):
    setup = True
    name: str
    system: str = ""
    stats: str = ""

    async def run(self, context: CommandContext) -> None:
        name, game, owner = await free_name(context, self.name), game_for(context, self.system), context.caller.user
        await require_room(context, owner)
        sheet = Creature(id=context.new_id("sheet"), name=name, system=game.key, character=True, owner=owner)
        remarks = edit(context.scene_of(sheet), sheet, self.stats)
        activate(context, context.records.put(sheet.id, sheet))
        context.scene.emit(SheetCreated(sheet.who, summary(context, sheet), remarks))


class SetSheet(Command, stored_as="SetSheet"):
    setup = True
    stats: str
    sheet: str = ""

    async def run(self, context: CommandContext) -> None:
        sheet = await finding.own_sheet(context, self.sheet)
        remarks = edit(context.scene_of(sheet), sheet, self.stats)
        context.scene.emit(
            SheetChanged(sheet.who, clip(" ".join(self.stats.split()), 300), summary(context, sheet), remarks)
        )


class UseSheet(Command, stored_as="UseSheet"):
    setup = True
    sheet: str
    here: bool = False

    async def run(self, context: CommandContext) -> None:
        sheet = await finding.sheet(context, self.sheet)
        if sheet.owner != context.caller.user:
            raise Refusal(f"{sheet} is the sheet of <@{sheet.owner}>. They can hand it over with `/sheet give`.")
        if self.here:
            context.member.here[context.caller.channel] = sheet.id
        else:
            activate(context, sheet)
        context.reply.audience = "me"
        context.scene.emit(SheetChosen(sheet.who, self.here))


class RenameSheet(Command, stored_as="RenameSheet"):
    setup = True
    name: str
    sheet: str = ""

    async def run(self, context: CommandContext) -> None:
        sheet = await finding.own_sheet(context, self.sheet)
        old, name = sheet.name, await free_name(context, self.name, sheet)
        if any(fold(other.name) == fold(name) for other in finding.present(context) if other is not sheet):
            raise Refusal(f"Someone in this fight is already called {code(name)}. Choose another name.")
        sheet.name = name
        context.scene.emit(SheetRenamed(sheet.who, old))


class GiveSheet(Command, stored_as="GiveSheet"):
    setup = True
    member: int
    sheet: str = ""

    async def run(self, context: CommandContext) -> None:
        sheet = await finding.own_sheet(context, self.sheet)
        if sheet.owner != context.caller.user:
            context.rights.require_server_gm("give away another's sheet")
        await require_room(context, self.member)
        await _release(context, sheet)
        sheet.owner = self.member
        await context.records.load([key := f"member/{self.member}"])
        member = context.records.ensure(key, Member)
        member.active = member.active or sheet.id
        context.scene.emit(SheetGiven(sheet.who, self.member))


class DeleteSheet(Command, stored_as="DeleteSheet"):
    setup = True
    sheet: str

    async def run(self, context: CommandContext) -> None:
        sheet = await finding.own_sheet(context, self.sheet)
        await require_out_of_fights(context, sheet.id)
        await _release(context, sheet)
        context.records.delete(sheet.id)
        context.scene.emit(SheetDeleted(sheet.who))
