"""What a command did, and whose turn it has become."""

from dataclasses import replace

from bot.app import secrecy
from bot.app.telling import Told
from bot.combat.fight import PARTY
from bot.markup import clip, listing
from bot.views import tracker
from bot.views.pages import split
from bot.views.reply import MESSAGE, Button, Reply

_MOST_OFFERS = 12


def replies(told: Told, *, closing: list[Button] | None = None, more_moves: bool = False) -> list[Reply]:
    """With `closing`, the first of them replaces the private menu that was used, and has those buttons.

    A move's button works once, so with `more_moves` the result carries a new set.
    """
    public, private = announcement(told), _private(told)
    if public and more_moves and told.seat.fight and not told.new_turn:
        public.buttons += _turn_buttons(told)
    if closing is not None:
        menu = private or Reply("✅ Done.", private=True)
        return [replace(menu, buttons=[*menu.buttons, *closing], replaces=True), *([public] if public else [])]
    if public and told.from_card:
        public.replaces = told.card is not None
        return [public] if public.replaces else [Reply("🎲 Everyone has rolled.", replaces=True), public]
    if not told.discreet:
        return [reply for reply in (public, private) if reply] or [Reply("Done.", private=True)]
    if public:
        public.apart, public.needed = True, told.sealed
    return [private or Reply("Done.", private=True), *([public] if public else [])]


def announcement(told: Told) -> Reply | None:
    if told.card is not None:
        return _card(told)
    notice = clip("\n".join(_turn_notice(told)), 900) if told.new_turn else ""
    first, *more = split(told.public, MESSAGE - len(notice) - 10)
    if not (first or notice):
        return None
    buttons = _offers(told) if first else []
    if told.sealed or told.more_for_gm or more:
        buttons.append(
            Button("View" if told.sealed else "Show all" if more else "GM details", f"open:details:{told.id}")
        )
    reply = Reply("\n".join(filter(None, [*first, "…" * bool(more), notice])), buttons=buttons)
    if (fight := told.seat.fight) and _foes_beaten(told) and len(reply.text) < MESSAGE - 30:
        reply.text += "\n-# No foe is left standing."
        reply.buttons.append(Button("End fight", f"finish:{fight.id}", "danger"))
    if notice:
        reply.buttons += _turn_buttons(told)
        players = dict.fromkeys(map(told.seat.player_of, told.up))
        reply.ping = [player for player in players if f"<@{player}>" in notice][:100]
    return reply


def _foes_beaten(told: Told) -> bool:
    """As players see it: said as the last one falls, and again with each turn."""
    scene = told.seat.scene
    foes = [c for c in scene.combatants if scene.side(c) != PARTY and not c.hidden and scene.health.max_hp(c)]
    news = told.new_turn or any(foe.id in told.changed for foe in foes)
    return bool(foes) and news and not any(foe.in_play for foe in foes)


def _private(told: Told) -> Reply | None:
    seat, lines = told.seat, list(told.private)
    if told.new_turn and seat.is_gm and (unseen := [creature for creature in seat.scene.acting if creature.hidden]):
        lines += secrecy.for_caller(seat, [f"▶️ **{listing(map(str, unseen))}** (hidden) is up."])
    first, *more = split(lines, MESSAGE - 10)
    buttons = ([] if told.public else _offers(told)) + [Button("Show all", f"open:details:{told.id}")] * bool(more)
    return Reply("\n".join(first) + "\n…" * bool(more), True, buttons) if first else None


def _offers(told: Told) -> list[Button]:
    unique = {token: Button(label, f"offer:{act}:{token}", "success") for label, act, token in told.offers}
    return list(unique.values())[:_MOST_OFFERS]


def _card(told: Told) -> Reply:
    seat, waiting = told.seat, told.card or []
    buttons = [Button(f"Roll {creature.name}", f"card:{told.id}:{creature.id}", "primary") for creature in waiting[:24]]
    players = list(dict.fromkeys(map(seat.player_of, waiting)))[:24]
    calls = " ".join(f"<@{player}>" for player in players)
    text = "\n".join([*split(told.public, MESSAGE - len(calls) - 2)[0], calls])
    return Reply(text, buttons=[*buttons, Button("Roll the rest", f"card:{told.id}:")], ping=players)


def _turn_notice(told: Told) -> list[str]:
    seat, scene, fight = told.seat, told.seat.scene, told.seat.scene.need_fight()
    acting = [creature for creature in scene.acting if not creature.hidden]
    # The GM is only called when someone else has passed them the turn.
    players = [seat.player_of(c) for c in scene.acting if c.character or seat.player_of(c) != seat.caller.user]
    calls = "".join(f" <@{player}>" for player in list(dict.fromkeys(players))[:12])
    heading = f"▶️ **{listing(map(str, acting), most=6) or 'The GM'}** · round {fight.round}{calls}"
    facts = [tracker.facts(seat, creature) for creature in acting] if len(acting) == 1 else []
    warnings = [f"⚠️ {c} is {why}." for c in acting[:3] if c.status == "up" and (why := scene.conditions.hindrance(c))]
    return secrecy.for_everyone(seat, [heading, *scene.turns.banner(), *facts, *warnings])


def _turn_buttons(told: Told) -> list[Button]:
    seat = told.seat
    moves = [move for move in seat.scene.system.moves if move.shown == "button"][:7]
    own = [Button(move.name.capitalize(), f"move:{seat.turn}:{move.name}") for move in moves]
    return [*tracker.buttons(seat), Button("Recap", "open:recap:"), *own]


def rolled(told: Told, again: str) -> list[Reply]:
    """`again` is the dice text, if that is all that it takes to roll again."""
    answers = replies(told)
    answers[0].buttons.append(Button("Roll again", f"roll:{again}" if again else f"again:{told.id}"))
    return answers
