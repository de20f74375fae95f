"""Acting by buttons alone: a menu of actions, then of targets."""

from typing import NamedTuple, TypeVar

from bot.app import deeds as possible
from bot.app import finding, secrecy
from bot.app.deeds import Deed
from bot.app.seat import Seat
from bot.app.telling import digest
from bot.combat.creature import Creature
from bot.errors import Refusal
from bot.markup import escape
from bot.views import tracker
from bot.views.reply import MESSAGE, Button, Menu, Reply

T = TypeVar("T")

_MOST_BUTTONS = 10
_PLAIN_MODS = ("adv", "dis", "+1", "+2", "-1", "-2")


class Pick(NamedTuple):
    """What has been chosen so far, each as a digest, so that it fits in a button's id."""

    actor: str = ""
    deed: str = ""
    mods: str = ""

    def id(self, target: str = "") -> str:
        return f"pick:{self.actor}:{self.deed}:{self.mods}:{target}"


def chosen(key: str, choices: dict[str, T]) -> T:
    if key not in choices:
        raise Refusal("Things have changed since that menu was opened, so nothing was done. Press **Act** again.")
    return choices[key]


def creatures(seat: Seat) -> dict[str, Creature]:
    return {digest(c.id): c for c in [*finding.present(seat), *filter(None, [seat.sheet])]}


def modifiers(seat: Seat) -> dict[str, str]:
    names = [*_PLAIN_MODS, *(word for each in seat.scene.system.circumstances for word in each.spellings)]
    return {digest(name): name for name in names[:25]}


def deeds(seat: Seat, actor: Creature) -> dict[str, Deed]:
    return {digest(deed.kind, deed.name): deed for deed in possible.deeds(seat, actor)}


def _offering(
    seat: Seat, text: str, buttons: dict[str, Button], menu_id: str, placeholder: str, first: int = 10
) -> Reply:
    """A few choices are all buttons. Of many, the `first` are, and the rest are in menus."""
    entries = list(buttons.items())
    shown = _MOST_BUTTONS if len(entries) <= _MOST_BUTTONS else min(first, _MOST_BUTTONS)
    rest = [(key, button.label) for key, button in entries[shown:]]
    menus = [Menu(f"{menu_id}:{at}", placeholder, dict(rest[at : at + 25])) for at in range(0, min(len(rest), 75), 25)]
    text = "".join(secrecy.for_caller(seat, [text]))[:MESSAGE]
    return Reply(text, True, [button for _, button in entries[:shown]], menus)


async def actor_menu(seat: Seat, fight: str) -> Reply:
    """Straight to the actions, unless the caller has several who could act."""
    scene = seat.scene
    seat.need_same_fight(fight)
    own = [c for c in scene.acting if seat.plays(c)] or [c for c in scene.combatants if seat.plays(c) and c.in_play]
    if len(own) < 2:
        return deed_menu(seat, own[0] if own else await finding.need_actor(seat))
    buttons = {digest(c.id): Button(c.name, Pick(digest(c.id)).id()) for c in own}
    return _offering(seat, "Who acts?", buttons, "actor", "Someone else")


def deed_menu(seat: Seat, actor: Creature) -> Reply:
    pick, known = Pick(digest(actor.id)), deeds(seat, actor)
    buttons = {
        key: Button(deed.label, pick._replace(deed=key).id(), "primary" if deed.kind == "use" else "secondary")
        for key, deed in known.items()
    }
    hint = "" if seat.scene.actions.of(actor) else "\n-# No attacks yet: save one with `/action set`."
    text, own = f"**{actor}** · {tracker.facts(seat, actor)}{hint}", sum(deed.kind != "do" for deed in known.values())
    return _offering(seat, text, buttons, f"deed:{pick.actor}", "Something else", own)


def target_menu(seat: Seat, actor: Creature, deed: Deed, pick: Pick) -> Reply:
    living = {digest(target.id): target for target in possible.targets(seat, actor, deed)}
    likely = list(living)
    if not likely:
        raise Refusal("There is no one here to aim that at.")
    known = modifiers(seat)
    mods = ", ".join(known[key] for key in pick.mods.split(",") if key in known)
    text = f"**{actor}**: {escape(deed.label)}{f' ({mods})' if mods else ''}. At whom?"
    reply = Reply("".join(secrecy.for_caller(seat, [text])), True)
    reply.buttons = [Button(living[key].name, pick.id(key), "primary") for key in likely[:9]]
    reply.buttons.append(Button("Back", Pick(pick.actor).id()))
    for at in range(0, min(len(likely), 50) if len(likely) > 1 else 0, 25):
        options = {key: living[key].name for key in likely[at : at + 25]}
        reply.menus.append(Menu(f"aim:{pick.id(str(at))}", "Several, or someone else", options, len(options)))
    reply.menus.append(Menu(f"mods:{pick.actor}:{pick.deed}", "Add a modifier first", known, 3))
    return reply


def afterwards(seat: Seat, pick: Pick, targets: list[str]) -> list[Button]:
    """What a menu offers once it has been used, since a turn often has a second attack."""
    again = [Button("Again", pick.id(targets[0]), "primary")] if len(targets) == 1 else []
    ending = [Button("Next turn", f"next:{seat.turn}", "success")] if any(map(seat.plays, seat.scene.acting)) else []
    return [*again, Button("Act", Pick(pick.actor).id()), *ending]
