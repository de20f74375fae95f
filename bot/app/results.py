"""A result, sorted into what the channel is told and what only the caller is."""

from dataclasses import dataclass, field
from zlib import crc32

from bot.app import secrecy
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.named_dice import Offer
from bot.store.models import CommandRun, LogEntry


@dataclass
class CommandResult:
    context: CommandContext  # the table as it is afterwards
    id: int = 0  # of the step, or of the kept roll
    public: list[str] = field(default_factory=list)
    private: list[str] = field(default_factory=list)
    reply_privately: bool = False  # answer in private, and announce `public` apart
    secret_roll: bool = False  # a secret roll, to be opened by those who may
    more_for_gm: bool = False
    offers: list[tuple[str, int, str]] = field(default_factory=list)  # label, act, token
    fight_ended: bool = False
    new_turn: bool = False
    up: list[Creature] = field(default_factory=list)  # whose turn has just begun
    changed: list[str] = field(default_factory=list)  # keys of records
    from_card: bool = False  # it answers a press on a roll card
    card: list[Creature] | None = None  # on a roll card: who has yet to roll


def tell(context: CommandContext, entry: LogEntry, *, reply_privately: bool = False) -> CommandResult:
    result = CommandResult(context, entry.id, secrecy.in_public(context, entry))
    result.secret_roll = entry.audience in ("gm", "blind")
    result.reply_privately = reply_privately or result.secret_roll or not (result.public or entry.audience == "table")
    if entry.audience == "table":
        in_full = secrecy.for_gm(context, entry.lines)
        gm = secrecy.is_gm_of(context, entry)
        result.more_for_gm = in_full != result.public and not (gm and reply_privately)
        withheld = gm and len(in_full) > len(result.public)
        result.private = secrecy.in_private(context, entry) if result.reply_privately or withheld else []
    elif result.secret_roll:  # the options of a public reply could be read
        result.private = ["Rolled in secret."]
    elif result.reply_privately:
        result.private = secrecy.in_private(context, entry)
    return result


def digest(*parts: object) -> str:
    """Stands for something too long, or too secret, for a button's id."""
    return f"{crc32(repr(parts).encode()):x}"


def token_of(run: CommandRun, offer: Offer) -> str:
    """It changes once the offer is taken, so that a second press finds nothing."""
    taken = run.spends.count(offer.spend())
    return digest(run.id, offer.move, offer.creature, offer.roll, offer.value, taken)


def open_offers(context: CommandContext, run: CommandRun) -> list[tuple[str, int, str]]:
    if run.audience not in ("table", "me"):
        return []
    found = {}
    for offer in run.offers:
        creature = context.records.get(offer.creature, Creature)
        label = "".join(secrecy.for_everyone(context, [offer.label]))
        if label and not offer.closed and creature and not creature.hidden:
            shared = len({other.creature for other in run.offers if not other.closed}) > 1
            named = f"{label}: {creature.name}" if shared and creature.name not in label else label
            found[named] = named, run.id, token_of(run, offer)  # of several with one label, the newest
    return list(found.values())
