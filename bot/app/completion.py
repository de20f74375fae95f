"""What autocomplete offers. It goes by the same rights as the commands, so it gives nothing away."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass

from bot.app import finding, secrecy
from bot.app.commands.config import all_switches
from bot.app.seat import Seat
from bot.combat.creature import Creature
from bot.combat.phrases import durations, uses
from bot.dice.damage_types import DAMAGE_TYPES
from bot.markup import clip
from bot.names import fold
from bot.systems import GAMES

Choices = Mapping[str, str] | Iterable[str]
"""Values; in a mapping, with what each means."""

MOST, LONGEST = 25, 100


@dataclass
class Asking:
    seat: Seat
    typed: str  # the part that is being typed
    filled: Mapping[str, str]  # the other options
    recent: list[str]

    async def actor(self) -> Creature | None:
        by = self.filled.get("by", "")
        return await finding.actor(self.seat, "" if "," in by or fold(by) in ("party", "foes") else by, any_game=True)

    async def targets(self) -> list[Creature]:
        return await finding.targets(self.seat, text, fallen=True) if (text := self.filled.get("target")) else []


Finder = Callable[[Asking], Awaitable[Choices]]


async def complete(asking: Asking, find: Finder, separators: str = "") -> list[tuple[str, str]]:
    """Labels and values. With `separators`, the option is a list, and its last entry is completed."""
    cut = max((asking.typed.rfind(each) for each in separators), default=-1) + 1
    kept, asking.typed = (
        asking.typed[:cut] + " " * bool(cut and asking.typed[cut - 1] in ",;"),
        asking.typed[cut:].strip(),
    )
    choices, key = await find(asking), fold(asking.typed)
    meanings = choices if isinstance(choices, Mapping) else dict.fromkeys(choices, "")
    found = sorted((value for value in meanings if key in fold(value)), key=lambda v: not fold(v).startswith(key))
    return [
        (clip(f"{kept}{value}{f' — {meanings[value]}' if meanings[value] else ''}", LONGEST), kept + value)
        for value in found
        if len(kept + value) <= LONGEST
    ][:MOST]


def fixed(choices: Choices) -> Finder:
    async def find(asking: Asking) -> Choices:
        return choices

    return find


def _saved(kind: str, owner: Callable[[Seat], int]) -> Finder:
    async def find(asking: Asking) -> Choices:
        return [found.name for found in await asking.seat.records.containing(kind, asking.typed, owner(asking.seat))]

    return find


sheets = _saved("sheet", lambda seat: 0)
own_sheets = _saved("sheet", lambda seat: 0 if seat.server_gm else seat.caller.user)
my_sheets = _saved("sheet", lambda seat: seat.caller.user)
monsters = _saved("monster", finding.shelf)
encounters = _saved("encounter", finding.shelf)
secrets = fixed({str(name): meaning for name, meaning in secrecy.SECRETS.items()})
until = fixed(durations.EXAMPLES)
limits = fixed(uses.EXAMPLES)
games = fixed({game.key: game.title for game in GAMES.values()})
switches = fixed(all_switches())
traits = fixed(["crit", "nonlethal", "melee", "ranged", "agile", "silver", "magical", *sorted(DAMAGE_TYPES)])


async def targets(asking: Asking) -> Choices:
    """The other side first, and the dead last."""
    seat = asking.seat
    actor, side = await finding.actor(seat, any_game=True), seat.scene.side
    here = sorted(finding.present(seat), key=lambda c: (c.status == "dead", bool(actor and side(c) == side(actor))))
    groups = {name: f"all {len(members)}" for name, members in finding.groups(seat).items() if len(members) > 1}
    return dict.fromkeys((c.name for c in here), "") | groups | dict.fromkeys(await sheets(asking), "")


async def actors(asking: Asking) -> Choices:
    seat = asking.seat
    here = [c.name for c in [*seat.scene.acting, *finding.present(seat)] if seat.controls(c) and seat.sees(c)]
    return [*here, *(["party"] if seat.is_gm else []), *await own_sheets(asking)]


async def owners(asking: Asking) -> Choices:
    fighting = [c.group for c in asking.seat.scene.combatants if not c.character and asking.seat.is_gm]
    return [*await my_sheets(asking), *fighting, *await monsters(asking), *await own_sheets(asking)]


async def hidden(asking: Asking) -> Choices:
    return [creature.name for creature in finding.present(asking.seat) if creature.hidden]


async def actions(asking: Asking) -> Choices:
    scene, actor = asking.seat.scene, await asking.actor()
    if actor is None:
        return []
    left = {action.name: scene.uses.left(actor, action) for action in scene.actions.of(actor)}
    return {name: "" if count is None else f"{count} left" for name, count in left.items()}


async def saved_actions(asking: Asking) -> Choices:
    return [action.name for action in (await finding.stat_block(asking.seat, asking.filled.get("owner", ""))).actions]


async def stats(asking: Asking) -> Choices:
    """Of the roller: for a save, that is the target."""
    seat, sheets = asking.seat, asking.seat.scene.sheets
    roller = await asking.actor() or next(iter(seat.scene.party), None)
    own = seat.scene.checks.rollable(roller) if roller and (roller.character or seat.is_gm) else []
    return [*own, *sheets.abilities, *(stat for stat in sheets.known if stat != "weapon")]


async def defences(asking: Asking) -> Choices:
    return [*asking.seat.scene.sheets.defences, *await stats(asking)]


async def difficulties(asking: Asking) -> Choices:
    return {name: str(value) for name, value in asking.seat.scene.checks.named_targets().items()}


async def modifiers(asking: Asking) -> Choices:
    game = asking.seat.scene.system
    move = game.move_named.get(fold(asking.filled.get("move", "")))
    plain = dict.fromkeys((*(move.words if move else ()), "adv", "dis", "+1", "+2", "-2"), "")
    return plain | {word: each.summary for each in game.circumstances for word in each.spellings}


async def effects(asking: Asking) -> Choices:
    table = asking.seat.scene.system.condition_table
    examples = ("prone", "persistent 1d6 fire", "dazed (save ends)", "bless: +1 attack (3 rounds)", "shielded: +2 ac")
    return {entry.name + " 1" * entry.valued: entry.summary for entry in table} | dict.fromkeys(
        examples[bool(table) :], ""
    )


async def held_effects(asking: Asking) -> Choices:
    bearers = await asking.targets() or finding.present(asking.seat)
    return [*(effect.name for bearer in bearers for effect in bearer.effects), "all"]


async def pools(asking: Asking) -> Choices:
    seat = asking.seat
    owner = next(iter(await asking.targets()), None) or await asking.actor()
    known = seat.scene.sheets.pools(owner) if owner and seat.controls(owner) else {}
    return {name: str(pool) for name, pool in known.items()}


async def moves(asking: Asking) -> Choices:
    seat = asking.seat
    return {move.name: move.summary for move in seat.scene.system.moves if seat.is_gm or not move.gm_only}


async def rests(asking: Asking) -> Choices:
    return {rest.name: rest.summary for rest in asking.seat.scene.system.rests}


async def adjustments(asking: Asking) -> Choices:
    return asking.seat.scene.turns.adjustments()


async def zones(asking: Asking) -> Choices:
    places = (asking.seat.scene.place(creature) for creature in finding.present(asking.seat))
    return [*(place.zone for place in places if place and place.zone), "none"]


async def macros(asking: Asking) -> Choices:
    return {name: macro.dice for name, macro in asking.seat.macros(foreign=True).items()}


async def dice(asking: Asking) -> list[tuple[str, str]]:
    """What is typed comes first, since a phone sends the top choice; then recent rolls, macros and stats."""
    typed = asking.typed.strip()
    recent = [text for text in asking.recent if fold(text).startswith(fold(typed))]

    async def names(asking: Asking) -> Choices:
        actor = await asking.actor()
        own = asking.seat.scene.checks.rollable(actor) if actor else []
        started = any(sign in typed for sign in "+-*/(")
        return dict(await macros(asking)) | dict.fromkeys(own if started else (f"d20+{stat}" for stat in own), "")  # type: ignore[arg-type]

    offered = [(text, text) for text in ([typed] if 0 < len(typed) <= LONGEST else []) + recent]
    offered += await complete(asking, names, "+-*/(")
    return list({value: (label, value) for label, value in offered}.values())[:MOST]
