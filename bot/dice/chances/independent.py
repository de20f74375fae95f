"""Odds of pools whose dice can be followed one at a time, perhaps with one keep at the end."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil, comb, log
from operator import add, sub

from bot.dice.chances.distribution import Budget, Distribution, Weights, certain, mixture, slot_width, unpack
from bot.dice.errors import DiceError
from bot.dice.selection import kept_end, matcher, selectors_of
from bot.dice.tree import Operator, Value, faces

CUT_OFF = 1e-10  # for each die: the chance of a longer run of explosions than is followed
_LONGEST_RUN = 200

Score = Callable[[Value], Value]


def plain_die(sides: int, budget: Budget) -> Distribution:
    every = faces(sides)
    budget.pay(len(every) * 0.5)
    return Distribution(dict.fromkeys(every, 1), len(every))


def run_length(explodes: Callable[[Value], bool], sides: int) -> int:
    """How many explosions in a row are followed."""
    chance = sum(map(explodes, faces(sides))) / len(faces(sides))
    if chance == 1:
        raise DiceError("Every face explodes, so that roll never ends.")
    return min(_LONGEST_RUN, ceil(log(CUT_OFF) / log(chance))) if chance else 1


def rerolled(operator: Operator, sides: int, budget: Budget) -> Distribution:
    """What a die that is rerolled ends up showing."""
    fresh = plain_die(sides, budget)
    if operator.kind == "ro":
        return fresh
    again = matcher(selectors_of(operator, sides))
    if not (clear := {face: 1 for face in fresh.weights if not again(face)}):
        raise DiceError("Every face is rerolled, so that roll never ends.")
    return Distribution(clear, len(clear))


def _branch(
    die: Distribution,
    chosen: Callable[[Value], bool],
    then: Callable[[Value], Distribution],
    score: Score,
    budget: Budget,
) -> Distribution:
    budget.pay(len(die.weights) * 3)
    parts = [(weight, then(v) if chosen(v) else certain(score(v))) for v, weight in die.weights.items()]
    return mixture(parts, die.denominator, budget)


def exploded(die: Distribution, operator: Operator, sides: int, score: Score, budget: Budget) -> Distribution:
    """The scores of a die and of all that it sets off, added up."""
    explodes, fresh = matcher(selectors_of(operator, sides)), plain_die(sides, budget)
    less = operator.kind in ("!p", "!!p")

    def step(start: Distribution, tail: Distribution, points: Score) -> Distribution:
        return _branch(start, explodes, lambda face: tail.plus(certain(points(face)), budget), points, budget)

    if operator.kind in ("xo", "ra"):
        return step(die, fresh.map(score, budget), score)
    tail = Distribution({}, 1)
    for _ in range(run_length(explodes, sides)):
        tail = step(fresh, tail, lambda face: score(face - less))
    return step(die, tail, score)


def changed(die: Distribution, operator: Operator, sides: int, budget: Budget) -> Distribution | None:
    """One die after an operator; None if the operator adds, drops or compares dice."""
    kind = operator.kind
    if kind in ("mi", "ma"):
        return die.map(lambda value: (max if kind == "mi" else min)(value, operator.number), budget)
    if kind in ("!!", "!!p"):
        return exploded(die, operator, sides, _same, budget)
    if kind in ("ro", "rr") and not any(selector.ranked for selector in operator.selectors):
        fresh = rerolled(operator, sides, budget)
        return _branch(die, matcher(selectors_of(operator, sides)), lambda _: fresh, _same, budget)
    return None


def total(
    die: Distribution, count: int, rest: Sequence[Operator], sides: int, score: Score | None, budget: Budget
) -> Distribution | None:
    """The pool's value, given the operators that `changed` could not take; None if they need the whole hand."""
    points = score or _same
    if not rest:
        return (die.map(score, budget) if score else die).times(count, budget)
    (kind, selectors, _), ranked = rest[0], any(selector.ranked for selector in rest[0].selectors)
    if len(rest) > 1:
        return None
    if kind in ("!", "!p", "xo") or (kind == "ra" and count == 1 and not ranked):
        return exploded(die, rest[0], sides, points, budget).times(count, budget)
    if kind in ("k", "p") and not ranked:
        chosen = matcher(selectors)
        return die.map(lambda value: points(value) if chosen(value) == (kind == "k") else 0, budget).times(
            count, budget
        )
    return _keep(die, count, *end, points, budget) if (end := kept_end(rest, count)) else None


def _same(value: Value) -> Value:
    return value


def _keep(die: Distribution, count: int, kept: int, highest: bool, score: Score, budget: Budget) -> Distribution:
    """Conditions on the worst face that is kept: `j` dice beat it, and at least `kept - j` of the rest show it."""
    if not kept:
        return certain(0)
    ordered = [(int(score(value)), weight) for value, weight in sorted(die.weights.items(), reverse=highest)]
    budget.pay(count * die.denominator.bit_length() / 50)
    denominator = die.denominator**count
    worse = sum(die.weights.values())
    if kept == 1:
        budget.pay_steps(len(ordered) * 6, denominator)
        weights: Weights = {}
        for points, weight in ordered:
            weights[points] = weights.get(points, 0) + worse**count - (worse - weight) ** count
            worse -= weight
        return Distribution(weights, denominator)
    low, width = min(ordered)[0], slot_width(denominator)
    size = (max(ordered)[0] - low + 1) * width
    budget.pay(len(ordered) * kept * (size * kept * (0.01 + size * 0.00002) + 2))
    budget.pay_steps(len(ordered) * kept * min(kept, count - kept + 1) * 3, denominator)
    bits, packed, better, floor = width * 8, 0, 0, ordered[0][0]
    for points, weight in ordered:
        worse -= weight
        if points < floor:  # `better` is kept relative to its lowest score, so that it stays short
            better, floor = better << bits * (floor - points), points
        above, polynomial = bits * (points - floor), 0
        for j in range(kept - 1 if better else 0, -1, -1):
            ways = comb(count, j) * _at_least(count - j, kept - j, weight, worse)
            polynomial = polynomial * better + (ways << above * (kept - j))
        packed += polynomial << bits * kept * (floor - low)
        better += weight << above
    return Distribution(unpack(packed, low * kept, width), denominator)


def keep_plain(count: int, every: range, kept: int, highest: bool, budget: Budget) -> Distribution:
    """`_keep` for unchanged dice, where one more die that beats a face is a sliding sum."""
    sides, denominator = len(every), len(every) ** count
    budget.pay_steps(sides * kept * (sides * kept / 12 + 4), denominator)
    ways, spare = [0] * (kept * (sides - 1) + 1), count - kept
    for worse in range(sides):
        better = sides - 1 - worse
        # The ways for `dice` dice to be no better than this face, with at most `spare` of them worse.
        enough, overflow = (worse + 1) ** (spare + 1) - worse ** (spare + 1), worse ** (spare + 1)
        row = [comb(count, spare + 1) * enough]
        for dice in range(spare + 2, count + 1):
            enough = enough * (worse + 1) - comb(dice - 1, spare) * overflow
            sums = [*accumulate(row + [0] * (better - 1))]
            row = [comb(count, dice) * enough, *sums[:better], *map(sub, sums[better:], sums)]
        row = row if better else row[:1]
        start = kept * worse
        ways[start : start + len(row)] = map(add, ways[start:], row)
    totals = range(kept * every[0], kept * every[-1] + 1)
    return Distribution(dict(zip(totals, ways if highest else ways[::-1], strict=True)), denominator)


def _at_least(dice: int, needed: int, showing: int, worse: int) -> int:
    """The ways for at least `needed` dice to show a face while the others are worse; by the shorter sum."""
    short = needed * 2 <= dice + 1
    ways = 0
    for m in range(needed) if short else range(needed, dice + 1):
        ways += comb(dice, m) * showing**m * worse ** (dice - m)
    return int((showing + worse) ** dice - ways) if short else ways
