"""What a command did, and whose turn it has become."""

from dataclasses import replace

from bot.app import secrecy
from bot.app.results import CommandResult
from bot.combat.fight import PARTY
from bot.markup import clip, listing
from bot.store.formats.buttons import (
    EndFight,
    MakeMove,
    OpenListing,
    RollKept,
    RollPending,
    RollText,
    TakeOffer,
)
from bot.views import tracker
from bot.views.pages import split
from bot.views.reply import MESSAGE, Button, Reply

_MAX_OFFERS = 12


def replies(result: CommandResult, *, closing: list[Button] | None = None, more_moves: bool = False) -> list[Reply]:
    """With `closing`, the first of them replaces the private menu that was used, and has those buttons.

    A move's button works once, so with `more_moves` the result carries a new set.
    """
    public, private = announcement(result), _private(result)
    if public and more_moves and result.context.fight and not result.new_turn:
        public.buttons += _turn_buttons(result)
    if closing is not None:
        menu = private or Reply("✅ Done.", private=True)
        return [replace(menu, buttons=[*menu.buttons, *closing], replaces=True), *([public] if public else [])]
    if public and result.from_card:
        public.replaces = result.card is not None
        return [public] if public.replaces else [Reply("🎲 Everyone has rolled.", replaces=True), public]
    if not result.reply_privately:
        return [reply for reply in (public, private) if reply] or [Reply("Done.", private=True)]
    if public:
        public.apart, public.needed = True, result.secret_roll
    return [private or Reply("Done.", private=True), *([public] if public else [])]


def announcement(result: CommandResult) -> Reply | None:
    if result.card is not None:
        return _card(result)
    notice = clip("\n".join(_turn_notice(result)), 900) if result.new_turn else ""
    first, *more = split(result.public, MESSAGE - len(notice) - 10)
    if not (first or notice):
        return None
    buttons = _offers(result) if first else []
    if result.secret_roll or result.more_for_gm or more:
        buttons.append(
            Button(
                "View" if result.secret_roll else "Show all" if more else "GM details",
                OpenListing("details", str(result.id)),
            )
        )
    reply = Reply("\n".join(filter(None, [*first, "…" * bool(more), notice])), buttons=buttons)
    if (fight := result.context.fight) and _foes_beaten(result) and len(reply.text) < MESSAGE - 30:
        reply.text += "\n-# No foe is left standing."
        reply.buttons.append(Button("End fight", EndFight(fight.id), "danger"))
    if notice:
        reply.buttons += _turn_buttons(result)
        players = dict.fromkeys(map(result.context.rights.player_of, result.up))
        reply.ping = [player for player in players if f"<@{player}>" in notice][:100]
    return reply


def _foes_beaten(result: CommandResult) -> bool:
    """As players see it: said as the last one falls, and again with each turn."""
    scene = result.context.scene
    foes = [c for c in scene.combatants if scene.side(c) != PARTY and not c.hidden and scene.health.max_hp(c)]
    news = result.new_turn or any(foe.id in result.changed for foe in foes)
    return bool(foes) and news and not any(foe.in_play for foe in foes)


def _private(result: CommandResult) -> Reply | None:
    context, lines = result.context, list(result.private)
    if (
        result.new_turn
        and context.rights.is_gm
        and (unseen := [creature for creature in context.scene.acting if creature.hidden])
    ):
        lines += secrecy.for_caller(context, [f"▶️ **{listing(map(str, unseen))}** (hidden) is up."])
    first, *more = split(lines, MESSAGE - 10)
    buttons = ([] if result.public else _offers(result)) + [
        Button("Show all", OpenListing("details", str(result.id)))
    ] * bool(more)
    return Reply("\n".join(first) + "\n…" * bool(more), True, buttons) if first else None


def _offers(result: CommandResult) -> list[Button]:
    unique = {token: Button(label, TakeOffer(run, token), "success") for label, run, token in result.offers}
    return list(unique.values())[:_MAX_OFFERS]


def _card(result: CommandResult) -> Reply:
    context, waiting = result.context, result.card or []
    buttons = [
        Button(f"Roll {creature.name}", RollPending(result.id, creature.id), "primary") for creature in waiting[:24]
    ]
    players = list(dict.fromkeys(map(context.rights.player_of, waiting)))[:24]
    calls = " ".join(f"<@{player}>" for player in players)
    text = "\n".join([*split(result.public, MESSAGE - len(calls) - 2)[0], calls])
    return Reply(text, buttons=[*buttons, Button("Roll the rest", RollPending(result.id, ""))], ping=players)


def _turn_notice(result: CommandResult) -> list[str]:
    context, scene, fight = result.context, result.context.scene, result.context.scene.require_fight()
    acting = [creature for creature in scene.acting if not creature.hidden]
    # The GM is only called when someone else has passed them the turn.
    players = [
        context.rights.player_of(c)
        for c in scene.acting
        if c.character or context.rights.player_of(c) != context.caller.user
    ]
    calls = "".join(f" <@{player}>" for player in list(dict.fromkeys(players))[:12])
    heading = f"▶️ **{listing(map(str, acting), maximum=6) or 'The GM'}** · round {fight.round}{calls}"
    facts = [tracker.facts(context, creature) for creature in acting] if len(acting) == 1 else []
    warnings = [f"⚠️ {c} is {why}." for c in acting[:3] if c.status == "up" and (why := scene.conditions.hindrance(c))]
    return secrecy.for_everyone(context, [heading, *scene.turns.banner(), *facts, *warnings])


def _turn_buttons(result: CommandResult) -> list[Button]:
    context = result.context
    moves = [move for move in context.scene.system.moves if move.shown == "button"][:7]
    own = [Button(move.name.capitalize(), MakeMove(move.name, context.turn)) for move in moves]
    return [*tracker.buttons(context), Button("Recap", OpenListing("recap")), *own]


def rolled(result: CommandResult, again: str) -> list[Reply]:
    """`again` is the dice text, if that is all that it takes to roll again."""
    answers = replies(result)
    answers[0].buttons.append(Button("Roll again", RollText(again) if again else RollKept(result.id)))
    return answers
