"""From the names that a member typed to the creatures that they may see."""

import re
from collections.abc import Iterable, Sequence

from bot.app.seat import Seat
from bot.combat.creature import Creature
from bot.combat.fight import FOES, MAX_COMBATANTS, PARTY
from bot.errors import Refusal
from bot.markup import code, listing
from bot.names import abbreviates, fold, matches, nearest, pick, suggestion
from bot.systems import DEFAULT, GAMES

NO_SHEET = "You have no sheet in this server. Make one with `/sheet create`, or bring one with `/sheet import`."
_LONGEST_NAME_IN_COMMAS = 4


def present(seat: Seat) -> list[Creature]:
    """Those in the fight that the caller can see; outside one, the party."""
    return [creature for creature in seat.scene.combatants or seat.scene.party if seat.sees(creature)]


def groups(seat: Seat, *, fallen: bool = False) -> dict[str, list[Creature]]:
    """`party`, `foes`, other sides, and monsters' copies. The dead are left out, unless `fallen`."""
    found: dict[str, list[Creature]] = {PARTY: [], FOES: []}
    for creature in present(seat):
        for name in {seat.scene.side(creature), creature.group} - {""}:
            found.setdefault(name, []).extend([creature] if fallen or creature.status != "dead" else [])
    if not found[PARTY]:
        found[PARTY] = [c for c in seat.scene.party if seat.sees(c) and (fallen or c.status != "dead")]
    return found


async def targets(seat: Seat, text: str, *, fallen: bool = False, repeats: bool = False) -> list[Creature]:
    """Names and groups, split by commas. Unless `repeats`, each creature comes once."""
    parts = [part for part in map(str.strip, re.split("[,;，]", text)) if part]
    if not parts or len(parts) > MAX_COMBATANTS:
        raise Refusal(f"Name 1 to {MAX_COMBATANTS} targets, with commas between them.")
    whole_names = {fold(name) for creature in present(seat) for name in (creature.name, creature.group)}
    found: list[Creature] = []
    while parts:
        sizes = range(min(len(parts), _LONGEST_NAME_IN_COMMAS), 1, -1)
        size = next((size for size in sizes if fold(", ".join(parts[:size])) in whole_names), 1)
        found += await _named(seat, ", ".join(parts[:size]), fallen)
        del parts[:size]
    if len(found) > MAX_COMBATANTS:
        raise Refusal(f"That is {len(found):,} targets; the limit is {MAX_COMBATANTS}.")
    return found if repeats else list({creature.id: creature for creature in found}.values())


async def one(seat: Seat, text: str) -> Creature:
    found = await _named(seat, text, fallen=True)
    if len(found) > 1:
        raise Refusal(f"{code(text)} could be {_choices(found)}. Name one.")
    return found[0]


async def _named(seat: Seat, typed: str, fallen: bool) -> list[Creature]:
    key, here = fold(typed), present(seat)
    found = [c for c in here if typed == c.id or key == fold(c.name)] or _group(seat, key, fallen)
    if not found:
        sheets = await seat.records.starting("sheet", typed)
        exact = [sheet.key for sheet in sheets if fold(sheet.name) == key]
        # `Goblin 1` is not the start of Goblin 10.
        starting = [c.id for c in here if re.match(rf"{re.escape(key)}(?!(?<=\d)\d)", fold(c.name))]
        own = [seat.sheet.id] if seat.sheet and (key in ("me", "self") or typed == seat.sheet.id) else []
        ids = exact or own or starting or [s.key for s in sheets] or [c.id for c in here if abbreviates(key, c.name)]
        await seat.records.load(ids)
        found = [creature for each in ids if (creature := seat.records.get(each, Creature))]
        if len(found) > 1:
            raise Refusal(f"{code(typed)} could be {_choices(found)}. Type more of the name.")
    if not found:
        known = [c.name for c in here] or [sheet.name for sheet in await seat.records.containing("sheet", "")]
        raise Refusal(f"There is no one called {code(typed)} here.{suggestion(typed, known)}")
    seat.scene.add(found)
    seat.discreet |= key not in (PARTY, FOES) and any(creature.hidden for creature in found)
    return found


def _group(seat: Seat, key: str, fallen: bool) -> list[Creature]:
    for name, members in groups(seat, fallen=fallen).items():
        if fold(name) == key:
            if not members:
                advice = " `/party add` says who is in it." if name == PARTY and not seat.fight else ""
                raise Refusal(f"There is no one alive in {code(name)} here.{advice}")
            return members
    return []


def _choices(creatures: Iterable[Creature]) -> str:
    return listing((code(creature.name) for creature in creatures), "or")


# Who acts


async def actor(seat: Seat, by: str = "", *, any_game: bool = False) -> Creature | None:
    """`by`; or else the caller's creature whose turn it is, their character in this fight, or their active sheet."""
    found = await one(seat, by) if by else seat.actor or _usual_actor(seat)
    seat.actor = seat.actor or found
    if found:
        seat.need_control(found)
        seat.discreet |= found.hidden
        if not any_game:
            need_suited(seat, found)
    return found


def _usual_actor(seat: Seat) -> Creature | None:
    return _first_of(seat, seat.scene.acting, monsters=True) or _first_of(seat, seat.scene.combatants) or seat.sheet


def _first_of(seat: Seat, creatures: Sequence[Creature], *, monsters: bool = False) -> Creature | None:
    own = [creature for creature in creatures if seat.plays(creature) and (monsters or creature.character)]
    return min(own, key=lambda c: (c is not seat.sheet, c.owner != seat.caller.user), default=None)


async def need_actor(seat: Seat, by: str = "") -> Creature:
    if found := await actor(seat, by):
        return found
    raise Refusal(
        "Who does that? It is not the turn of one of yours, so name them with `by`." if seat.is_gm else NO_SHEET
    )


def need_suited(seat: Seat, creature: Creature) -> None:
    if not seat.suits(creature):
        own, game = GAMES.get(creature.system, DEFAULT), seat.scene.system
        raise Refusal(
            f"{creature} is made for {own.title}, and the game here is {game.title}. "
            f"Pick another with `/sheet use`, or change the game with `/config system`."
        )


# The library


async def sheet(seat: Seat, typed: str = "") -> Creature:
    """Anyone's; the caller's active one if none is named."""
    found = await _saved(seat, "sheet", typed) if typed else seat.sheet
    if found is None:
        raise await _unknown(seat, "sheet", typed) if typed else Refusal(NO_SHEET)
    seat.scene.add([found])
    return found


async def own_sheet(seat: Seat, typed: str = "") -> Creature:
    """One that the caller may edit."""
    found = await sheet(seat, typed)
    if not (found.owner == seat.caller.user or seat.server_gm):
        raise Refusal(f"{found} is the sheet of <@{found.owner}>. Only they or the server's GMs can do that.")
    return found


def shelf(seat: Seat) -> int:
    """Whose monsters and encounters the caller may open: 0 is everyone's."""
    return 0 if seat.server_gm else seat.caller.user


async def monster(seat: Seat, typed: str) -> Creature:
    if found := await _saved(seat, "monster", typed, shelf(seat)):
        return found
    raise await _unknown(seat, "monster", typed, shelf(seat))


async def any_monster(seat: Seat, typed: str) -> Creature:
    """A saved one, or else, for a GM, one in this fight."""
    fighting = {creature.name: creature for creature in present(seat) if not creature.character and seat.is_gm}
    if matches(typed, fighting) and not await seat.records.named("monster", typed):
        return pick(typed, fighting, "monster")
    return await monster(seat, typed)


async def stat_block(seat: Seat, typed: str) -> Creature:
    """A sheet, a saved monster, or a monster in this fight, that the caller may edit. An exact name wins."""
    fighting = [c for c in present(seat) if not c.character and seat.is_gm]
    candidates = {c.name: c.id for c in fighting}
    for kind, owner in (("monster", shelf(seat)), ("sheet", 0)):
        candidates |= {found.name: found.key for found in await seat.records.starting(kind, typed, owner)}
    key = pick(typed, candidates, "sheet or monster of yours") if typed else ""
    found = await seat.records.fetch(key, Creature) if key else None
    return found if found and not found.character else await own_sheet(seat, found.name if found else "")


async def _saved(seat: Seat, kind: str, typed: str, owner: int = 0) -> Creature | None:
    keys = {found.name: found.key for found in await seat.records.starting(kind, typed, owner)}
    return await seat.records.fetch(pick(typed, keys, kind), Creature) if matches(typed, keys) else None


async def _unknown(seat: Seat, kind: str, typed: str, owner: int = 0) -> Refusal:
    names = [found.name for found in await seat.records.containing(kind, "", owner, 10_000)]
    hint = suggestion(typed, names) if len(names) < 20 or nearest(typed, names) else ""
    return Refusal(f"There is no saved {kind} called {code(typed)}.{hint}")
