"""Roll cards: a command that waits until players have rolled their own dice.

The command is run with stand-in dice for those rolls, and thrown away. Each press of Roll runs it again with one more
creature's dice for real. The run with no stand-ins left is the one that counts.
"""

from collections.abc import Callable

from bot.app.context import CommandContext
from bot.combat.check import Check
from bot.combat.creature import Creature
from bot.combat.events import Event, flattened
from bot.combat.events.rolls import Rolled, WaitingForRolls
from bot.combat.named_dice import Faces, NamedDice
from bot.dice import SYSTEM_DICE, Source
from bot.store.models import PendingRoll


class _HeldDice(NamedDice):
    def __init__(self, source: Source, earlier: Faces, held: Callable[[], list[Check]]) -> None:
        super().__init__(source, earlier)
        self._held = held

    def draw(self, name: str, sides: int, count: int) -> list[int]:
        if any(name.startswith(check.name) for check in self._held()):
            return SYSTEM_DICE.draw(sides, count)
        return super().draw(name, sides, count)


def _applies(context: CommandContext, pending: PendingRoll) -> bool:
    return (pending.everything or "players-roll" in context.settings.switches) and not pending.done


def hold_dice(context: CommandContext, pending: PendingRoll, source: Source, earlier: Faces) -> None:
    if _applies(context, pending):
        context.scene.dice = _HeldDice(source, earlier, lambda: _held(context, pending))


def _held(context: CommandContext, pending: PendingRoll) -> list[Check]:
    if not _applies(context, pending) or context.reply.audience != "table":
        return []
    return [
        check
        for check in context.scene.checked
        if check.actor.character
        and check.actor.id not in pending.rolled
        and (
            pending.everything
            or (check.kind in ("save", "throw") and context.rights.player_of(check.actor) != context.caller.user)
        )
        and not ((away := context.rights.away(check.actor.owner)) and not away.proxy)
    ]


def waiting(context: CommandContext, pending: PendingRoll) -> list[Creature]:
    return list({check.actor.id: check.actor for check in _held(context, pending)}.values())


def rolled_so_far(context: CommandContext, pending: PendingRoll) -> list[Event]:
    """The rolls of those who have pressed. What follows from them waits for the rest."""
    events = flattened(context.scene.log.events)
    return [event for event in events if isinstance(event, Rolled) and event.who.id in pending.rolled]


def heading(context: CommandContext, pending: PendingRoll, creatures: list[Creature]) -> WaitingForRolls:
    asked = dict.fromkeys(check.stat for check in _held(context, pending))
    return WaitingForRolls([creature.who for creature in creatures], list(asked))
