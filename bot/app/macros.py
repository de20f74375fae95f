"""Named rolls. A member's follow them everywhere, so they belong to no channel's history."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot import dice
from bot.app.application import App
from bot.app.available_macros import personal_macros
from bot.app.command import clean
from bot.app.context import CommandContext
from bot.app.rolling import RollScope
from bot.dice import DiceError
from bot.dice.binding import WEAPON_DICE
from bot.dice.formula import Stats
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold, pick, tidy
from bot.store.models import Caller, Macro, Macros
from bot.store.records import Records
from bot.store.writer import Batch

MAX_MACROS = 200
_NAME = re.compile(r"[^\W\d]\w*(?: [^\W\d]\w*){0,2}")


class _Trial(RollScope):
    """Reads a new macro. A stat that this sheet lacks may be on the next one."""

    def __init__(self, context: CommandContext, name: str, text: str) -> None:
        super().__init__(context, context.sheet)
        self._name, self._text = name, text

    def lookup(self, name: str) -> int | str | None:
        if name == self._name:
            return self._text
        found = super().lookup(name)
        if found is None and (name == WEAPON_DICE or self.scene.sheets.is_known(self.scene.sheets.canonical(name))):
            return "1d8" if name in (WEAPON_DICE, "weapon") else 1
        return found


@asynccontextmanager
async def _editing(app: App, context: CommandContext, shared: bool) -> AsyncIterator[dict[str, Macro]]:
    if shared:
        if not context.caller.server:
            raise Refusal("A `server` macro can only be made in a server.")
        context.rights.require_server_gm("change the server's macros")
    server, key = (context.caller.server, "macros") if shared else (0, personal_macros(context.caller.user))
    async with app.lock(server):
        records, batch = Records(app.database, server), Batch()
        await records.load([key])
        yield records.ensure(key, Macros).named
        records.checkpoint()
        records.write(batch, context.now)
        await app.database.commit(batch)


def _macro_name(typed: str) -> str:
    name = fold(tidy(typed, "macro's name"))
    try:
        readable = _NAME.fullmatch(name) and name in dice.read(f"1+{name}", Stats({name: 1})).names
    except DiceError:
        readable = False
    if not readable:
        raise Refusal(f"{code(name)} cannot be a macro's name: it would be read as dice. Use plain words: `sneak`.")
    return name


async def set_macro(app: App, caller: Caller, name: str, text: str, shared: bool) -> str:
    async with app.looking(caller) as context:
        name, text = _macro_name(name), clean("dice", text)
        dice.read(name, _Trial(context, name, text))
        async with _editing(app, context, shared) as macros:
            old, macros[name] = macros.get(name), Macro(dice=text, home=0 if shared else caller.server)
            if len(macros) > MAX_MACROS:
                raise Refusal(f"The limit is {MAX_MACROS} macros. `/macro delete` makes room.")
    was = f"\n-# It was {code(old.dice, 1000)}." if old else ""
    return f"Saved{' for the server' if shared else ''}: {code(f'/r {name}')} rolls {code(text, 600)}.{was}"


async def delete_macro(app: App, caller: Caller, typed: str, shared: bool) -> str:
    async with app.looking(caller) as context:
        own, of_server = context.macros.own, context.macros.of_server
        name = pick(typed, {name: name for name in (of_server if shared else of_server | own)}, "macro")
        async with _editing(app, context, shared or name not in own) as macros:
            old = macros.pop(name, None)
    return f"Deleted {code(name)}.{f' It was {code(old.dice, 1000)}.' if old else ''}"
