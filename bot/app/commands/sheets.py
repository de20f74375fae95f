"""Making, editing and choosing sheets."""

from dataclasses import dataclass

from bot.app import finding
from bot.app.command import Command
from bot.app.seat import Seat
from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.fight import FOES, PARTY, Table
from bot.combat.system import System
from bot.errors import Refusal
from bot.markup import clip, code, escape
from bot.names import fold, tidy
from bot.store import fights
from bot.store.models import Member
from bot.systems import game_named

MAX_SHEETS = 100


def game_for(seat: Seat, system: str) -> System:
    """Of a new sheet or monster."""
    return game_named(system) if system else seat.scene.system if seat.fight else seat.channel_game


def creature_name(typed: str) -> str:
    name = tidy(typed)
    if fold(name) in (PARTY, FOES):
        raise Refusal(f"{code(name)} already means a whole side as a `target`. Choose another name.")
    return name


async def free_name(seat: Seat, typed: str, sheet: Creature | None = None) -> str:
    name = creature_name(typed)
    if (taken := await seat.records.named("sheet", name)) and not (sheet and sheet.id == taken.key):
        advice = "`/sheet set` changes it." if taken.owner == seat.caller.user else "Choose another name."
        raise Refusal(f"<@{taken.owner}> already has a sheet called {code(taken.name)}. {advice}")
    return name


async def need_room(seat: Seat, owner: int, more: int = 1) -> None:
    if await seat.records.count("sheet", owner) + more > MAX_SHEETS:
        raise Refusal(f"A member can have {MAX_SHEETS} sheets in a server. `/sheet delete` makes room.")


def activate(seat: Seat, sheet: Creature) -> None:
    seat.member.active = sheet.id
    for channel in (seat.caller.channel, seat.caller.parent):
        if channel in seat.member.here:
            seat.member.here[channel] = sheet.id


def defences(seat: Seat, creature: Creature) -> list[str]:
    scene = seat.scene_of(creature)
    numbers = scene.numbers(creature)
    return [f"{s.upper() if len(s) == 2 else s.title()} {numbers[s]}" for s in scene.sheets.defences if s in numbers]


def summary(seat: Seat, creature: Creature) -> str:
    scene = seat.scene_of(creature)
    return " · ".join(filter(None, [scene.system.title, scene.health.gauge(creature), *defences(seat, creature)]))


async def need_out_of_fights(seat: Seat, sheet_id: str) -> None:
    for key in await seat.records.linking_to(sheet_id):
        table, channel = await seat.records.fetch(key, Table), int(key.partition("/")[2])
        fighting = table and table.fight and table.fight.place(sheet_id)
        if fighting and await fights.in_channel(seat.records.database, channel):
            raise Refusal(f"That sheet is in the fight in <#{channel}>. Its GM can take it out with `/init remove`.")


async def _release(seat: Seat, sheet: Creature) -> None:
    """Its owner no longer has it as their active sheet."""
    await seat.records.load([key := f"member/{sheet.owner}"])
    member = seat.records.ensure(key, Member)
    member.here = {channel: chosen for channel, chosen in member.here.items() if chosen != sheet.id}
    if member.active == sheet.id:
        others = await seat.records.starting("sheet", "", sheet.owner, 2)
        member.active = next((other.key for other in others if other.key != sheet.id), "")


@dataclass(frozen=True)
class CreateSheet(Command):
    library = True
    name: str
    system: str = ""
    stats: str = ""

    async def run(self, seat: Seat) -> None:
        name, game, owner = await free_name(seat, self.name), game_for(seat, self.system), seat.caller.user
        await need_room(seat, owner)
        sheet = Creature(id=seat.new_id("sheet"), name=name, system=game.key, character=True, owner=owner)
        remarks = edit(seat.scene_of(sheet), sheet, self.stats)
        activate(seat, seat.records.put(sheet.id, sheet))
        seat.scene.say(f"📜 {sheet} is ready: {summary(seat, sheet)}", *(f"-# {remark}" for remark in remarks))


@dataclass(frozen=True)
class SetSheet(Command):
    library = True
    stats: str
    sheet: str = ""

    async def run(self, seat: Seat) -> None:
        sheet = await finding.own_sheet(seat, self.sheet)
        remarks = edit(seat.scene_of(sheet), sheet, self.stats)
        seat.scene.say(f"📜 {sheet}: {escape(clip(' '.join(self.stats.split()), 300))}", f"-# {summary(seat, sheet)}")
        seat.scene.say(*(f"-# {remark}" for remark in remarks))


@dataclass(frozen=True)
class UseSheet(Command):
    library = True
    sheet: str
    here: bool = False

    async def run(self, seat: Seat) -> None:
        sheet = await finding.sheet(seat, self.sheet)
        if sheet.owner != seat.caller.user:
            raise Refusal(f"{sheet} is the sheet of <@{sheet.owner}>. They can hand it over with `/sheet give`.")
        if self.here:
            seat.member.here[seat.caller.channel] = sheet.id
        else:
            activate(seat, sheet)
        seat.audience = "me"
        seat.scene.say(f"You now play {sheet}{' in this channel and its threads' if self.here else ''}.")


@dataclass(frozen=True)
class RenameSheet(Command):
    library = True
    name: str
    sheet: str = ""

    async def run(self, seat: Seat) -> None:
        sheet = await finding.own_sheet(seat, self.sheet)
        old, name = str(sheet), await free_name(seat, self.name, sheet)
        if any(fold(other.name) == fold(name) for other in finding.present(seat) if other is not sheet):
            raise Refusal(f"Someone in this fight is already called {code(name)}. Choose another name.")
        sheet.name = name
        seat.scene.say(f"📜 {old} is now called {sheet}.")


@dataclass(frozen=True)
class GiveSheet(Command):
    library = True
    member: int
    sheet: str = ""

    async def run(self, seat: Seat) -> None:
        sheet = await finding.own_sheet(seat, self.sheet)
        if sheet.owner != seat.caller.user:
            seat.need_server_gm("give away another's sheet")
        await need_room(seat, self.member)
        await _release(seat, sheet)
        sheet.owner = self.member
        await seat.records.load([key := f"member/{self.member}"])
        member = seat.records.ensure(key, Member)
        member.active = member.active or sheet.id
        seat.scene.say(f"📜 {sheet} now belongs to <@{self.member}>.")


@dataclass(frozen=True)
class DeleteSheet(Command):
    library = True
    sheet: str

    async def run(self, seat: Seat) -> None:
        sheet = await finding.own_sheet(seat, self.sheet)
        await need_out_of_fights(seat, sheet.id)
        await _release(seat, sheet)
        seat.records.delete(sheet.id)
        seat.scene.say(f"📜 {sheet} is deleted. `/undo` brings the sheet back.")
