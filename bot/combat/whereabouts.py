"""What the rules of position are asked, and what they answer."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.combat.creature import Creature
from bot.combat.grid.squares import Square


class Movement(NamedTuple):
    """One `/move`, as it was typed."""

    mover: Creature
    to: str
    how: str = ""  # one of the board's `manners`
    known: Sequence[Creature] = ()  # those whom `to` may name: the ones that the caller can see


class MoveChoice(NamedTuple):
    """A button of the Move menu. Its label is plain text."""

    label: str
    to: str
    how: str = ""


class Marked(NamedTuple):
    """The squares of an aura or a zone."""

    bearer: Creature
    name: str
    squares: frozenset[Square]
    is_zone: bool = False
