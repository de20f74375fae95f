"""A server's settings, and the offer to choose them."""

from bot.app.commands.config import all_switches
from bot.app.context import SWITCHES, CommandContext
from bot.store.formats.buttons import (
    ChooseGame,
    EraseServer,
    GmRoleMenu,
)
from bot.systems import DEFAULT, GAMES
from bot.views.pages import Listing
from bot.views.reply import Button, Menu, Reply


async def settings(context: CommandContext, _: str) -> Listing:
    chosen, switches = context.settings, all_switches()
    here = [*SWITCHES, *context.channel_game.switches]
    lines = [
        f"Game: **{GAMES.get(chosen.system, DEFAULT).title}**; in this channel, **{context.channel_game.title}**",
        f"GMs: {f'<@&{chosen.gm_role}>' if chosen.gm_role else 'those with Manage Server'}",
        f"Reminders: {f'after {chosen.nudge_hours:g} h' if chosen.nudge_hours else 'off'}",
        *(
            f"`{name}` is **{'on' if name in chosen.switches else 'off'}**: {switches.get(name, '')}"
            for name in dict.fromkeys([*here, *chosen.switches])
        ),
    ]
    return Listing("### Settings", lines)


NO_GAME = f"👋 **Which game do you play?** None is chosen yet, so the rules are those of {DEFAULT.title}."


def game_buttons() -> list[Button]:
    return [Button(game.title, ChooseGame(game.key), "primary") for game in GAMES.values()][:10]


def welcome(context: CommandContext) -> Reply:
    if not (context.rights.server_gm or context.caller.manager):
        whose = "Pick one for your own fight or sheet. A GM picks for everyone with `/config system`."
        return Reply(f"{NO_GAME} {whose}", private=True, buttons=game_buttons())
    return Reply(
        f"{NO_GAME} Pick the GMs too; `/config` changes both later.",
        private=True,
        buttons=game_buttons(),
        menus=[Menu(GmRoleMenu(), "The GMs' role (until then: Manage Server)")],
    )


async def confirm_erase(context: CommandContext) -> Reply:
    context.rights.require_server_gm("erase the server's data")
    text = "This erases the server's sheets, monsters, fights, settings and history, and **cannot be undone**."
    return Reply(
        f"{text} `/config export` saves a copy first.", True, [Button("Erase everything", EraseServer(), "danger")]
    )
