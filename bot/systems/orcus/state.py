"""What Orcus keeps track of."""

from dataclasses import field

from bot.combat.state import State


class OrcusCreature(State, stored_as="orcus creature"):
    rank: str = ""  # that its action points came with
    ally: bool = False  # a monster on the party's side, which is worth no XP
    encounters: int = 0  # since the last long rest
    action_point_round: int | None = None  # when it last spent one
    used: list[str] = field(default_factory=list)  # moves that can be made once an encounter


class OrcusFight(State, stored_as="orcus fight"):
    xp: int = 0  # of beaten monsters that have been taken off the tracker
    unmoved: list[tuple[str, str]] = field(default_factory=list)  # who was not intimidated, and by whom


class Feint(State, stored_as="orcus feint"):
    """Of an off-guard effect."""

    attacker: str  # the only one who gains by it


class GrantedSave(State, stored_as="orcus granted save"):
    against: str  # an effect's name
