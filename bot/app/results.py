"""What a command came to, before it is put into words."""

from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.named_dice import Offer
from bot.store.models import CommandRun, LogEntry


class OpenOffer(NamedTuple):
    run_id: int
    token: str
    offer: Offer
    creature: Creature
    one_of_several: bool  # other creatures have offers on the same result


@dataclass
class CommandResult:
    context: CommandContext  # as things stand afterwards
    entry: LogEntry
    reply_privately: bool = False  # its options hold a secret
    in_history: bool = False
    offers: list[OpenOffer] = field(default_factory=list)
    fight_ended: bool = False
    new_turn: bool = False
    up: list[Creature] = field(default_factory=list)  # whose turn has just begun
    changed: list[str] = field(default_factory=list)  # keys of records
    from_card: bool = False  # it answers a press on a roll card
    waiting: list[Creature] | None = None  # on a roll card: who has yet to roll


def digest(*parts: object) -> str:
    """Stands for something too long, or too secret, for a button's id."""
    return f"{crc32(repr(parts).encode()):x}"


def token_of(run: CommandRun, offer: Offer) -> str:
    """It changes once the offer is taken, so that a second press finds nothing."""
    taken = run.spends.count(offer.spend())
    return digest(run.id, offer.move, offer.creature, offer.roll, offer.value, taken)


def open_offers(context: CommandContext, run: CommandRun) -> list[OpenOffer]:
    offers = [offer for offer in run.offers if not offer.closed] if run.audience in ("table", "me") else []
    held = [(offer, creature) for offer in offers if (creature := context.records.get(offer.creature, Creature))]
    several = len({creature.id for _, creature in held if creature.is_players}) > 1  # a monster's is a secret
    return [OpenOffer(run.id, token_of(run, offer), offer, creature, several) for offer, creature in held]
