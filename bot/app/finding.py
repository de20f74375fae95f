"""From the names that a member typed to the creatures that they may see."""

import re
from collections.abc import Iterable, Sequence

from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.fight import FOES, MAX_COMBATANTS, PARTY
from bot.errors import Refusal
from bot.markup import code, listing
from bot.names import abbreviates, fold, matches, nearest, pick, suggestion
from bot.systems import DEFAULT, GAMES

NO_SHEET = "You have no sheet in this server. Make one with `/sheet create`, or bring one with `/sheet import`."
_LONGEST_NAME_IN_COMMAS = 4


def present(context: CommandContext) -> list[Creature]:
    """Those in the fight that the caller can see; outside one, the party."""
    return [creature for creature in context.scene.combatants or context.scene.party if context.rights.sees(creature)]


def groups(context: CommandContext, *, fallen: bool = False) -> dict[str, list[Creature]]:
    """`party`, `foes`, other sides, and monsters' copies. The dead are left out, unless `fallen`."""
    found: dict[str, list[Creature]] = {PARTY: [], FOES: []}
    for creature in present(context):
        for name in {context.scene.side(creature), creature.group} - {""}:
            found.setdefault(name, []).extend([creature] if fallen or creature.status != "dead" else [])
    if not found[PARTY]:
        found[PARTY] = [c for c in context.scene.party if context.rights.sees(c) and (fallen or c.status != "dead")]
    return found


async def targets(context: CommandContext, text: str, *, fallen: bool = False, repeats: bool = False) -> list[Creature]:
    """Names and groups, split by commas. Unless `repeats`, each creature comes once."""
    parts = [part for part in map(str.strip, re.split("[,;，]", text)) if part]
    if not parts or len(parts) > MAX_COMBATANTS:
        raise Refusal(f"Name 1 to {MAX_COMBATANTS} targets, with commas between them.")
    whole_names = {fold(name) for creature in present(context) for name in (creature.name, creature.group)}
    found: list[Creature] = []
    while parts:
        sizes = range(min(len(parts), _LONGEST_NAME_IN_COMMAS), 1, -1)
        size = next((size for size in sizes if fold(", ".join(parts[:size])) in whole_names), 1)
        found += await _named(context, ", ".join(parts[:size]), fallen)
        del parts[:size]
    if len(found) > MAX_COMBATANTS:
        raise Refusal(f"That is {len(found):,} targets; the limit is {MAX_COMBATANTS}.")
    return found if repeats else list({creature.id: creature for creature in found}.values())


async def one(context: CommandContext, text: str) -> Creature:
    found = await _named(context, text, fallen=True)
    if len(found) > 1:
        raise Refusal(f"{code(text)} could be {_choices(found)}. Name one.")
    return found[0]


async def _named(context: CommandContext, typed: str, fallen: bool) -> list[Creature]:
    key, here = fold(typed), present(context)
    found = [c for c in here if typed == c.id or key == fold(c.name)] or _group(context, key, fallen)
    if not found:
        sheets = await context.records.starting("sheet", typed)
        exact = [sheet.key for sheet in sheets if fold(sheet.name) == key]
        # `Goblin 1` is not the start of Goblin 10.
        starting = [c.id for c in here if re.match(rf"{re.escape(key)}(?!(?<=\d)\d)", fold(c.name))]
        own = [context.sheet.id] if context.sheet and (key in ("me", "self") or typed == context.sheet.id) else []
        ids = exact or own or starting or [s.key for s in sheets] or [c.id for c in here if abbreviates(key, c.name)]
        await context.records.load(ids)
        found = [creature for each in ids if (creature := context.records.get(each, Creature))]
        if len(found) > 1:
            raise Refusal(f"{code(typed)} could be {_choices(found)}. Type more of the name.")
    if not found:
        known = [c.name for c in here] or [sheet.name for sheet in await context.records.containing("sheet", "")]
        raise Refusal(f"There is no one called {code(typed)} here.{suggestion(typed, known)}")
    context.scene.add(found)
    context.reply.privately |= key not in (PARTY, FOES) and any(creature.hidden for creature in found)
    return found


def _group(context: CommandContext, key: str, fallen: bool) -> list[Creature]:
    for name, members in groups(context, fallen=fallen).items():
        if fold(name) == key:
            if not members:
                advice = " `/party add` says who is in it." if name == PARTY and not context.fight else ""
                raise Refusal(f"There is no one alive in {code(name)} here.{advice}")
            return members
    return []


def _choices(creatures: Iterable[Creature]) -> str:
    return listing((code(creature.name) for creature in creatures), "or")


# Who acts


async def actor(context: CommandContext, by: str = "", *, any_game: bool = False) -> Creature | None:
    """`by`; or else the caller's creature whose turn it is, their character in this fight, or their active sheet."""
    found = await one(context, by) if by else context.actor or _usual_actor(context)
    context.actor = context.actor or found
    if found:
        context.rights.require_control(found)
        context.reply.privately |= found.hidden
        if not any_game:
            require_suited(context, found)
    return found


def _usual_actor(context: CommandContext) -> Creature | None:
    return (
        _first_of(context, context.scene.acting, monsters=True)
        or _first_of(context, context.scene.combatants)
        or context.sheet
    )


def _first_of(context: CommandContext, creatures: Sequence[Creature], *, monsters: bool = False) -> Creature | None:
    own = [creature for creature in creatures if context.rights.plays(creature) and (monsters or creature.character)]
    return min(own, key=lambda c: (c is not context.sheet, c.owner != context.caller.user), default=None)


async def require_actor(context: CommandContext, by: str = "") -> Creature:
    if found := await actor(context, by):
        return found
    raise Refusal(
        "Who does that? It is not the turn of one of yours, so name them with `by`."
        if context.rights.is_gm
        else NO_SHEET
    )


def require_suited(context: CommandContext, creature: Creature) -> None:
    if not context.suits(creature):
        own, game = GAMES.get(creature.system, DEFAULT), context.game
        raise Refusal(
            f"{creature} is made for {own.title}, and the game here is {game.title}. "
            f"Pick another with `/sheet use`, or change the game with `/config system`."
        )


# The library


async def sheet(context: CommandContext, typed: str = "") -> Creature:
    """Anyone's; the caller's active one if none is named."""
    found = await _saved(context, "sheet", typed) if typed else context.sheet
    if found is None:
        raise await _unknown(context, "sheet", typed) if typed else Refusal(NO_SHEET)
    context.scene.add([found])
    return found


async def own_sheet(context: CommandContext, typed: str = "") -> Creature:
    """One that the caller may edit."""
    found = await sheet(context, typed)
    if not (found.owner == context.caller.user or context.rights.server_gm):
        raise Refusal(f"{found} is the sheet of <@{found.owner}>. Only they or the server's GMs can do that.")
    return found


def owner_filter(context: CommandContext) -> int:
    """Whose monsters and encounters the caller may open: 0 is everyone's."""
    return 0 if context.rights.server_gm else context.caller.user


async def monster(context: CommandContext, typed: str) -> Creature:
    if found := await _saved(context, "monster", typed, owner_filter(context)):
        return found
    raise await _unknown(context, "monster", typed, owner_filter(context))


async def any_monster(context: CommandContext, typed: str) -> Creature:
    """A saved one, or else, for a GM, one in this fight."""
    fighting = {
        creature.name: creature for creature in present(context) if not creature.character and context.rights.is_gm
    }
    if matches(typed, fighting) and not await context.records.named("monster", typed):
        return pick(typed, fighting, "monster")
    return await monster(context, typed)


async def stat_block(context: CommandContext, typed: str) -> Creature:
    """A sheet, a saved monster, or a monster in this fight, that the caller may edit. An exact name wins."""
    fighting = [c for c in present(context) if not c.character and context.rights.is_gm]
    candidates = {c.name: c.id for c in fighting}
    for kind, owner in (("monster", owner_filter(context)), ("sheet", 0)):
        candidates |= {found.name: found.key for found in await context.records.starting(kind, typed, owner)}
    key = pick(typed, candidates, "sheet or monster of yours") if typed else ""
    found = await context.records.fetch(key, Creature) if key else None
    return found if found and not found.character else await own_sheet(context, found.name if found else "")


async def _saved(context: CommandContext, kind: str, typed: str, owner: int = 0) -> Creature | None:
    keys = {found.name: found.key for found in await context.records.starting(kind, typed, owner)}
    return await context.records.fetch(pick(typed, keys, kind), Creature) if matches(typed, keys) else None


async def _unknown(context: CommandContext, kind: str, typed: str, owner: int = 0) -> Refusal:
    names = [found.name for found in await context.records.containing(kind, "", owner, 10_000)]
    hint = suggestion(typed, names) if len(names) < 20 or nearest(typed, names) else ""
    return Refusal(f"There is no saved {kind} called {code(typed)}.{hint}")
