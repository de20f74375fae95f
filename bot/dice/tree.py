"""The shapes that a roll is parsed into."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

Value = int | Fraction

# Sides that are not a number of faces.
FATE = 0
WEAPON = -1


class Selector(NamedTuple):
    """Picks dice: the `h`ighest, `l`owest or `m`iddle so many, or those that compare so with a number."""

    test: str
    number: int

    @property
    def ranked(self) -> bool:
        return self.test in ("h", "l", "m")


Kind = Literal["k", "p", "ro", "rr", "ra", "!", "xo", "!!", "!p", "!!p", "mi", "ma", "sa", "sd", "cs", "f", "^"]
EXPLOSIONS = ("!", "xo", "!!", "!p", "!!p", "ra")
REROLLS = ("ro", "rr")


class Operator(NamedTuple):
    """One step on a pool. With no selectors, a reroll takes the lowest face and the others the highest."""

    kind: Kind
    selectors: tuple[Selector, ...] = ()
    number: int = 0  # of mi, ma and ^


@dataclass(slots=True)
class Number:
    value: Value
    name: str = ""  # the stat that it came from


@dataclass(slots=True)
class Name:
    """Words that start with a stat or macro. Binding replaces it."""

    words: tuple[str, ...]
    position: int
    last: bool  # it ends the roll, so spare words are a label


@dataclass(slots=True)
class Dice:
    count: int | Node
    sides: int | Node
    operators: tuple[Operator, ...] = ()


@dataclass(slots=True)
class Group:
    """`{a, b}kh1`. When pooled, the items are dice and the operators see each die, not each item's total."""

    items: tuple[Node, ...]
    operators: tuple[Operator, ...] = ()
    pooled: bool = False


@dataclass(slots=True)
class Bracket:
    inner: Node


@dataclass(slots=True)
class Chain:
    """Operations of one precedence, left to right. Flat, so that a long sum is not a deep tree."""

    first: Node
    rest: tuple[tuple[str, Node], ...]

    @property
    def is_sum(self) -> bool:
        return self.rest[0][0] in ("+", "-")


@dataclass(slots=True)
class Signed:
    sign: str
    operand: Node


@dataclass(slots=True)
class Call:
    function: str
    arguments: tuple[Node, ...]


@dataclass(slots=True)
class Tagged:
    inner: Node
    tag: str


Node = Number | Name | Dice | Group | Bracket | Chain | Signed | Call | Tagged


class Side(NamedTuple):
    """What stands on one side of `vs`."""

    node: Node
    levels: int = 0
    ranks: int = 0


class Line(NamedTuple):
    """One roll of those that `;` separates."""

    repeats: int
    side: Side
    against: Side | None
    label: str


class Parsed(NamedTuple):
    lines: tuple[Line, ...]
    notes: tuple[str, ...]


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Chain():
            return (node.first, *(operand for _, operand in node.rest))
        case Dice():
            return tuple(part for part in (node.count, node.sides) if not isinstance(part, int))
        case Bracket() | Tagged():
            return (node.inner,)
        case Signed():
            return (node.operand,)
        case Group():
            return node.items
        case Call():
            return node.arguments
    return ()


def walk(node: Node) -> Iterator[Node]:
    """Every node, parents first, left to right."""
    stack = [node]
    while stack:
        yield (node := stack.pop())
        if type(node) is not Number:
            stack.extend(reversed(children(node)))


def first_dice(node: Node) -> Dice | None:
    return next((part for part in walk(node) if type(part) is Dice), None)


def natural_dice(node: Node) -> Dice | None:
    """The first dice, if they always come down to one face: the roll's natural die."""
    first: Node | None = node.first if type(node) is Chain else node
    if type(first) is not Dice:
        first = next((part for part in walk(node) if type(part) in (Dice, Group)), None)
    if type(first) is not Dice or not isinstance(first.count, int) or not isinstance(first.sides, int):
        return None
    left = first.count
    for kind, selectors, _ in first.operators:
        if kind in ("k", "p") and len(selectors) == 1 and selectors[0].ranked:
            left = min(left, selectors[0].number) if kind == "k" else left - selectors[0].number
        elif kind not in ("ro", "rr", "mi", "ma", "sa", "sd"):
            return None
    return first if left == 1 else None


def map_dice(node: Node, change: Callable[[Dice], Node]) -> Node:
    """A copy with each outermost `Dice` changed."""
    match node:
        case Dice():
            return change(node)
        case Chain():
            return Chain(map_dice(node.first, change), tuple((op, map_dice(n, change)) for op, n in node.rest))
        case Bracket() | Tagged():
            return replace(node, inner=map_dice(node.inner, change))
        case Signed():
            return Signed(node.sign, map_dice(node.operand, change))
        case Group():
            items = tuple(map_dice(item, change) for item in node.items)
            return Group(items, node.operators, node.pooled and all(type(item) is Dice for item in items))
        case Call():
            return Call(node.function, tuple(map_dice(argument, change) for argument in node.arguments))
    return node


def map_first_dice(node: Node, change: Callable[[Dice], Node]) -> Node:
    changes = [change]
    return map_dice(node, lambda dice: changes.pop()(dice) if changes else dice)


def faces(sides: int) -> range:
    return range(-1, 2) if sides == FATE else range(1, sides + 1)
