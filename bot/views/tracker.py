"""The order of a fight, at a glance."""

from itertools import groupby

from bot.app import finding, secrecy
from bot.app.commands.sheets import defences
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.markup import clip, escape
from bot.store.formats.buttons import (
    EndFightFromMenu,
    JoinFight,
    NextTurn,
    OpenActMenu,
    OpenListing,
    UndoFromMenu,
)
from bot.views.pages import Listing, page_with, split
from bot.views.reply import MESSAGE, Button, Reply

ENDED = "🏁 This fight is over."


def facts(context: CommandContext, creature: Creature, *, brief: bool = False) -> str:
    """Health, then effects and what is left of them. It is still marked for secrecy."""
    scene, slot = context.scene, context.scene.slot(creature)
    if creature.status == "dead":
        return "dead"
    status = (
        "" if creature.status == "up" or creature.effect(creature.status) else creature.secret(f" {creature.status}")
    )
    effects = [effect.title if brief else effect.brief for effect in creature.effects]
    if brief and len(effects) > 3:
        effects[3:] = [f"+{len(effects) - 3}"]
    gauge = scene.health.gauge(creature)
    derived = [name for name in scene.conditions.derived(creature) if name != creature.status]
    parts = [gauge + status, *(creature.secret(name) if name in gauge else name for name in derived), *effects]
    if slot:
        ready = f"ready{creature.secret(f': {escape(slot.ready)}')}" if slot.ready else ""
        parts += [*scene.turns.badges(creature), "delaying" * slot.delayed, ready]
        parts += [f"📍{escape(slot.zone)}" if slot.zone else ""]
    return " · ".join(filter(None, parts))


def _rows(context: CommandContext, *, gm: bool, brief: bool) -> tuple[list[str], int]:
    """One line a creature, and the index of whoever is up. In `brief`, copies that are alike share a line."""
    scene, read = context.scene, secrecy.for_caller if gm else secrecy.for_everyone
    rows = []
    for creature in finding.present(context) if gm else [c for c in scene.combatants if not c.hidden]:
        more = [*defences(context, creature), *["hidden"] * creature.hidden] if gm and not creature.character else []
        result = "".join(read(context, [" · ".join([facts(context, creature, brief=brief), *more])]))
        count, up = scene.order.slot(creature).initiative, scene.is_turn_of(creature)
        rows.append(((count, up, result, (brief and creature.group) or creature.id), creature))
    lines, current = list[str](), 0
    for (count, up, result, _), alike in groupby(rows, key=lambda row: row[0]):
        first, *others = [creature for _, creature in alike]
        name = escape(first.name) + (f"–{others[-1].name.rpartition(' ')[2]} (×{len(others) + 1})" if others else "")
        name = f"**{name}**" if up else name if first.in_play else f"~~{name}~~"
        current = len(lines) if up else current
        lines.append(f"{'▶️' if up else '▫️'} `{count:>2}` {name}{' · ' * bool(result)}{result}")
    return lines, current


def _heading(context: CommandContext) -> str:
    fight = context.scene.require_fight()
    when = f"Round {fight.round}" if fight.round else "Rolling initiative"
    lines = [f"⚔️ **{when}** · {escape(fight.name) or context.scene.system.title}", *context.scene.turns.banner()]
    return clip("\n".join(secrecy.for_everyone(context, lines)), 500)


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
    for brief in (False, True):
        lines, current = _rows(context, gm=False, brief=brief)
        if len(pages := split(lines or ["No one is in it yet: press **Join**."], room)) == 1:
            break
    number = page_with(pages, current)
    footer = [f"-# Page {number + 1} of {len(pages)}"] if len(pages) > 1 else []
    more = [Button("Whole order", OpenListing("order"))] * brief
    return Reply("\n".join([heading, *pages[number], *footer]), buttons=[*buttons(context), *more])


async def order(context: CommandContext, _: str = "") -> Listing:
    """All of it, as the caller may see it."""
    heading = _heading(context)
    lines, current = (
        _rows(context, gm=context.rights.is_gm, brief=False)
        if context.scene.combatants
        else (["No one is in it yet."], 0)
    )
    return Listing(heading, lines, buttons(context)[:3], current)


async def gm_view(context: CommandContext, _: str = "") -> Listing:
    context.scene.require_fight()
    context.rights.require_gm("open the GM view")
    listing = await order(context)
    listing.buttons += [
        Button("Undo", UndoFromMenu(context.turn)),
        Button("End fight", EndFightFromMenu(context.scene.require_fight().id), "danger"),
    ]
    return listing
