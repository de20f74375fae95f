"""What each option means and completes to, by its name, so that it is the same in every command."""

import inspect
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import completion
from bot.app.completion import Asking, Finder
from bot.cogs.dispatcher import Dispatcher
from bot.errors import Refusal
from bot.markup import printable
from bot.store.errors import StorageError

Callback = Callable[..., Coroutine[Any, Any, None]]
Slash = app_commands.Command[Any, ..., None]


class Option(NamedTuple):
    description: str
    find: Finder | None = None
    separators: str = ""  # if it takes a list


class Cog(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher


class Group(Cog, commands.GroupCog):
    """Its commands are subcommands of one name."""


class _HasDispatcher(Protocol):
    dispatcher: Dispatcher


ONE_TARGET = Option("Who, e.g. Goblin 1", completion.targets)
MONSTER = Option("A saved monster, e.g. Goblin", completion.monsters)
OPTIONS = {
    "action": Option("A saved attack, power or spell, e.g. Longsword", completion.actions),
    "always": Option("Effects that land whatever the roll, e.g. self: +2 ac (1 round)", completion.effects, ";"),
    "amount": Option("A number or a roll, e.g. 2d6 fire + 3 cold"),
    "at": Option("The initiative count, in place of a roll, e.g. 15"),
    "beside": Option("Share this creature's turn, e.g. Wren", completion.targets),
    "blocks": Option("Allies next to each other act in any order, e.g. True"),
    "by": Option("Who does it, if not your usual character, e.g. Goblin 1", completion.actors, ","),
    "card": Option("Let each player press Roll for their own character, e.g. True"),
    "damage": Option("Damage, e.g. 1d8+Str slashing"),
    "dc": Option("The number to meet, e.g. 15", completion.difficulties),
    "dice": Option("What to roll, e.g. d20+5 adv, 4d6kh3 or 3dW+Str"),
    "effect": Option("What it leaves on the target, e.g. dazed (save ends)", completion.effects, ";"),
    "extra": Option("More damage this time, e.g. 1d6 precision"),
    "heal": Option("Healing, e.g. 2d8+4 or recovery + 1d6"),
    "json": Option("JSON in place of YAML, e.g. True"),
    "miss": Option("On a miss: damage, half, or effects, e.g. half"),
    "mod": Option("Bonuses and circumstances, e.g. +2, adv, flanking", completion.modifiers, ","),
    "owner": Option("A sheet or a monster, if not your active sheet, e.g. Goblin", completion.owners),
    "save": Option("The stat that targets save with, e.g. reflex", completion.stats),
    "secret": Option("Who sees it, e.g. me, gm or blind", completion.secrets),
    "sheet": Option("A sheet, e.g. Wren", completion.own_sheets),
    "stat": Option("The stat to roll, e.g. stealth", completion.stats),
    "stats": Option("Names and values, e.g. level 3, str 16, hp 24, ac 16, weapon 1d8"),
    "system": Option("The game, e.g. pf2e", completion.games),
    "target": Option("One or more, e.g. Goblin 1, Goblin 2; or party, or foes", completion.targets, ","),
    "to_hit": Option("The whole fixed bonus, e.g. +7 or Str+level"),
    "traits": Option("Words that the rules look for, e.g. agile, deadly d10, silver", completion.traits, ","),
    "uses": Option("How often, e.g. encounter, daily, recharge 5-6 or 1 focus", completion.limits),
    "vs": Option("The target's number to meet, e.g. will", completion.defences),
}


def slash(name: str, description: str, /, **own: Option | str) -> Callable[[Callback], Slash]:
    """A command whose options are described by `OPTIONS`, or by `own`."""

    def decorate(callback: Callback) -> Slash:
        command: Slash = app_commands.command(name=name, description=description)(callback)
        descriptions = {}
        for parameter in list(inspect.signature(callback).parameters)[2:]:
            given = own.get(parameter) or OPTIONS[parameter]
            option = OPTIONS.get(parameter, Option(""))._replace(description=given) if isinstance(given, str) else given
            descriptions[parameter] = option.description
            if option.find or parameter == "dice":
                command.autocomplete(parameter)(_completer(option))
            if parameter == "beside":
                app_commands.rename(beside="with")(command)
        return app_commands.describe(**descriptions)(command)

    return decorate


def _completer(option: Option) -> Callable[..., Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        dispatcher = cast(_HasDispatcher, interaction.client).dispatcher
        caller = dispatcher.callers.of(interaction)
        filled = {name: printable(value[:500]) for name, value in interaction.namespace if isinstance(value, str)}
        with suppress(Refusal, StorageError):  # the other options may be half typed
            async with dispatcher.app.looking(caller) as context:
                asking = Asking(context, printable(typed[:200]), filled, dispatcher.recents.of(caller.user))
                found = await (
                    completion.complete(asking, option.find, option.separators)
                    if option.find
                    else completion.dice(asking)
                )
                return [app_commands.Choice(name=label, value=value) for label, value in found]
        return []

    return complete


def anywhere(thing: Any) -> Any:
    """Also in DMs, and for those who install the app for themselves."""
    app_commands.allowed_installs(guilds=True, users=True)(thing)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(thing)
