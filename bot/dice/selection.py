"""Which dice an operator acts on. Rolling and odds share this, so they cannot disagree."""

import operator as op
from collections.abc import Callable, Sequence

from bot.dice.tree import REROLLS, Operator, Selector, Value, faces

_TESTS: dict[str, Callable[[Value, Value], bool]] = {"=": op.eq, "<": op.lt, ">": op.gt, "<=": op.le, ">=": op.ge}


def picks(selector: Selector, value: Value) -> bool:
    return _TESTS[selector.test](value, selector.number)


def selectors_of(operator: Operator, sides: int) -> tuple[Selector, ...]:
    """The operator's selectors, or the end face that it means when it names none."""
    return operator.selectors or (Selector("=", faces(sides)[0 if operator.kind in REROLLS else -1]),)


def matcher(selectors: Sequence[Selector]) -> Callable[[Value], bool]:
    """A test of one value, for selectors that are not ranked."""
    if len(selectors) == 1:
        test, number = _TESTS[selectors[0].test], selectors[0].number
        return lambda value: test(value, number)
    return lambda value: any(picks(selector, value) for selector in selectors)


def select(selectors: Sequence[Selector], values: Sequence[Value]) -> set[int]:
    """The indexes that any of the selectors picks."""
    chosen: set[int] = set()
    ranking: list[int] = []
    for test, number in selectors:
        if test in _TESTS:
            compare = _TESTS[test]
            chosen.update([index for index, value in enumerate(values) if compare(value, number)])
            continue
        # One ranking for both ends, so that among equal dice the highest is not also the lowest.
        ranking = ranking or sorted(range(len(values)), key=values.__getitem__)
        spare = max(0, len(values) - number)
        start = 0 if test == "l" else spare if test == "h" else spare // 2
        chosen.update(ranking[start : start + number])
    return chosen


def kept_end(operators: Sequence[Operator], count: int) -> tuple[int, bool] | None:
    """If the operators are one keep or drop from an end: how many dice stay, and whether they are the highest."""
    if len(operators) != 1 or operators[0].kind not in ("k", "p") or len(operators[0].selectors) != 1:
        return None
    keeping, (end, number) = operators[0].kind == "k", operators[0].selectors[0]
    kept = min(number, count) if keeping else max(count - number, 0)
    return (kept, (end == "h") == keeping) if end in ("h", "l") else None


def scorer(operators: Sequence[Operator], sides: int) -> Callable[[Value], int] | None:
    """What one die adds to a count of successes; None if the pool is summed."""
    wins = [s for o in operators if o.kind == "cs" for s in selectors_of(o, sides)]
    if not wins:
        return None
    success, failure = matcher(wins), matcher([s for o in operators if o.kind == "f" for s in o.selectors])
    return lambda value: success(value) - failure(value)
