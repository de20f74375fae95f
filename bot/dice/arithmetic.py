"""Exact arithmetic: fractions are kept, and cut off once, in the total."""

import math
from collections.abc import Callable
from fractions import Fraction

from bot.dice.errors import MAX_NUMBER, MAX_SIDES, DiceError, too_large
from bot.dice.tree import Value


def bounded(value: Value) -> Value:
    if not -MAX_NUMBER <= value <= MAX_NUMBER or value.denominator > MAX_NUMBER:
        raise too_large()
    return value.numerator if value.denominator == 1 else value


def _divisor(value: Value) -> Value:
    if not value:
        raise DiceError("That divides by zero.")
    return value


def _power(base: Value, exponent: Value) -> Value:
    if exponent.denominator != 1:
        raise DiceError("A power must be a whole number.")
    if not -64 <= exponent <= 64 and base not in (0, 1, -1):
        raise too_large()
    return bounded(Fraction(_divisor(base) if exponent < 0 else base) ** int(exponent))


OPERATIONS: dict[str, Callable[[Value, Value], Value]] = {
    "+": lambda a, b: bounded(a + b),
    "-": lambda a, b: bounded(a - b),
    "*": lambda a, b: bounded(a * b),
    "/": lambda a, b: bounded(Fraction(a, _divisor(b))),
    "//": lambda a, b: bounded(a // _divisor(b)),
    "%": lambda a, b: bounded(a % _divisor(b)),
    "**": _power,
    "==": lambda a, b: int(a == b),
    "!=": lambda a, b: int(a != b),
    "<": lambda a, b: int(a < b),
    "<=": lambda a, b: int(a <= b),
    ">": lambda a, b: int(a > b),
    ">=": lambda a, b: int(a >= b),
}
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")

ROUNDINGS: dict[str, Callable[[Value], Value]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),  # halves go up; Python's go to even
    "abs": lambda value: -value if value < 0 else value,
}
EXTREMES: dict[str, Callable[[Value, Value], Value]] = {"min": min, "max": max}


def as_count(value: Value) -> int:
    if value < 0:
        raise DiceError("The number of dice cannot be negative.")
    return int(value)


def as_sides(value: Value) -> int:
    if not 1 <= value <= MAX_SIDES:
        raise DiceError(f"A die has 1 to {MAX_SIDES:,} sides.")
    return int(value)
