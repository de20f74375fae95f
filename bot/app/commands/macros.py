"""Named rolls. A member's follow them to every server."""

import re

from bot import dice
from bot.app.available_macros import personal_macros
from bot.app.command import Command
from bot.app.context import CommandContext
from bot.app.rolling import RollScope
from bot.combat.events.setup import MacroDeleted, MacroSaved
from bot.dice import DiceError
from bot.dice.binding import WEAPON_DICE
from bot.dice.formula import Stats
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold, pick, tidy
from bot.store.models import Macro, Macros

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


def _to_edit(context: CommandContext, shared: bool) -> dict[str, Macro]:
    if shared:
        if context.caller.dice_only:
            raise Refusal("A `server` macro can only be made in a server that has the bot.")
        context.rights.require_server_gm("change the server's macros")
    context.reply.audience = "author"
    return context.records.ensure("macros" if shared else personal_macros(context.caller.user), Macros).named


def _macro_name(typed: str) -> str:
    name = fold(tidy(typed, "macro's name"))
    try:
        readable = _NAME.fullmatch(name) and name in dice.read(f"1+{name}", Stats({name: 1})).names
    except DiceError:
        readable = False
    if not readable:
        raise Refusal(f"{code(name)} cannot be a macro's name: it would be read as dice. Use plain words: `sneak`.")
    return name


class SetMacro(Command):
    setup = True
    name: str
    dice: str
    shared: bool = False

    async def run(self, context: CommandContext) -> None:
        name = _macro_name(self.name)
        dice.read(name, _Trial(context, name, self.dice))
        macros = _to_edit(context, self.shared)
        old, macros[name] = macros.get(name), Macro(dice=self.dice, home=0 if self.shared else context.caller.server)
        if len(macros) > MAX_MACROS:
            raise Refusal(f"The limit is {MAX_MACROS} macros. `/macro delete` makes room.")
        context.scene.emit(MacroSaved(name, self.dice, self.shared, old.dice if old else ""))


class DeleteMacro(Command):
    setup = True
    name: str
    shared: bool = False

    async def run(self, context: CommandContext) -> None:
        own, of_server = context.macros.own, context.macros.of_server
        name = pick(self.name, {name: name for name in (of_server if self.shared else of_server | own)}, "macro")
        old = _to_edit(context, self.shared or name not in own).pop(name)
        context.scene.emit(MacroDeleted(name, old.dice))
