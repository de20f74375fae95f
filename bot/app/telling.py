"""A result, sorted into what the channel is told and what only the caller is."""

from dataclasses import dataclass, field
from zlib import crc32

from bot.app import secrecy
from bot.app.seat import Seat
from bot.combat.creature import Creature
from bot.combat.named_dice import Offer
from bot.store.models import Act, Passage


@dataclass
class Told:
    seat: Seat  # the table as it is afterwards
    id: int = 0  # of the step, or of the kept roll
    public: list[str] = field(default_factory=list)
    private: list[str] = field(default_factory=list)
    discreet: bool = False  # answer in private, and announce `public` apart
    sealed: bool = False  # a secret roll, to be opened by those who may
    more_for_gm: bool = False
    offers: list[tuple[str, int, str]] = field(default_factory=list)  # label, act, token
    fight_ended: bool = False
    new_turn: bool = False
    up: list[Creature] = field(default_factory=list)  # whose turn has just begun
    changed: list[str] = field(default_factory=list)  # keys of records
    from_card: bool = False  # it answers a press on a roll card
    card: list[Creature] | None = None  # on a roll card: who has yet to roll


def tell(seat: Seat, passage: Passage, *, discreet: bool = False) -> Told:
    told = Told(seat, passage.id, secrecy.in_public(seat, passage))
    told.sealed = passage.audience in ("gm", "blind")
    told.discreet = discreet or told.sealed or not (told.public or passage.audience == "table")
    if passage.audience == "table":
        in_full = secrecy.for_gm(seat, passage.lines)
        gm = secrecy.is_gm_of(seat, passage)
        told.more_for_gm = in_full != told.public and not (gm and discreet)
        withheld = gm and len(in_full) > len(told.public)
        told.private = secrecy.in_private(seat, passage) if told.discreet or withheld else []
    elif told.sealed:  # the options of a public reply could be read
        told.private = ["Rolled in secret."]
    elif told.discreet:
        told.private = secrecy.in_private(seat, passage)
    return told


def digest(*parts: object) -> str:
    """Stands for something too long, or too secret, for a button's id."""
    return f"{crc32(repr(parts).encode()):x}"


def token_of(act: Act, offer: Offer) -> str:
    """It changes once the offer is taken, so that a second press finds nothing."""
    taken = act.spends.count(offer.spend())
    return digest(act.id, offer.move, offer.creature, offer.roll, offer.value, taken)


def open_offers(seat: Seat, act: Act) -> list[tuple[str, int, str]]:
    if act.audience not in ("table", "me"):
        return []
    found = {}
    for offer in act.offers:
        creature = seat.records.get(offer.creature, Creature)
        label = "".join(secrecy.for_everyone(seat, [offer.label]))
        if label and not offer.closed and creature and not creature.hidden:
            shared = len({other.creature for other in act.offers if not other.closed}) > 1
            named = f"{label}: {creature.name}" if shared and creature.name not in label else label
            found[named] = named, act.id, token_of(act, offer)  # of several with one label, the newest
    return list(found.values())
