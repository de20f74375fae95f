"""The exact distribution of a bound tree."""

from collections.abc import Sequence
from functools import reduce

from bot.dice.arithmetic import EXTREMES, OPERATIONS, ROUNDINGS, as_count, as_sides, bounded
from bot.dice.chances import hands, independent
from bot.dice.chances.distribution import Budget, Distribution, TooCostly, certain, mixture, uniform_sum
from bot.dice.errors import MAX_DICE, too_many_dice
from bot.dice.selection import kept_end, scorer
from bot.dice.tree import Bracket, Call, Chain, Dice, Group, Node, Number, Operator, Signed, Tagged, faces


def distribution(node: Node, budget: Budget) -> Distribution:
    match node:
        case Dice():
            return _dice(node, budget)
        case Number():
            return certain(bounded(node.value))
        case Chain():
            return _chain(node, budget)
        case Bracket() | Tagged():
            return distribution(node.inner, budget)
        case Signed():
            operand = distribution(node.operand, budget)
            return operand.map(lambda value: -value, budget) if node.sign == "-" else operand
        case Call():
            arguments = [distribution(argument, budget) for argument in node.arguments]
            if node.function in ROUNDINGS:
                return arguments[0].map(ROUNDINGS[node.function], budget)
            return reduce(lambda a, b: a.combine(b, EXTREMES[node.function], budget), arguments)
        case Group():
            return _group(node, budget)
    raise AssertionError(f"unbound {node}")


def _chain(chain: Chain, budget: Budget) -> Distribution:
    result = distribution(chain.first, budget)
    for operation, node in chain.rest:
        if chain.is_sum:
            result = result.plus(distribution(Signed(operation, node), budget), budget)
        else:
            cost = 14 if operation in ("/", "**") else 2
            result = result.combine(distribution(node, budget), OPERATIONS[operation], budget, cost)
    for extreme in (min, max):
        bounded(extreme(result.weights, default=0))
    return result


def _steps(operators: Sequence[Operator]) -> list[Operator]:
    return [operator for operator in operators if operator.kind not in ("sa", "sd", "cs", "f")]


def _dice(dice: Dice, budget: Budget) -> Distribution:
    count, sides, operators = dice.count, dice.sides, dice.operators
    if not isinstance(count, int):
        counts = distribution(count, budget)
        parts = [(w, _dice(Dice(as_count(n), sides, operators), budget)) for n, w in counts.weights.items()]
        return mixture(parts, counts.denominator, budget)
    if not isinstance(sides, int):
        sizes = distribution(sides, budget)
        parts = [(w, _dice(Dice(count, as_sides(s), operators), budget)) for s, w in sizes.weights.items()]
        return mixture(parts, sizes.denominator, budget)
    if count > MAX_DICE:
        raise too_many_dice()
    if not operators or not count:
        return uniform_sum(count, faces(sides), budget)
    if (end := kept_end(operators, count)) and end[0] > 1:
        return independent.keep_plain(count, faces(sides), *end, budget)
    die, rest = _one_by_one(sides, operators, budget)
    score = scorer(operators, sides)
    quick = independent.total(die, count, rest, sides, score, budget)
    return quick or hands.totalled(_hands(die, count, rest, sides, budget), score, budget)


def _one_by_one(sides: int, operators: Sequence[Operator], budget: Budget) -> tuple[Distribution, list[Operator]]:
    """One die after the leading operators that treat dice alike and apart, and the operators that are left."""
    die, rest = independent.plain_die(sides, budget), _steps(operators)
    while rest and (after := independent.changed(die, rest[0], sides, budget)):
        die, rest = after, rest[1:]
    return die, rest


def _hands(die: Distribution, count: int, rest: Sequence[Operator], sides: int, budget: Budget) -> hands.Hands:
    result = hands.repeated(hands.of_die(die), count, budget)
    for operator in rest:
        result = hands.operated(result, operator, sides, budget)
    return result


def _group(group: Group, budget: Budget) -> Distribution:
    steps, score = _steps(group.operators), scorer(group.operators, 1)
    if not steps and not group.pooled:
        items = [distribution(item, budget) for item in group.items]
        return reduce(lambda a, b: a.plus(b, budget), [item.map(score, budget) if score else item for item in items])
    pool = hands.EMPTY
    for item in group.items:
        if not group.pooled:
            part = hands.of_die(distribution(item, budget))
        elif type(item) is Dice and isinstance(item.count, int) and isinstance(item.sides, int):
            die, rest = _one_by_one(item.sides, item.operators, budget)
            part = _hands(die, item.count, rest, item.sides, budget)
        else:
            raise TooCostly
        pool = hands.joined(pool, part, budget)
    for operator in steps:
        pool = hands.operated(pool, operator, 1, budget)
    return hands.totalled(pool, score, budget)
