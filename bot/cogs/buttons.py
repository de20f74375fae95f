"""Buttons, menus and forms, routed by their ids. Nothing is held in memory, so they work after a restart."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from discord import Interaction, InteractionType
from discord.ext import commands

from bot.app import rolling
from bot.app.command import Command
from bot.app.commands import acting, config, history, monsters, moves, rolls, roster, sheets, turns
from bot.app.seat import Seat
from bot.app.work import Request
from bot.cogs import transfer
from bot.cogs.desk import Replies
from bot.cogs.dice import roll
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


def _closed(seat: Seat) -> list[Button]:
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
                await self.desk.run(interaction, create(typed["name"], game, typed["stats"]))
            case ["paste"]:
                pasted = "the pasted text", typed["text"].encode(errors="replace")
                await transfer.bring_in(self.desk, interaction, pasted, characters=False)

    async def _pressed(self, interaction: Interaction, parts: list[str], values: list[str]) -> None:
        desk = self.desk
        match parts:
            case ["next", fight, turn]:
                await desk.run(interaction, turns.Next(), turn=f"{fight}:{turn}")
            case ["move", fight, turn, name]:
                await desk.run(interaction, moves.Do(name), turn=f"{fight}:{turn}", once=name)
            case ["undo", fight, turn]:
                await desk.run(interaction, history.Undo(), turn=f"{fight}:{turn}", menu=_closed)
            case ["end", fight, _]:
                await desk.run(interaction, roster.End(), fight=fight, menu=_closed)
            case ["finish", fight]:
                await desk.run(interaction, roster.End(), fight=fight)
            case ["join", fight]:
                await desk.run(interaction, roster.Join(), fight=fight)
            case ["offer", act, token]:
                await desk.run(interaction, moves.TakeOffer(int(act), token))
            case ["card", card, creature]:
                await desk.run(interaction, rolls.RollOnCard(int(card), creature))
            case ["game", key]:
                await desk.run(interaction, config.SetSystem(key))
            case ["role"]:
                await desk.run(interaction, config.SetGmRole(int(values[0])))
            case ["erase"]:
                await desk.run(interaction, config.Erase(), menu=_closed)
            case ["open", name, argument] if name in LISTINGS:
                await desk.show(interaction, name, argument)
            case ["page", name, page, *argument] if name in LISTINGS:
                await desk.show(interaction, name, ":".join(argument), int(page))
            case ["logfile"]:
                await desk.look(interaction, chronicle.log_file)
            case ["roll", *dice]:
                await desk.answer(interaction, lambda request, _: roll(desk, request, ":".join(dice)))
            case ["again", kept]:
                await desk.answer(interaction, lambda request, _: self._again(request, int(kept)))
            case ["act", fight]:
                await desk.look(interaction, lambda seat: menus.actor_menu(seat, fight))
            case _:
                await self._picked(interaction, parts, values)

    async def _again(self, request: Request, roll_id: int) -> Replies:
        async with self.desk.app.looking(request.caller) as seat:
            kept = await rolling.kept_roll(seat, roll_id)
        by = kept.by if kept.caller.user == request.caller.user else ""
        return await roll(self.desk, request, kept.dice, "" if kept.audience == "table" else kept.audience, by)

    async def _picked(self, interaction: Interaction, parts: list[str], values: list[str]) -> None:
        """A step through the Act menu."""
        pick, targets = Pick(), list[str]()
        match parts:
            case ["pick", actor, deed, mods, target]:
                pick, targets = Pick(actor, deed, mods), [target] if target else []
            case ["aim", "pick", actor, deed, mods, _]:
                pick, targets = Pick(actor, deed, mods), values
            case ["actor", _]:
                pick = Pick(values[0])
            case ["deed", actor, _]:
                pick = Pick(actor, values[0])
            case ["mods", actor, deed]:
                pick = Pick(actor, deed, ",".join(values))

        async def work_out(request: Request, _: Answer) -> Command | Reply:
            async with self.desk.app.looking(request.caller) as seat:
                return _next_step(seat, pick, targets)

        await self.desk.run(interaction, work_out, menu=lambda seat: menus.afterwards(seat, pick, targets))


def _next_step(seat: Seat, pick: Pick, picked: list[str]) -> Command | Reply:
    if not pick.actor:
        raise Refusal("That button no longer does anything. `/help` shows what does.")
    here = menus.creatures(seat)
    actor = menus.chosen(pick.actor, here)
    seat.need_control(actor)
    if not pick.deed:
        return replace(menus.deed_menu(seat, actor), replaces=True)
    deed = menus.chosen(pick.deed, menus.deeds(seat, actor))
    if deed.aimed and not picked:
        return replace(menus.target_menu(seat, actor, deed, pick), replaces=True)
    target = ",".join(menus.chosen(key, here).id for key in picked)
    mod = ", ".join(menus.chosen(key, menus.modifiers(seat)) for key in pick.mods.split(",") if key)
    return {
        "use": acting.Use(deed.name, target, mod, by=actor.id),
        "do": moves.Do(deed.name, target, mod=mod, by=actor.id),
        "delay": turns.Delay(actor.id),
        "resume": turns.Resume(actor.id),
    }[deed.kind]
