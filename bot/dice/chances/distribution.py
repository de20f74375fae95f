"""Distributions with whole-number weights, and the sums of them."""

from collections.abc import Callable, Iterable
from math import lcm

from bot.dice.tree import Value

Weights = dict[Value, int]


class TooCostly(Exception):
    """The next step would pass the budget."""


class Budget:
    """Estimated microseconds. Each step is paid for before it is taken."""

    def __init__(self, microseconds: float) -> None:
        self.left = microseconds

    def pay(self, microseconds: float) -> None:
        self.left -= microseconds
        if self.left < 0:
            raise TooCostly

    def pay_steps(self, steps: float, denominator: int) -> None:
        """For loop steps that each multiply numbers as large as `denominator`."""
        words = denominator.bit_length() / 30
        self.pay(steps * (0.5 + words * 0.02 + words * words * 0.0004))


class Distribution:
    """The chance of a value is its weight over `denominator`. What the weights lack was cut off an explosion."""

    __slots__ = ("denominator", "weights")

    def __init__(self, weights: Weights, denominator: int) -> None:
        self.weights, self.denominator = weights, denominator

    def map(self, change: Callable[[Value], Value], budget: Budget) -> "Distribution":
        budget.pay(len(self.weights) * 2)
        weights: Weights = {}
        for value, weight in self.weights.items():
            changed = change(value)
            weights[changed] = weights.get(changed, 0) + weight
        return Distribution(weights, self.denominator)

    def combine(
        self, other: "Distribution", join: Callable[[Value, Value], Value], budget: Budget, cost: float = 2
    ) -> "Distribution":
        denominator = self.denominator * other.denominator
        fractions = any(type(value) is not int for side in (self, other) for value in side.weights)
        budget.pay_steps(len(self.weights) * len(other.weights) * (14 if fractions else cost), denominator)
        weights: Weights = {}
        for left, first in self.weights.items():
            for right, second in other.weights.items():
                value = join(left, right)
                weights[value] = weights.get(value, 0) + first * second
        return Distribution(weights, denominator)

    def span(self) -> tuple[int, int] | None:
        """The lowest and highest value, if the values are whole and close enough to be a polynomial."""
        if not self.weights or any(type(value) is not int for value in self.weights):
            return None
        low, high = int(min(self.weights)), int(max(self.weights))
        return (low, high) if high - low <= 8 * len(self.weights) else None

    def plus(self, other: "Distribution", budget: Budget) -> "Distribution":
        large = min(len(self.weights), len(other.weights)) > 16
        mine, theirs = (self.span(), other.span()) if large else (None, None)
        if not mine or not theirs:
            return self.combine(other, lambda a, b: a + b, budget, 1)
        denominator = self.denominator * other.denominator
        width = slot_width(denominator)
        pay_product(budget, (mine[1] - mine[0] + theirs[1] - theirs[0]) * width)
        product = pack(self.weights.items(), mine[0], width) * pack(other.weights.items(), theirs[0], width)
        return Distribution(unpack(product, mine[0] + theirs[0], width), denominator)

    def times(self, count: int, budget: Budget) -> "Distribution":
        """The sum of `count` independent copies."""
        if count <= 1:
            return self if count else certain(0)
        if not (span := self.span()):
            half = self.times(count // 2, budget)
            doubled = half.plus(half, budget)
            return doubled.plus(self, budget) if count % 2 else doubled
        width = self.denominator.bit_length() * count // 8 + 1
        pay_product(budget, (span[1] - span[0] + 1) * count * width)
        power = pack(self.weights.items(), span[0], width) ** count
        return Distribution(unpack(power, span[0] * count, width), self.denominator**count)


def certain(value: Value) -> Distribution:
    return Distribution({value: 1}, 1)


def uniform_sum(count: int, faces: range, budget: Budget) -> Distribution:
    """Plain dice. The coefficients of ((1 - x^s) / (1 - x))^n obey a three-term recurrence, and are symmetric."""
    sides = len(faces)
    last = count * (sides - 1)
    budget.pay((last + 1) * (1 + count * sides.bit_length() / 400))
    ways = [0] * (sides + 1) + [1]  # zeros stand for the coefficients before the first
    for k in range(1, last // 2 + 1):
        earlier = (last + sides + 1 - k) * ways[k] - (count * sides + sides - k) * ways[k + 1]
        ways.append(((count + k - 1) * ways[-1] + earlier) // k)
    half = ways[sides + 1 :]
    totals = range(count * faces[0], count * faces[-1] + 1)
    return Distribution(dict(zip(totals, half + half[: (last + 1) // 2][::-1], strict=True)), sides**count)


def mixture(parts: Iterable[tuple[int, Distribution]], denominator: int, budget: Budget) -> Distribution:
    """Each part, taken with the chance of its weight over `denominator`."""
    listed = list(parts)
    common = lcm(*(part.denominator for _, part in listed))
    budget.pay_steps(sum(len(part.weights) for _, part in listed), common)
    weights: Weights = {}
    for chance, part in listed:
        scale = chance * (common // part.denominator)
        for value, weight in part.weights.items():
            weights[value] = weights.get(value, 0) + weight * scale
    return Distribution(weights, common * denominator)


# A polynomial is multiplied as one big integer, with a slot of `width` bytes for each coefficient.


def slot_width(denominator: int) -> int:
    return denominator.bit_length() // 8 + 1


def pay_product(budget: Budget, size: int) -> None:
    budget.pay(size * 0.05 + size**1.585 * 0.0006)  # Karatsuba


def pack(weights: Iterable[tuple[Value, int]], low: int, width: int) -> int:
    slots = {int(value) - low: weight for value, weight in weights}
    data = b"".join([slots.get(slot, 0).to_bytes(width, "little") for slot in range(max(slots, default=0) + 1)])
    return int.from_bytes(data, "little")


def unpack(packed: int, low: int, width: int) -> Weights:
    data = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    slots = [int.from_bytes(data[start : start + width], "little") for start in range(0, len(data), width)]
    return {low + slot: weight for slot, weight in enumerate(slots) if weight}
