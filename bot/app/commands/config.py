"""A server's settings, and a channel's party."""

from dataclasses import dataclass

from bot.app import finding
from bot.app.command import Command
from bot.app.seat import SWITCHES, Seat
from bot.app.telling import Told
from bot.app.work import Work
from bot.combat.fight import MAX_COMBATANTS
from bot.errors import Refusal
from bot.markup import listing
from bot.names import fold, pick
from bot.store import housekeeping
from bot.systems import GAMES, game_named

MAX_NUDGE_HOURS = 24 * 14


def all_switches() -> dict[str, str]:
    return SWITCHES | {name: f"{game.title}: {what}" for game in GAMES.values() for name, what in game.switches.items()}


@dataclass(frozen=True)
class SetSystem(Command):
    library = True
    system: str
    here: bool = False

    async def run(self, seat: Seat) -> None:
        seat.need_server_gm("choose the game")
        game = game_named(self.system)
        (seat.table if self.here else seat.settings).system = game.key
        seat.scene.say(f"{'This channel' if self.here else 'This server'} now plays **{game.title}**.")
        if seat.channel_game is not game:
            seat.scene.say(f"-# This channel is set to {seat.channel_game.title}; add `here:true` to change that.")
        elif seat.fight and seat.fight.system != game.key:
            seat.scene.say(f"-# The fight that is going on stays {seat.scene.system.title}.")


@dataclass(frozen=True)
class SetGmRole(Command):
    library = True
    role: int

    async def run(self, seat: Seat) -> None:
        seat.need_server_gm("choose the GM role")
        seat.settings.gm_role = self.role
        if not self.role:
            return seat.scene.say("The server's GMs are now those with Manage Server.")
        if self.role not in (*seat.caller.roles, seat.caller.server):
            seat.remarks.append(
                "You do not have that role, so you are no longer a GM here. You can still use `/config`."
            )
        return seat.scene.say(f"The server's GMs are now those with <@&{self.role}>.")


@dataclass(frozen=True)
class SetRule(Command):
    library = True
    name: str
    on: bool = True

    async def run(self, seat: Seat) -> None:
        seat.need_server_gm("change the rules")
        switches = all_switches()
        name = pick("-".join(self.name.split()), {name: name for name in switches}, "rule")
        seat.settings.switches = sorted({*seat.settings.switches, name} - (set() if self.on else {name}))
        seat.scene.say(f"`{name}` is **{'on' if self.on else 'off'}**.", f"-# When on: {switches[name]}")


@dataclass(frozen=True)
class SetNudge(Command):
    library = True
    hours: float

    async def run(self, seat: Seat) -> None:
        seat.need_server_gm("set reminders")
        if not (self.hours == 0 or 0.1 <= self.hours <= MAX_NUDGE_HOURS):
            raise Refusal(f"`hours` is 0.1 to {MAX_NUDGE_HOURS}, or 0 for no reminders.")
        seat.settings.nudge_hours = self.hours
        reminded = f"Whoever is up is reminded after {self.hours:g} h, and the GM is told after {self.hours:g} h more."
        seat.scene.say(reminded if self.hours else "Reminders are off.")


@dataclass(frozen=True)
class Erase(Command):
    async def perform(self, work: Work) -> Told:
        seat = await work.look()
        seat.need_server_gm("erase the server's data")
        await work.database.flush()
        housekeeping.erase(work.batch, seat.caller.server)
        return Told(seat, private=["All of this server's data is erased."], discreet=True, changed=["settings"])


@dataclass(frozen=True)
class SetParty(Command):
    target: str = ""
    remove: bool = False

    async def run(self, seat: Seat) -> None:
        table, known = seat.table, seat.scene.creatures
        if self.remove and fold(self.target) == "all":
            named = [known[each] for each in table.party if each in known]
        else:
            named = await finding.targets(seat, self.target) if self.target else [await finding.sheet(seat)]
        seat.need_control(*named)
        if monster := next((creature for creature in named if not creature.character), None):
            raise Refusal(f"{monster} is a monster, and a party is made of sheets.")
        ids = [creature.id for creature in named]
        table.party = [each for each in table.party if each in known and each not in ids] + ids * (not self.remove)
        if len(table.party) > MAX_COMBATANTS:
            raise Refusal(f"A party can have {MAX_COMBATANTS} members.")
        seat.scene.say(f"The party here: {listing(str(known[each]) for each in table.party) or 'no one'}.")
