"""The odds of a roll as users ask for them: chances, mean, spread and outcomes."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from math import sqrt

from bot.dice.chances.distribution import Budget, Distribution, TooCostly
from bot.dice.chances.exact import distribution
from bot.dice.echo import echo_line
from bot.dice.errors import DiceError
from bot.dice.formula import Formula
from bot.dice.results import Contest, Judge, meet_or_beat
from bot.dice.source import SYSTEM_DICE, Source
from bot.dice.tree import Dice, Line, Node, Number, Parsed, map_first_dice, natural_dice, walk
from bot.markup import clip, escape

EXACT_MICROSECONDS = 1_000_000
SAMPLING_MICROSECONDS = 500_000
FEWEST_SAMPLES, MOST_SAMPLES = 500, 50_000


class Odds:
    """`samples` is 0 when the chances are exact. `cut_off` is the chance of explosions too long to follow."""

    def __init__(self, line: Line, weights: dict[int, int], denominator: int, samples: int = 0) -> None:
        self.roll = echo_line(line._replace(repeats=1))
        self.weights, self.denominator, self.samples = weights, denominator, samples
        self.outcomes: dict[str, Fraction] = {}
        self.notes: tuple[str, ...] = ()
        self.lowest, self.highest = min(weights), max(weights)
        self._mass = self._sum = self._squares = 0
        for total, weight in weights.items():
            self._mass += weight
            self._sum += total * weight
            self._squares += total * total * weight

    @property
    def mean(self) -> Fraction:
        return Fraction(self._sum, self._mass)

    @property
    def spread(self) -> float:
        """The standard deviation."""
        return sqrt((self._squares * self._mass - self._sum**2) / self._mass**2)

    @property
    def cut_off(self) -> Fraction:
        return Fraction(self.denominator - self._mass, self.denominator)

    @cached_property
    def chances(self) -> dict[int, Fraction]:
        """The chance of each total, lowest first."""
        return {total: Fraction(self.weights[total], self.denominator) for total in sorted(self.weights)}

    def at_least(self, total: int) -> Fraction:
        return Fraction(sum(weight for value, weight in self.weights.items() if value >= total), self.denominator)

    def __str__(self) -> str:
        cut = self._mass < self.denominator
        span = f"{self.lowest} and up" if cut and self.highest > -self.lowest else f"{self.lowest} to {self.highest}"
        lines = [
            escape(clip(self.roll, 300)),
            f"Mean **{self._sum / self._mass:.2f}** · spread ±{self.spread:.2f} · {span}",
            *(f"**{name}** {percent(chance)}" for name, chance in list(self.outcomes.items())[:20]),
        ]
        if self.samples:
            lines.append(f"-# Estimated from {self.samples:,} sampled rolls: the exact odds would take too long.")
        if cut:
            lines.append(f"-# Very long explosions were cut off, with a chance of {float(self.cut_off):.1e}.")
        return "\n".join([*lines, *(f"-# {note}" for note in self.notes[:3])])


def percent(chance: Fraction | float) -> str:
    """Never 0% or 100% unless it is so."""
    shown = f"{float(chance) * 100:.2f}".rstrip("0").rstrip(".")
    return "<0.01%" if shown == "0" and chance else ">99.99%" if shown == "100" and chance < 1 else f"{shown}%"


def odds_of(formula: Formula | Parsed, judge: Judge = meet_or_beat, source: Source = SYSTEM_DICE) -> Odds:
    if len(formula.lines) > 1:
        raise DiceError("Odds are for one roll at a time. Leave out the `;`.")
    try:
        odds = exact_odds(formula.lines[0], judge, Budget(EXACT_MICROSECONDS))
    except TooCostly:
        odds = _sampled(formula.lines[0], judge, source)
    odds.notes = formula.notes
    return odds


def _totals(node: Node, budget: Budget) -> Distribution:
    """Fractions are cut off here, as in a rolled total."""
    result = distribution(node, budget)
    return (
        result if type(node) is Dice or all(type(value) is int for value in result.weights) else result.map(int, budget)
    )


def exact_odds(line: Line, judge: Judge, budget: Budget) -> Odds:
    totals = _totals(line.side.node, budget)
    budget.pay(len(totals.weights) * (1 + totals.denominator.bit_length() / 1000))
    odds = Odds(line, totals.weights, totals.denominator)  # type: ignore[arg-type]
    if line.against:
        against = _totals(line.against.node, budget)
        outcomes: dict[str, Fraction] = {}
        for natural, sides, chance, given in _by_natural(line.side.node, totals, budget):
            denominator = given.denominator * against.denominator
            budget.pay_steps(len(given.weights) * len(against.weights) * 6, denominator)
            weights: Counter[str] = Counter()
            for total, first in sorted(given.weights.items()):
                for target, second in sorted(against.weights.items(), reverse=True):
                    weights[judge(Contest(int(total), int(target), natural, sides))] += first * second
            for name, weight in weights.items():
                outcomes[name] = outcomes.get(name, 0) + chance * Fraction(weight, denominator)
        odds.outcomes = dict(reversed(outcomes.items()))  # best first
    return odds


def _by_natural(
    node: Node, totals: Distribution, budget: Budget
) -> Iterator[tuple[int | None, int | None, Fraction, Distribution]]:
    """The totals for each face of the first die, since games read that face as well."""
    first = natural_dice(node)
    sides = first.sides if first and isinstance(first.sides, int) else None
    if first is None or sides is None or sides > 100:
        yield None, sides, Fraction(1), totals
        return
    naturals = distribution(first, budget)
    for face, weight in sorted(naturals.weights.items()):
        fixed = map_first_dice(node, lambda _, face=face: Number(face))  # type: ignore[misc]
        yield int(face), sides, Fraction(weight, naturals.denominator), _totals(fixed, budget)


def _sampled(line: Line, judge: Judge, source: Source) -> Odds:
    formula = Formula(Parsed((line._replace(repeats=1),), ()))
    counted = _Counting(source)
    nodes = [node for side in (line.side, line.against) if side for node in walk(side.node)]
    steps = max((len(node.operators) for node in nodes if type(node) is Dice), default=0)
    totals: Counter[int] = Counter()
    outcomes: Counter[str] = Counter()
    samples = spent = 0
    while spent < SAMPLING_MICROSECONDS and samples < MOST_SAMPLES:
        (roll,) = formula.roll(counted).rolls
        totals[roll.total] += 1
        if roll.against:
            outcomes[judge(Contest(roll.total, roll.against.total, roll.natural, roll.sides))] += 1
        samples += 1
        spent = samples * (4 + 3 * len(nodes) + 6 * steps) + counted.dice * (3 + 10 * steps) // 20
        if samples == 20 and spent * FEWEST_SAMPLES > SAMPLING_MICROSECONDS * 20 * 1.5:
            raise DiceError("That roll is too large to work out or to sample in 2 seconds. Try fewer dice.")
    odds = Odds(line, dict(totals), samples, samples)
    odds.outcomes = {name: Fraction(count, samples) for name, count in outcomes.most_common()}
    return odds


class _Counting:
    def __init__(self, source: Source) -> None:
        self._source, self.dice = source, 0

    def draw(self, sides: int, count: int) -> list[int]:
        self.dice += count * (1 if 0 < sides < 256 else 2) + 5
        return self._source.draw(sides, count)
