"""`/help`: a short menu that knows the channel's game. Every example in it can be copied and typed."""

from collections.abc import Callable

from bot.app.context import CommandContext
from bot.combat.ruleset import Circumstance, Condition
from bot.combat.system import Move, Rest, System
from bot.names import pick
from bot.store.formats.buttons import (
    TurnPage,
)
from bot.systems import GAMES
from bot.views.pages import Listing
from bot.views.reply import Button


def _start(game: System) -> list[str]:
    return [
        "Roll: `/r dice:d20+5 adv`",
        f"Make a sheet: `/sheet create name:Wren stats:{game.example}`",
        "Start a fight: `/init start`. Then everyone plays by the buttons **Join**, **Act** and **Next turn**.",
        "Take back a mistake: `/undo`",
    ]


def _dice(game: System) -> list[str]:
    return [
        "`/r dice:4d6kh3` keeps the highest three; `6 4d6kh3` does so six times.",
        *(["`/r dice:3dW+Str` uses your sheet's weapon and stats."] if "weapon" in game.example else []),
        "`/r dice:d20+5 adv vs 15` rolls with advantage, against a number.",
        "`/r dice:d8 +2 ranks` steps the die up.",
        "`/r dice:2d6! fire + 1d4 cold` explodes, and totals by type.",
        "`/r dice:d20 secret:gm` shows it only to you and the GMs.",
        "`/odds dice:d20+5 vs 15` gives the exact chances.",
        "`/macro set name:sneak dice:2d6` lets you roll `1d8+sneak`.",
    ]


def _sheets(game: System) -> list[str]:
    return [
        f"`/sheet create name:Wren stats:{game.example}`",
        "`/sheet set stats:hp 30, resist fire 5, arrows 20/20` changes or adds stats; `none` removes one.",
        "`/sheet import` reads a Pathbuilder, Foundry, CSV or exported file.",
        "`/action set name:Potion heal:2d4+2 uses:daily` saves an attack, power or spell.",
        "`/sheet show` and `/sheet use` read and choose sheets.",
    ]


def _acting(game: System) -> list[str]:
    return [
        "`/attack target:Goblin` makes your basic attack. Add `mod:adv`, `extra:1d6 fire` or `preview:true`.",
        "`/use action:Potion` uses a saved action.",
        "`/check` and `/save` roll a stat by the game's rules.",
        "`/amend mod:+2` adds what you forgot to your last roll, with the same dice.",
        "`/damage target:Goblin amount:2d6 fire` and `/heal target:me amount:5`",
        "`/pool name:arrows value:-1` counts anything.",
        "A `target` is the start of a name, several with commas, `party` or `foes`.",
    ]


def _effects(game: System) -> list[str]:
    return [
        "`/effect add target:Goblin effect:prone`",
        "`/effect add target:Goblin effect:persistent 1d6 fire`",
        "`/effect add target:me effect:bless: +1 attack (3 rounds)`",
        "Durations: `save ends`, `3 rounds`, `1 minute`, `end of next turn`, `start of my next turn`, `sustained`, "
        "`end of fight`.",
        "`/effect remove target:Goblin effect:prone`",
    ]


def _gm(game: System) -> list[str]:
    return [
        "`/config system` picks the game, and `/config gm` the GMs' role.",
        f"`/init add name:Goblin count:3 stats:{game.example}`. Add `hidden:true` for an ambush.",
        "`/monster import` and `/encounter save` prepare ahead.",
        "`/init forecast` plays the fight out, and tells you the party's chances.",
        "**GM view** shows monsters' numbers to you alone. `/init prev` goes back a turn.",
        "`/init end` finishes, with a summary.",
    ]


def _by_post(game: System) -> list[str]:
    return [
        "`/config nudge hours:24` reminds whoever is up.",
        "`/away until:3 days` passes your turns, or gives them to a `proxy`.",
        "`/init start blocks:true` lets neighbouring allies act in any order.",
        "**Recap** tells what happened since your last turn.",
        "`/config rule name:players-roll on:true` lets players roll their own saves.",
    ]


def _credits(game: System) -> list[str]:
    named = [f"**{each.title}** {each.credit}" for each in GAMES.values() if each.credit]
    return [*named, "Turnwright is free, holds none of their text, and is not endorsed by any of them."]


def _entries(*entries: Condition | Circumstance | Move | Rest) -> list[str]:
    return [f"**{entry.name}** {entry.summary}" for entry in entries]


TOPICS: dict[str, Callable[[System], list[str]]] = {
    "start": _start,
    "dice": _dice,
    "sheets": _sheets,
    "acting": _acting,
    "effects": _effects,
    "conditions": lambda game: _entries(*game.condition_table),
    "modifiers": lambda game: [
        "Words for `mod`, besides `+2`, `+1d4`, `adv` and `dis`.",
        *_entries(*game.circumstances),
    ],
    "moves": lambda game: ["For `/do`:", *_entries(*game.moves), "For `/rest`:", *_entries(*game.rests)],
    "gm": _gm,
    "play by post": _by_post,
    "credits": _credits,
}


def topics(game: System) -> dict[str, list[str]]:
    """The menu's, then each condition, circumstance and move by itself."""
    single: dict[str, list[str]] = {}
    for table in (game.condition_named, game.circumstance_named, game.move_named):
        for name, entry in table.items():
            single[name] = [*single.get(name, []), *_entries(entry)]
    return single | {name: lines for name, write in TOPICS.items() if (lines := write(game))}


async def topic(context: CommandContext, typed: str) -> Listing:
    game = context.game
    known = topics(game)
    alike = {"roll": "dice", "odds": "dice", "macro": "dice", "attack": "acting", "init": "gm", "fights": "gm"}
    alike |= dict.fromkeys((game.key, game.title.lower()), "start")
    name = pick(typed.lstrip("/") or "start", alike | {name: name for name in known}, "help topic")
    label = {each: "GM" if each == "gm" else each.capitalize() for each in (*TOPICS, name)}
    buttons = [Button(label[each], TurnPage("help", 0, each)) for each in TOPICS if each in known and each != name]
    return Listing(f"### {'Turnwright' if name == 'start' else label[name]} · {game.title}", known[name], buttons)
