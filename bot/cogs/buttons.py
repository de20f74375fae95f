"""Buttons, menus and forms, routed by their ids. Nothing is held in memory, so they work after a restart."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from discord import Interaction, InteractionType
from discord.ext import commands

from bot.app import rolling
from bot.app.command import Command
from bot.app.commands import acting, config, history, monsters, moves, rolls, roster, sheets, turns
from bot.app.context import CommandContext
from bot.app.unit_of_work import Request
from bot.cogs import transfer
from bot.cogs.dice import roll
from bot.cogs.dispatcher import Replies
from bot.cogs.options import Cog
from bot.delivery.answer import Answer
from bot.errors import Refusal
from bot.views import chronicle, menus
from bot.views.listings import LISTINGS
from bot.views.menus import Pick
from bot.views.reply import Button, Reply


def _inputs(component: Any) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"]
    for child in [*component.get("components", ()), *filter(None, [component.get("component")])]:
        yield from _inputs(child)


def _closed(context: CommandContext) -> list[Button]:
    return []


class Buttons(Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        data: Any = interaction.data
        if interaction.type is InteractionType.component:
            await self._pressed(interaction, data["custom_id"].split(":"), data.get("values", []))
        elif interaction.type is InteractionType.modal_submit:
            await self._submitted(interaction, data["custom_id"].split(":"), dict(_inputs(data)))

    async def _submitted(self, interaction: Interaction, parts: list[str], typed: dict[str, str]) -> None:
        match parts:
            case ["create", kind, game]:
                create = sheets.CreateSheet if kind == "sheet" else monsters.CreateMonster
                await self.dispatcher.run(interaction, create(typed["name"], game, typed["stats"]))
            case ["paste"]:
                pasted = "the pasted text", typed["text"].encode(errors="replace")
                await transfer.bring_in(self.dispatcher, interaction, pasted, characters=False)

    async def _pressed(self, interaction: Interaction, parts: list[str], values: list[str]) -> None:
        dispatcher = self.dispatcher
        match parts:
            case ["next", fight, turn]:
                await dispatcher.run(interaction, turns.Next(), turn=f"{fight}:{turn}")
            case ["move", fight, turn, name]:
                await dispatcher.run(interaction, moves.Do(name), turn=f"{fight}:{turn}", once=name)
            case ["undo", fight, turn]:
                await dispatcher.run(interaction, history.Undo(), turn=f"{fight}:{turn}", menu=_closed)
            case ["end", fight, _]:
                await dispatcher.run(interaction, roster.End(), fight=fight, menu=_closed)
            case ["finish", fight]:
                await dispatcher.run(interaction, roster.End(), fight=fight)
            case ["join", fight]:
                await dispatcher.run(interaction, roster.Join(), fight=fight)
            case ["offer", act, token]:
                await dispatcher.run(interaction, moves.TakeOffer(int(act), token))
            case ["card", card, creature]:
                await dispatcher.run(interaction, rolls.RollOnCard(int(card), creature))
            case ["game", key]:
                await dispatcher.run(interaction, config.SetSystem(key))
            case ["role"]:
                await dispatcher.run(interaction, config.SetGmRole(int(values[0])))
            case ["erase"]:
                await dispatcher.run(interaction, config.Erase(), menu=_closed)
            case ["open", name, argument] if name in LISTINGS:
                await dispatcher.show(interaction, name, argument)
            case ["page", name, page, *argument] if name in LISTINGS:
                await dispatcher.show(interaction, name, ":".join(argument), int(page))
            case ["logfile"]:
                await dispatcher.look(interaction, chronicle.log_file)
            case ["roll", *dice]:
                await dispatcher.answer(interaction, lambda request, _: roll(dispatcher, request, ":".join(dice)))
            case ["again", kept]:
                await dispatcher.answer(interaction, lambda request, _: self._again(request, int(kept)))
            case ["act", fight]:
                await dispatcher.look(interaction, lambda context: menus.actor_menu(context, fight))
            case _:
                await self._picked(interaction, parts, values)

    async def _again(self, request: Request, roll_id: int) -> Replies:
        async with self.dispatcher.app.looking(request.caller) as context:
            kept = await rolling.kept_roll(context, roll_id)
        by = kept.by if kept.caller.user == request.caller.user else ""
        return await roll(self.dispatcher, request, kept.dice, "" if kept.audience == "table" else kept.audience, by)

    async def _picked(self, interaction: Interaction, parts: list[str], values: list[str]) -> None:
        """A step through the Act menu."""
        pick, targets = Pick(), list[str]()
        match parts:
            case ["pick", actor, choice, mods, target]:
                pick, targets = Pick(actor, choice, mods), [target] if target else []
            case ["aim", "pick", actor, choice, mods, _]:
                pick, targets = Pick(actor, choice, mods), values
            case ["actor", _]:
                pick = Pick(values[0])
            case ["deed", actor, _]:
                pick = Pick(actor, values[0])
            case ["mods", actor, choice]:
                pick = Pick(actor, choice, ",".join(values))

        async def work_out(request: Request, _: Answer) -> Command | Reply:
            async with self.dispatcher.app.looking(request.caller) as context:
                return _advance_menu(context, pick, targets)

        await self.dispatcher.run(interaction, work_out, menu=lambda context: menus.afterwards(context, pick, targets))


def _advance_menu(context: CommandContext, pick: Pick, picked: list[str]) -> Command | Reply:
    if not pick.actor:
        raise Refusal("That button no longer does anything. `/help` shows what does.")
    here = menus.creatures(context)
    actor = menus.chosen(pick.actor, here)
    context.rights.require_control(actor)
    if not pick.choice:
        return replace(menus.action_menu(context, actor), replaces=True)
    choice = menus.chosen(pick.choice, menus.action_choices(context, actor))
    if choice.aimed and not picked:
        return replace(menus.target_menu(context, actor, choice, pick), replaces=True)
    target = ",".join(menus.chosen(key, here).id for key in picked)
    mod = ", ".join(menus.chosen(key, menus.modifiers(context)) for key in pick.mods.split(",") if key)
    return {
        "use": acting.Use(choice.name, target, mod, by=actor.id),
        "do": moves.Do(choice.name, target, mod=mod, by=actor.id),
        "delay": turns.Delay(actor.id),
        "resume": turns.Resume(actor.id),
    }[choice.kind]
