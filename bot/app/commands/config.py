"""A server's settings, and a channel's party."""

from bot.app import finding, other_fights
from bot.app.command import Command
from bot.app.commands import maps
from bot.app.commands.roster import restart_empty_fight
from bot.app.commands.sheets import summary
from bot.app.context import SWITCHES, CommandContext
from bot.app.results import CommandResult
from bot.app.unit_of_work import UnitOfWork, WorkCommand
from bot.combat import advice
from bot.combat.events.setup import (
    GameChosen,
    GmRoleChosen,
    PartySet,
    RemindersSet,
    RuleSwitched,
    ServerErased,
    SheetChanged,
)
from bot.combat.fight import MAX_COMBATANTS
from bot.combat.positions import RegionLinks, placement_of
from bot.combat.system import System
from bot.errors import Refusal
from bot.names import fold, pick
from bot.store import housekeeping
from bot.store.models import LogEntry
from bot.systems import GAMES, game_named

MAX_NUDGE_HOURS = 24 * 14


def all_switches() -> dict[str, str]:
    return SWITCHES | {name: f"{game.title}: {what}" for game in GAMES.values() for name, what in game.switches.items()}


def _restart_with_map(context: CommandContext, game: System) -> bool:
    """An empty fight that takes the game keeps what of its map the game can use."""
    old, terrain = context.fight, context.scene.terrain
    if not (old and restart_empty_fight(context, game)):
        return False
    scene, placement = context.scene, placement_of(old)
    if placement and scene.board.geometry:
        scene.require_fight().state.put(placement)
        scene.terrain = terrain
    elif placement:
        context.reply.advise(f"The map is gone; `/undo` brings it back. {maps.without_grid(context)}")
    if scene.board.has_regions:
        scene.require_fight().state.put(old.state.of(RegionLinks))
    return True


class SetSystem(Command, stored_as="SetSystem"):
    setup = True
    system: str
    here: bool = False

    async def run(self, context: CommandContext) -> None:
        context.rights.require_server_gm("choose the game")
        game = game_named(self.system)
        (context.channel if self.here else context.settings).system = game.key
        with context.scene.log.collecting() as restarted:
            _restart_with_map(context, context.channel_game)
        here, fight = context.channel_game, context.game if context.fight else game
        staying = [other.title if other is not game else "" for other in (here, fight)]
        context.scene.emit(GameChosen(game.title, self.here, *staying), *restarted)


class PickGame(Command, stored_as="PickGame"):
    """A press of a game's button. It counts for as much as the member may decide."""

    setup = True
    system: str

    async def run(self, context: CommandContext) -> None:
        if context.rights.server_gm or context.caller.manager:
            return await SetSystem(self.system).run(context)
        game, sheet = game_named(self.system), context.sheet
        changed = context.rights.is_gm and _restart_with_map(context, game)
        if sheet and GAMES.get(sheet.system, game).plain and not await other_fights.holding(context, sheet.id):
            wounds, sheet.system = context.scene.health.max_hp(sheet) - sheet.hp, game.key
            if not context.suits(sheet):
                raise Refusal(f"The game here is {context.game.title}. A GM can change it with `/config system`.")
            scene = context.scene_of(sheet)
            scene.sheets.validate(sheet)
            scene.sheets.fit_pools(sheet)
            if sheet.status == "up":  # the game may derive other hit points
                maximum = scene.health.max_hp(sheet)
                sheet.hp = max(min(1, maximum), maximum - wounds)
            context.scene.emit(SheetChanged(sheet.who, game.title, summary(context, sheet)))
            if unread := [
                f"{title} {text}" for title, text in sheet.notes.items() if scene.sheets.is_known(fold(title))
            ]:
                typed = advice.set_stats(sheet, ", ".join(unread))
                context.reply.advise(f"{game.title} gives numbers for what is only a note so far. To use them: {typed}")
        elif not changed:
            chosen = f"{sheet} has its game already; `/undo` takes a wrong choice back. " if sheet else ""
            raise Refusal(f"{chosen}Only the server's GMs can choose the game for everyone.")
        return None


class SetGmRole(Command, stored_as="SetGmRole"):
    setup = True
    role: int

    async def run(self, context: CommandContext) -> None:
        context.rights.require_server_gm("choose the GM role")
        context.settings.gm_role = self.role
        context.scene.emit(GmRoleChosen(self.role))
        if self.role not in (0, *context.caller.roles, context.caller.server):
            context.reply.advise(
                "You do not have that role, so you are no longer a GM here. You can still use `/config`."
            )


class SetRule(Command, stored_as="SetRule"):
    setup = True
    name: str
    on: bool = True

    async def run(self, context: CommandContext) -> None:
        context.rights.require_server_gm("change the rules")
        switches = all_switches()
        name = pick("-".join(self.name.split()), {name: name for name in switches}, "rule")
        context.settings.switches = sorted({*context.settings.switches, name} - (set() if self.on else {name}))
        context.scene.emit(RuleSwitched(name, self.on, switches[name]))


class SetNudge(Command, stored_as="SetNudge"):
    setup = True
    hours: float

    async def run(self, context: CommandContext) -> None:
        context.rights.require_server_gm("set reminders")
        if not (self.hours == 0 or 0.1 <= self.hours <= MAX_NUDGE_HOURS):
            raise Refusal(f"`hours` is 0.1 to {MAX_NUDGE_HOURS}, or 0 for no reminders.")
        context.settings.nudge_hours = self.hours
        context.scene.emit(RemindersSet(self.hours))


class Erase(WorkCommand):
    async def perform(self, work: UnitOfWork) -> CommandResult:
        context = await work.look()
        context.rights.require_server_gm("erase the server's data")
        await work.database.flush()
        housekeeping.erase(work.batch, context.caller.server)
        erased = LogEntry(
            id=work.request.id, caller=context.caller, at=work.now, events=[ServerErased()], audience="me"
        )
        return CommandResult(context, erased, changed=["settings"])


class SetParty(Command, stored_as="SetParty"):
    target: str = ""
    remove: bool = False

    async def run(self, context: CommandContext) -> None:
        channel, known = context.channel, context.scene.creatures
        if self.remove and fold(self.target) == "all":
            named = [known[each] for each in channel.party if each in known]
        else:
            named = await finding.targets(context, self.target) if self.target else [await finding.sheet(context)]
        context.rights.require_control(*named)
        if monster := next((creature for creature in named if not creature.character), None):
            raise Refusal(f"{monster} is a monster, and a party is made of sheets.")
        ids = [creature.id for creature in named]
        channel.party = [each for each in channel.party if each in known and each not in ids] + (
            [] if self.remove else ids
        )
        if len(channel.party) > MAX_COMBATANTS:
            raise Refusal(f"A party can have {MAX_COMBATANTS} members.")
        context.scene.emit(PartySet([known[each].who for each in channel.party]))
