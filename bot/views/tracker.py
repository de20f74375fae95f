"""The order of a fight, at a glance."""

from itertools import groupby

from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.effects import Effect
from bot.combat.scene import Scene
from bot.markup import clip, escape
from bot.store.formats.buttons import (
    EndFightFromMenu,
    JoinFight,
    NextTurn,
    OpenActMenu,
    OpenListing,
    UndoFromMenu,
)
from bot.views import offers, readers
from bot.views.maps.viewing import has_map
from bot.views.pages import Listing, page_with, split
from bot.views.reply import MESSAGE, Button, Reply
from bot.wording import GM, Reader, dotted
from bot.wording.effects import Held
from bot.wording.rolls import stat_title

ENDED = "🏁 This fight is over."
_BRIEF_EFFECTS = 3
_SHORTEST_EFFECT = 4  # characters, with its separator


def held(scene: Scene, bearer: Creature, effect: Effect) -> Held:
    source, clock = scene.creatures.get(effect.source), scene.conditions.clock(bearer, effect)
    by = source.who if source and source.id != bearer.id else None
    return Held(effect, by, clock.who if clock else None, scene.conditions.is_of_another_fight(effect))


def defences(scene: Scene, creature: Creature) -> dict[str, str]:
    """As they are against any attacker now, each with what effects have changed: `16 (-2)`."""
    found = {}
    for stat in scene.sheets.defences:
        if isinstance(base := scene.numbers(creature).get(stat), int):
            tally = scene.checks.standing_modifiers(creature, stat)
            dice = "".join(f" + {modifier.dice}" for modifier in tally.counted if modifier.dice).replace("+ -", "- ")
            found[stat] = f"{base + tally.fixed}{escape(dice)}{f' ({tally.fixed:+d})' if tally.fixed else ''}"
    return found


def facts(context: CommandContext, creature: Creature, reader: Reader, *, brief: bool = False) -> str:
    """Health, then effects and what is left of them."""
    scene, slot, who = context.scene, context.scene.slot(creature), creature.who
    if creature.status == "dead":
        return "dead"
    health = reader.part(scene.health.gauge(creature))
    derived = [name for name in scene.conditions.derived(creature) if name not in (creature.status, health)]
    if creature.status != "up" and not creature.effect(creature.status):
        health += reader.secret(who, f" {creature.status}")
    effects = [effect for effect in creature.effects if not (slot and effect.name in scene.board.badged)]
    shown = [held(scene, creature, effect) for effect in effects[: _BRIEF_EFFECTS if brief else None]]
    parts = [health, *derived, *(each.title(reader) if brief else each.brief(reader) for each in shown)]
    if more := len(effects) - len(shown):
        parts.append(f"+{more}")
    if slot:
        parts += [
            *reader.lines(
                [*scene.turns.badges(creature), *scene.costs.badges(creature), *scene.board.badges(creature)]
            ),
            "delaying" if slot.delayed else "",
            f"ready{reader.secret(who, f': {escape(slot.ready)}')}" if slot.ready else "",
            f"📍{escape(slot.zone)}" if slot.zone else "",
        ]
    return dotted(*parts)


def _rows(context: CommandContext, reader: Reader, *, brief: bool) -> tuple[list[str], int]:
    """One line a creature, and the index of whoever is up. In `brief`, copies that are alike share a line."""
    scene, rows = context.scene, []
    for creature in [c for c in scene.combatants if reader.hidden or not c.hidden]:
        text = facts(context, creature, reader, brief=brief)
        if reader is GM:
            numbers = [f"{stat_title(stat)} {value}" for stat, value in defences(scene, creature).items()]
            text = dotted(text, *numbers, "hidden" if creature.hidden else "")
        count, up = scene.order.slot(creature).initiative, scene.is_turn_of(creature)
        rows.append(((count, up, text, (brief and creature.group) or creature.id), creature))
    lines, current = list[str](), 0
    for (count, up, text, _), alike in groupby(rows, key=lambda row: row[0]):
        first, *others = [creature for _, creature in alike]
        name = escape(first.name) + (f"–{others[-1].name.rpartition(' ')[2]} (×{len(others) + 1})" if others else "")
        name = f"**{name}**" if up else name if first.in_play else f"~~{name}~~"
        current = len(lines) if up else current
        lines.append(dotted(f"{'▶️' if up else '▫️'} `{count:>2}` {name}", text))
    return lines, current


def _heading(context: CommandContext) -> str:
    fight = context.scene.require_fight()
    when = f"Round {fight.round}" if fight.round else "Rolling initiative"
    lines = [
        f"⚔️ **{when}** · {escape(fight.name) or context.game.title}",
        *readers.everyone(context).lines(context.scene.turns.banner()),
    ]
    return clip("\n".join(lines), 500)


def buttons(context: CommandContext) -> list[Button]:
    fight = context.scene.require_fight()
    return [
        Button("Act", OpenActMenu(fight.id), "primary"),
        Button("Next turn", NextTurn(context.turn), "success"),
        Button("Join", JoinFight(fight.id)),
        Button("GM view", OpenListing("gm")),
    ]


def pinned(context: CommandContext) -> Reply:
    """What everyone sees. A long order is shortened, and then cut to the page of whoever is up."""
    heading = _heading(context)
    room = MESSAGE - len(heading) - 30
    shown = sum(len(c.effects) for c in context.scene.combatants if c.status != "dead" and not c.hidden)
    for brief in (False, True) if shown * _SHORTEST_EFFECT < room else (True,):
        lines, current = _rows(context, readers.everyone(context), brief=brief)
        if len(pages := split(lines or ["No one is in it yet: press **Join**."], room)) == 1:
            break
    number = page_with(pages, current)
    footer = [f"-# Page {number + 1} of {len(pages)}"] if len(pages) > 1 else []
    more = [Button("Whole order", OpenListing("order"))] if brief else []
    return Reply("\n".join([heading, *pages[number], *footer]), buttons=[*buttons(context), *more])


async def order(context: CommandContext, _: str = "") -> Listing:
    """All of it, as the caller may see it."""
    heading = _heading(context)
    lines, current = (
        _rows(context, readers.caller(context), brief=False)
        if context.scene.combatants
        else (["No one is in it yet."], 0)
    )
    return Listing(heading, lines, buttons(context)[:3], current)


async def gm_view(context: CommandContext, _: str = "") -> Listing:
    context.scene.require_fight()
    context.rights.require_gm("open the GM view")
    listing = await order(context)
    listing.buttons += [
        *([Button("Map", OpenListing("map"))] if has_map(context.scene) else []),
        Button("Undo", UndoFromMenu(context.turn)),
        Button("End fight", EndFightFromMenu(context.scene.require_fight().id), "danger"),
        *await offers.of_monsters(context),
    ]
    return listing
