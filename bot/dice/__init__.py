"""The dice language, as a library.

>>> roll("3dW+Str", {"weapon": "1d8", "str": 3}).total in range(6, 28)
True
>>> float(odds("2d6").mean)
7.0
"""

from collections.abc import Mapping

from bot.dice.binding import Binder, Scope
from bot.dice.chances.report import Odds, odds_of, percent
from bot.dice.errors import DiceError
from bot.dice.formula import NO_STATS, Formula, Stats, read
from bot.dice.results import Contest, Judge, Roll, Rolls
from bot.dice.source import SYSTEM_DICE, FairDice, ScriptedDice, Source

__all__ = [
    "SYSTEM_DICE",
    "Contest",
    "DiceError",
    "FairDice",
    "Formula",
    "Judge",
    "Odds",
    "Roll",
    "Rolls",
    "Scope",
    "ScriptedDice",
    "Source",
    "odds",
    "odds_of",
    "percent",
    "read",
    "roll",
]


def roll(text: str, stats: Mapping[str, int | str] | None = None, source: Source = SYSTEM_DICE) -> Rolls:
    """Rolls `text`. `stats` maps names to numbers or to dice text. Raises `DiceError`, and nothing else."""
    return read(text, Stats(stats) if stats else NO_STATS).roll(source)


def odds(text: str, stats: Mapping[str, int | str] | None = None) -> Odds:
    """The distribution of one roll: exact, unless `samples` says otherwise. Raises `DiceError`, and nothing else."""
    return odds_of(Binder(Stats(stats) if stats else NO_STATS).bind(text))
