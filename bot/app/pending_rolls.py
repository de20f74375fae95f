"""Roll cards: a command that waits until players have rolled their own dice.

The command is run with stand-in dice for those rolls, and thrown away. Each press of Roll runs it again with one more
creature's dice for real. The run with no stand-ins left is the one that counts.
"""

from collections.abc import Callable

from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.named_dice import Faces, NamedDice
from bot.combat.rules.checks import Check
from bot.dice import SYSTEM_DICE, Source
from bot.markup import escape, listing
from bot.store.models import PendingRoll


class _HeldDice(NamedDice):
    def __init__(self, source: Source, earlier: Faces, held: Callable[[], list[Check]]) -> None:
        super().__init__(source, earlier)
        self._held = held

    def draw(self, name: str, sides: int, count: int) -> list[int]:
        if any(name.startswith(check.name) for check in self._held()):
            return SYSTEM_DICE.draw(sides, count)
        return super().draw(name, sides, count)


def _applies(context: CommandContext, card: PendingRoll) -> bool:
    return (card.everything or "players-roll" in context.settings.switches) and not card.done


def hold_dice(context: CommandContext, card: PendingRoll, source: Source, earlier: Faces) -> None:
    if _applies(context, card):
        context.scene.dice = _HeldDice(source, earlier, lambda: _held(context, card))


def _held(context: CommandContext, card: PendingRoll) -> list[Check]:
    if not _applies(context, card) or context.reply.audience != "table":
        return []
    return [
        check
        for check, _ in context.scene.checked
        if check.actor.character
        and check.actor.id not in card.rolled
        and (
            card.everything
            or (check.kind in ("save", "throw") and context.rights.player_of(check.actor) != context.caller.user)
        )
        and not ((away := context.rights.away(check.actor.owner)) and not away.proxy)
    ]


def waiting(context: CommandContext, card: PendingRoll) -> list[Creature]:
    return list({check.actor.id: check.actor for check in _held(context, card)}.values())


def rolled_lines(context: CommandContext, card: PendingRoll) -> list[str]:
    lines = context.scene.lines
    return [lines[at] for check, at in context.scene.checked if check.actor.id in card.rolled and at < len(lines)]


def heading(context: CommandContext, card: PendingRoll, creatures: list[Creature]) -> list[str]:
    asked = dict.fromkeys(escape(check.stat) or "a save" for check in _held(context, card))
    return [f"🎲 Waiting for {listing(map(str, creatures))} to roll {listing(asked)}.", *card.run.lines]
