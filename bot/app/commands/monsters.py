"""The bestiary."""

from dataclasses import dataclass

from bot.app import finding
from bot.app.command import Command
from bot.app.commands.sheets import creature_name, game_for, summary
from bot.app.seat import Seat
from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.errors import Refusal
from bot.markup import code

MAX_MONSTERS = 10_000


async def free_name(seat: Seat, typed: str) -> str:
    name = creature_name(typed)
    if taken := await seat.records.named("monster", name):
        advice = "`/monster set` changes it." if finding.shelf(seat) in (0, taken.owner) else "Choose another."
        raise Refusal(f"The name {code(name)} is taken. {advice}")
    return name


async def need_room(seat: Seat, more: int) -> None:
    if (count := await seat.records.count("monster")) + more > MAX_MONSTERS:
        raise Refusal(f"A server can have {MAX_MONSTERS:,} monsters, and this one has {count:,}.")


@dataclass(frozen=True)
class CreateMonster(Command):
    library = True
    name: str
    system: str = ""
    stats: str = ""

    async def run(self, seat: Seat) -> None:
        name, game = await free_name(seat, self.name), game_for(seat, self.system)
        await need_room(seat, 1)
        monster = Creature(id=seat.new_id("monster"), name=name, system=game.key, owner=seat.caller.user)
        seat.remarks += edit(seat.scene_of(monster), seat.records.put(monster.id, monster), self.stats)
        seat.audience = "author"
        seat.scene.say(f"Saved {monster}: {summary(seat, monster)}")
        seat.remarks.append(f"-# {code(f'/action set owner:{name}')} gives it an attack; `/init add` brings it in.")


@dataclass(frozen=True)
class SetMonster(Command):
    library = True
    name: str
    stats: str

    async def run(self, seat: Seat) -> None:
        monster = await finding.any_monster(seat, self.name)
        seat.remarks += edit(seat.scene_of(monster), monster, self.stats)
        seat.audience = "author"
        seat.scene.say(f"Changed {monster}: {summary(seat, monster)}")
        if not monster.group and any(monster.name == creature.group for creature in finding.present(seat)):
            seat.remarks.append("-# Its copies in this fight are as they were; `/init set` changes those.")


@dataclass(frozen=True)
class DeleteMonster(Command):
    library = True
    name: str

    async def run(self, seat: Seat) -> None:
        monster = await finding.monster(seat, self.name)
        seat.records.delete(monster.id)
        seat.audience = "author"
        seat.scene.say(f"Deleted {monster}. `/undo` brings it back.")
