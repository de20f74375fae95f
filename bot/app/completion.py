"""What autocomplete offers. It goes by the same rights as the commands, so it gives nothing away."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass

from bot.app import finding
from bot.app.audience import SECRETS
from bot.app.commands.config import all_switches
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.phrases import durations, uses
from bot.dice.damage_types import DAMAGE_TYPES
from bot.markup import clip
from bot.names import fold
from bot.systems import GAMES

Choices = Mapping[str, str] | Iterable[str]
"""Values; in a mapping, with what each means."""

MAX_CHOICES, LONGEST = 25, 100


@dataclass
class Asking:
    context: CommandContext
    typed: str  # the part that is being typed
    filled: Mapping[str, str]  # the other options
    recent: list[str]

    async def actor(self) -> Creature | None:
        by = self.filled.get("by", "")
        return await finding.actor(
            self.context, "" if "," in by or fold(by) in ("party", "foes") else by, any_game=True
        )

    async def targets(self) -> list[Creature]:
        return await finding.targets(self.context, text, fallen=True) if (text := self.filled.get("target")) else []


Finder = Callable[[Asking], Awaitable[Choices]]


async def complete(asking: Asking, find: Finder, separators: str = "") -> list[tuple[str, str]]:
    """Labels and values. With `separators`, the option is a list, and its last entry is completed."""
    cut = max((asking.typed.rfind(each) for each in separators), default=-1) + 1
    kept, asking.typed = (
        asking.typed[:cut] + (" " if cut and asking.typed[cut - 1] in ",;" else ""),
        asking.typed[cut:].strip(),
    )
    choices, key = await find(asking), fold(asking.typed)
    meanings = choices if isinstance(choices, Mapping) else dict.fromkeys(choices, "")
    found = sorted((value for value in meanings if key in fold(value)), key=lambda v: not fold(v).startswith(key))
    return [
        (clip(f"{kept}{value}{f' — {meanings[value]}' if meanings[value] else ''}", LONGEST), kept + value)
        for value in found
        if len(kept + value) <= LONGEST
    ][:MAX_CHOICES]


def fixed(choices: Choices) -> Finder:
    async def find(asking: Asking) -> Choices:
        return choices

    return find


def _saved(kind: str, owner: Callable[[CommandContext], int]) -> Finder:
    async def find(asking: Asking) -> Choices:
        return [
            found.name for found in await asking.context.records.containing(kind, asking.typed, owner(asking.context))
        ]

    return find


sheets = _saved("sheet", lambda context: 0)
own_sheets = _saved("sheet", lambda context: 0 if context.rights.server_gm else context.caller.user)
my_sheets = _saved("sheet", lambda context: context.caller.user)
monsters = _saved("monster", finding.owner_filter)
encounters = _saved("encounter", finding.owner_filter)
secrets = fixed({str(name): meaning for name, meaning in SECRETS.items()})
until = fixed(durations.EXAMPLES)
limits = fixed(uses.EXAMPLES)
games = fixed({game.key: game.title for game in GAMES.values()})
switches = fixed(all_switches())
traits = fixed(["crit", "nonlethal", "melee", "ranged", "agile", "silver", "magical", *sorted(DAMAGE_TYPES)])


async def targets(asking: Asking) -> Choices:
    """The other side first, and the dead last."""
    context = asking.context
    actor, side = await finding.actor(context, any_game=True), context.scene.side
    here = sorted(finding.present(context), key=lambda c: (c.status == "dead", bool(actor and side(c) == side(actor))))
    groups = {name: f"all {len(members)}" for name, members in finding.groups(context).items() if len(members) > 1}
    return dict.fromkeys((c.name for c in here), "") | groups | dict.fromkeys(await sheets(asking), "")


async def actors(asking: Asking) -> Choices:
    context = asking.context
    here = [
        c.name
        for c in [*context.scene.acting, *finding.present(context)]
        if context.rights.controls(c) and context.rights.sees(c)
    ]
    return [*here, *(["party"] if context.rights.is_gm else []), *await own_sheets(asking)]


async def owners(asking: Asking) -> Choices:
    fighting = [c.group for c in asking.context.scene.combatants if not c.character and asking.context.rights.is_gm]
    return [*await my_sheets(asking), *fighting, *await monsters(asking), *await own_sheets(asking)]


async def hidden(asking: Asking) -> Choices:
    return [creature.name for creature in finding.present(asking.context) if creature.hidden]


async def actions(asking: Asking) -> Choices:
    scene, actor = asking.context.scene, await asking.actor()
    if actor is None:
        return []
    left = {action.name: scene.uses.left(actor, action) for action in scene.actions.of(actor)}
    return {name: "" if count is None else f"{count} left" for name, count in left.items()}


async def saved_actions(asking: Asking) -> Choices:
    return [
        action.name for action in (await finding.stat_block(asking.context, asking.filled.get("owner", ""))).actions
    ]


async def stats(asking: Asking) -> Choices:
    """Of the roller: for a save, that is the target."""
    context, sheets = asking.context, asking.context.scene.sheets
    roller = await asking.actor() or next(iter(context.scene.party), None)
    own = context.scene.checks.rollable(roller) if roller and (roller.character or context.rights.is_gm) else []
    return [*own, *sheets.abilities, *(stat for stat in sheets.known if stat != "weapon")]


async def defences(asking: Asking) -> Choices:
    return [*asking.context.scene.sheets.defences, *await stats(asking)]


async def difficulties(asking: Asking) -> Choices:
    return {name: str(value) for name, value in asking.context.scene.checks.named_targets().items()}


async def modifiers(asking: Asking) -> Choices:
    game = asking.context.game
    move = game.move_named.get(fold(asking.filled.get("move", "")))
    plain = dict.fromkeys((*(move.words if move else ()), "adv", "dis", "+1", "+2", "-2"), "")
    return plain | {word: each.summary for each in game.circumstances for word in each.spellings}


async def effects(asking: Asking) -> Choices:
    table = asking.context.game.condition_table
    examples = ("prone", "persistent 1d6 fire", "dazed (save ends)", "bless: +1 attack (3 rounds)", "shielded: +2 ac")
    return {entry.name + (" 1" if entry.valued else ""): entry.summary for entry in table} | dict.fromkeys(
        examples[bool(table) :], ""
    )


async def held_effects(asking: Asking) -> Choices:
    bearers = await asking.targets() or finding.present(asking.context)
    return [*(effect.name for bearer in bearers for effect in bearer.effects), "all"]


async def pools(asking: Asking) -> Choices:
    context = asking.context
    owner = next(iter(await asking.targets()), None) or await asking.actor()
    known = context.scene.sheets.pools(owner) if owner and context.rights.controls(owner) else {}
    return {name: str(pool) for name, pool in known.items()}


async def moves(asking: Asking) -> Choices:
    context = asking.context
    return {move.name: move.summary for move in context.game.moves if context.rights.is_gm or not move.gm_only}


async def rests(asking: Asking) -> Choices:
    return {rest.name: rest.summary for rest in asking.context.game.rests}


async def adjustments(asking: Asking) -> Choices:
    return asking.context.scene.turns.adjustments()


async def zones(asking: Asking) -> Choices:
    slots = (asking.context.scene.slot(creature) for creature in finding.present(asking.context))
    return [*(slot.zone for slot in slots if slot and slot.zone), "none"]


async def macros(asking: Asking) -> Choices:
    return {name: macro.dice for name, macro in asking.context.macros.in_effect(foreign=True).items()}


async def dice(asking: Asking) -> list[tuple[str, str]]:
    """What is typed comes first, since a phone sends the top choice; then recent rolls, macros and stats."""
    typed = asking.typed.strip()
    recent = [text for text in asking.recent if fold(text).startswith(fold(typed))]

    async def names(asking: Asking) -> Choices:
        actor = await asking.actor()
        own = asking.context.scene.checks.rollable(actor) if actor else []
        started = any(sign in typed for sign in "+-*/(")
        return dict(await macros(asking)) | dict.fromkeys(own if started else (f"d20+{stat}" for stat in own), "")  # type: ignore[arg-type]

    offered = [(text, text) for text in ([typed] if 0 < len(typed) <= LONGEST else []) + recent]
    offered += await complete(asking, names, "+-*/(")
    return list({value: (label, value) for label, value in offered}.values())[:MAX_CHOICES]
