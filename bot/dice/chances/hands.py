"""Odds of any pool, by following every sorted hand of kept dice. General, and costly."""

from collections.abc import Callable, Sequence
from math import lcm
from typing import NamedTuple

from bot.dice.chances.distribution import Budget, Distribution, Weights
from bot.dice.chances.independent import Score, changed, plain_die, rerolled, run_length
from bot.dice.selection import matcher, select, selectors_of
from bot.dice.tree import Operator, Value, faces

Hand = tuple[Value, ...]


class Hands(NamedTuple):
    weights: dict[Hand, int]
    denominator: int


EMPTY = Hands({(): 1}, 1)


def of_die(die: Distribution) -> Hands:
    return Hands({(value,): weight for value, weight in die.weights.items()}, die.denominator)


def joined(first: Hands, second: Hands, budget: Budget) -> Hands:
    size = len(next(reversed(first.weights), ())) + len(next(reversed(second.weights), ()))
    denominator = first.denominator * second.denominator
    budget.pay_steps(len(first.weights) * len(second.weights) * (2 + size / 5) + 4, denominator)
    weights: dict[Hand, int] = {}
    for left, a in first.weights.items():
        for right, b in second.weights.items():
            hand = tuple(sorted(left + right))
            weights[hand] = weights.get(hand, 0) + a * b
    return Hands(weights, denominator)


def repeated(one: Hands, count: int, budget: Budget) -> Hands:
    hands = EMPTY
    for _ in range(count):
        hands = joined(hands, one, budget)
    return hands


def _then(hands: Hands, step: Callable[[Hand], Hands], budget: Budget) -> Hands:
    budget.pay(sum(8 + len(hand) for hand in hands.weights))
    parts = [(weight, step(hand)) for hand, weight in hands.weights.items()]
    common = lcm(*{part.denominator for _, part in parts})
    budget.pay_steps(sum(len(part.weights) for _, part in parts) * 2, common * hands.denominator)
    weights: dict[Hand, int] = {}
    for chance, part in parts:
        scale = chance * (common // part.denominator)
        for hand, weight in part.weights.items():
            weights[hand] = weights.get(hand, 0) + weight * scale
    return Hands(weights, common * hands.denominator)


def _only(hand: Sequence[Value]) -> Hands:
    return Hands({tuple(hand): 1}, 1)


def _added_dice(operator: Operator, sides: int, budget: Budget) -> Hands:
    """The dice that one chosen die brings into the pool."""
    if operator.kind in ("ro", "rr"):
        return of_die(rerolled(operator, sides, budget))
    fresh = of_die(plain_die(sides, budget))
    if operator.kind in ("xo", "ra"):
        return fresh
    explodes, less = matcher(selectors_of(operator, sides)), operator.kind == "!p"
    tail = Hands({}, 1)

    def step(hand: Hand) -> Hands:
        shown = _only((hand[0] - less,))
        return joined(shown, tail, budget) if explodes(hand[0]) else shown

    for _ in range(run_length(explodes, sides)):
        tail = _then(fresh, step, budget)
    return tail


def operated(hands: Hands, operator: Operator, sides: int, budget: Budget) -> Hands:
    kind = operator.kind
    if kind in ("mi", "ma", "!!", "!!p"):
        return _then(hands, lambda hand: _each_changed(hand, operator, sides, budget), budget)
    selectors = selectors_of(operator, sides)
    budget.pay(sum(map(len, hands.weights)) * len(selectors) * 0.2)
    if kind in ("k", "p"):

        def keep(hand: Hand) -> Hands:
            chosen = select(selectors, hand)
            return _only([value for index, value in enumerate(hand) if (index in chosen) == (kind == "k")])

        return _then(hands, keep, budget)
    budget.pay(len(faces(sides)))
    batches = [EMPTY, _added_dice(operator, sides, budget)]

    def roll_more(hand: Hand) -> Hands:
        chosen = select(selectors, hand)
        count = min(len(chosen), 1) if kind == "ra" else len(chosen)
        while len(batches) <= count:
            batches.append(joined(batches[-1], batches[1], budget))
        staying = [value for index, value in enumerate(hand) if kind not in ("ro", "rr") or index not in chosen]
        return joined(_only(staying), batches[count], budget)

    return _then(hands, roll_more, budget)


def _each_changed(hand: Hand, operator: Operator, sides: int, budget: Budget) -> Hands:
    result = EMPTY
    for value in hand:
        die = changed(Distribution({value: 1}, 1), operator, sides, budget)
        assert die is not None
        result = joined(result, of_die(die), budget)
    return result


def totalled(hands: Hands, score: Score | None, budget: Budget) -> Distribution:
    budget.pay(sum(1 + len(hand) * (0.8 if score else 0.05) for hand in hands.weights))
    weights: Weights = {}
    for hand, weight in hands.weights.items():
        value = sum(map(score, hand)) if score else sum(hand)
        weights[value] = weights.get(value, 0) + weight
    return Distribution(weights, hands.denominator)
