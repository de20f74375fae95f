"""Replaces stats, macros, weapon dice, ranks and advantage with plain dice and numbers."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

from bot.dice.arithmetic import COMPARISONS, ROUNDINGS, as_count, as_sides
from bot.dice.damage_types import split_type
from bot.dice.errors import MAX_DEPTH, MAX_REPEATS, MAX_TERMS, DiceError
from bot.dice.parser import parse
from bot.dice.ranks import shifted
from bot.dice.roller import constant
from bot.dice.tree import (
    WEAPON,
    Bracket,
    Call,
    Chain,
    Dice,
    Group,
    Line,
    Name,
    Node,
    Number,
    Operator,
    Parsed,
    Side,
    Signed,
    Tagged,
    first_dice,
    map_first_dice,
    walk,
)
from bot.markup import code, listing
from bot.names import fold, nearest

WEAPON_DICE = "dw"  # the name under which a scope gives the dice of `dW`
_parse_macro = lru_cache(512)(parse)  # one macro may be named many times in a roll
_LONGEST_NAME = 6  # words
_ON_TOTALS = ("k", "p", "cs", "f", "sa", "sd", "mi", "ma")


class Scope(Protocol):
    """The names that a roll may use."""

    def lookup(self, name: str) -> int | str | None:
        """The number or dice text of a folded name."""

    def names(self) -> Iterable[str]:
        """Names to suggest."""

    def advice(self, name: str) -> str:
        """What to do about a name that is missing."""


class Binder:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.answers: dict[str, int | str | None] = {}
        self.tagged = False  # whether any damage type was met
        self._notes: list[str] = []
        self._labels: list[str] = []
        self._texts: list[str] = []
        self._expanding: list[str] = []
        self._terms = 0

    def bind(self, text: str) -> Parsed:
        lines = self._lines(text)
        if sum(line.repeats for line in lines) > MAX_REPEATS:
            raise DiceError(f"That is more than {MAX_REPEATS} rolls at once.")
        return Parsed(tuple(lines), tuple(dict.fromkeys(self._notes)))

    def _lookup(self, name: str) -> int | str | None:
        if name not in self.answers:
            self.answers[name] = self.scope.lookup(name)
        return self.answers[name]

    def _parse(self, text: str) -> tuple[Line, ...]:
        self._count(len(text) // 2 if self._texts else 0)
        parsed = _parse_macro(text) if self._texts else parse(text)
        self._notes += parsed.notes
        self._texts.append(text)
        return parsed.lines

    def _count(self, terms: int) -> None:
        self._terms += terms
        if self._terms > MAX_TERMS:
            raise DiceError(f"With its macros and repeats written out, that roll passes {MAX_TERMS:,} terms.")

    def _enter(self, name: str) -> None:
        if name in self._expanding:
            raise DiceError(f"{code(name)} names itself: {' → '.join(map(code, [*self._expanding, name]))}.")
        self._expanding.append(name)
        if len(self._expanding) > MAX_DEPTH:
            raise DiceError(f"Macros can be nested {MAX_DEPTH} deep.")

    def _lines(self, text: str) -> list[Line]:
        lines = [bound for line in self._parse(text) for bound in self._line(line)]
        self._texts.pop()
        return lines

    def _line(self, line: Line) -> list[Line]:
        if line.against and type(line.against.node) is Number:  # in `d20 vs 18 adv`, only the d20 can have it
            levels, ranks = line.side.levels + line.against.levels, line.side.ranks + line.against.ranks
            line = line._replace(side=Side(line.side.node, levels, ranks), against=Side(line.against.node))
        node, before = line.side.node, self._terms
        self._labels = []
        if type(node) is Name and isinstance(macro := self._lookup(name := fold(" ".join(node.words))), str):
            # Alone, a macro may be several rolls, with their own targets and labels.
            self._enter(name)
            inner = self._lines(macro)
            self._expanding.pop()
            against = line.against and self._side(line.against)
            label = line.label or " ".join(node.words)
            bound = [
                Line(line.repeats * i.repeats, _shift(i.side.node, line.side), against or i.against, i.label or label)
                for i in inner
            ]
        else:
            side = self._side(line.side)
            against = line.against and self._target(line.against)
            bound = [Line(line.repeats, side, against, " ".join([*self._labels, line.label]).strip())]
            if line.label and type(node) in (Dice, Number) and self._lookup(fold(line.label)) is not None:
                self._notes.append(f"{code(line.label)} is only a label here. To add it, put `+` before it.")
        self._count((self._terms - before) * (line.repeats - 1))
        return bound

    def _target(self, side: Side) -> Side | None:
        """In `d20+str save vs poison`, the label goes on past `vs`."""
        words = side.node.words if type(side.node) is Name and not (side.levels or side.ranks) else ()
        starts = (fold(" ".join(words[:length])) for length in range(1, min(len(words), _LONGEST_NAME) + 1))
        if words and self._labels and all(self._lookup(start) is None for start in starts):
            self._labels += ["vs", *words]
            return None
        return self._side(side)

    def _side(self, side: Side) -> Side:
        return _shift(self._node(side.node, 0), side)

    def _node(self, node: Node, depth: int) -> Node:
        self._count(1)
        if depth > MAX_DEPTH:
            raise DiceError(f"A roll can be nested {MAX_DEPTH} deep.")
        match node:
            case Number():
                return node
            case Dice():
                return self._dice(node, depth)
            case Chain():
                return self._chain(node, depth + (node.rest[0][0] == "**"))
            case Name():
                return self._name(node, depth)
            case Tagged():
                self.tagged = True
                return Tagged(self._node(node.inner, depth + (type(node.inner) is Tagged)), node.tag)
            case Bracket():
                return Bracket(self._node(node.inner, depth + 1))
            case Signed():
                return Signed(node.sign, self._node(node.operand, depth + 1))
            case Group():
                return self._group(node, depth + 1)
            case Call():
                if node.function in ROUNDINGS and len(node.arguments) > 1:
                    raise DiceError(f"`{node.function}` takes one value, as in `{node.function}(d6/2)`.")
                return Call(node.function, tuple(self._node(argument, depth + 1) for argument in node.arguments))

    def _chain(self, chain: Chain, depth: int) -> Node:
        first, comparison = self._node(chain.first, depth), chain.rest[0][0]
        if comparison in COMPARISONS and type(first) is Dice and first.count != 1 and not first.operators:
            self._notes.append(f"`{comparison}` compares the total. To count dice, type `cs` before it: `5d10cs>=8`.")
        return Chain(first, tuple([(operation, self._node(node, depth)) for operation, node in chain.rest]))

    def _name(self, name: Name, depth: int) -> Node:
        for length in range(min(len(name.words), _LONGEST_NAME), 0, -1):
            typed = " ".join(name.words[:length])
            if (value := self._lookup(fold(typed))) is not None:
                break
        else:
            raise self._unknown(" ".join(name.words), name.position)
        node = Number(value, typed) if isinstance(value, int) else self._inline(fold(typed), value, depth + 1)
        spare = " ".join(name.words[length:])
        tag, label = split_type(spare) if name.last else (spare.lower(), "")
        if label:
            self._labels.append(label)
        self.tagged |= bool(tag)
        return Tagged(node, tag) if tag else node

    def _unknown(self, typed: str, position: int | None) -> DiceError:
        near = nearest(typed, self.scope.names())
        hint = f"Did you mean {listing(map(code, near), 'or')}?" if near else self.scope.advice(fold(typed))
        return DiceError(f"I do not know {code(typed)}. {hint}", self._texts[-1], position)

    def _inline(self, name: str, text: str, depth: int) -> Node:
        self._enter(name)
        line, *others = self._parse(text)
        if others or line.repeats > 1 or line.against:
            raise DiceError(f"{code(name)} is several rolls or has a `vs`, so it can only be rolled alone.")
        node = _shift(self._node(line.side.node, depth), line.side).node
        self._texts.pop()
        self._expanding.pop()
        return Bracket(node) if type(node) in (Chain, Signed) else node

    def _dice(self, dice: Dice, depth: int) -> Node:
        count, sides = dice.count, dice.sides
        if label := self._label_before(dice):
            self._labels.append(label)
            self._notes.append(f"{code(label)} is no stat, so it is a label here and not a number of dice.")
            count = 1
        if not isinstance(count, int):
            count = self._node(count, depth)
            count = count if first_dice(count) else as_count(constant(count))
        if not isinstance(sides, int):
            sides = self._node(sides, depth)
            sides = sides if first_dice(sides) else as_sides(constant(sides))
        if sides == WEAPON:
            weapon = self._weapon(depth + 1)
            sides = weapon.sides
            assert isinstance(weapon.count, int)
            each = weapon.count
            count = count * each if isinstance(count, int) else Bracket(Chain(count, (("*", Number(each)),)))
            return _with_operators(Dice(count, sides), weapon.operators + dice.operators)
        return _with_operators(Dice(count, sides), dice.operators)

    def _label_before(self, dice: Dice) -> str:
        """The words in `2 (to hit) d20`, if they stand apart from the die and name no stat."""
        if type(dice.count) is not Bracket or type(name := dice.count.inner) is not Name:
            return ""
        label = " ".join(name.words)
        apart = re.search(rf"\(\s*{re.escape(label)}\s*\)\s", self._texts[-1])
        starts = (fold(" ".join(name.words[:length])) for length in range(1, _LONGEST_NAME + 1))
        unknown = apart and all(self._lookup(start) is None for start in starts)
        return label if unknown else ""

    def _weapon(self, depth: int) -> Dice:
        text = self._lookup(WEAPON_DICE)
        if text is None:
            raise DiceError(f"`dW` needs a weapon. {self.scope.advice('weapon')}")
        node = self._inline("dW", str(text), depth)
        while type(node) is Tagged:
            node = node.inner
        if type(node) is not Dice or not isinstance(node.count, int):
            raise DiceError(f"`dW` needs a weapon of plain dice, such as `weapon 1d8`, not {code(str(text))}.")
        return node

    def _group(self, group: Group, depth: int) -> Node:
        operators = group.operators
        bracketed = type(group.items[0]) is Bracket and len(group.items) == 1 and not group.pooled
        items = tuple(self._node(item, depth - bracketed) for item in group.items)
        if not operators:
            return Group(items)
        lone = items[0]
        while type(lone) is Bracket:
            lone = lone.inner
        if bracketed and type(lone) is Dice:
            return _with_operators(Dice(lone.count, lone.sides), lone.operators + operators)
        if any(o.kind not in _ON_TOTALS or (o.kind == "cs" and not o.selectors) for o in operators):
            raise DiceError("Rerolls, explosions and ranks go right after dice, not after a group: `{2d6!, 1d8!}kh1`.")
        if bracketed:
            self._notes.append("Round brackets make one value. To pick among dice, use braces: `{2d6+1d8}kh1`.")
            return Group((lone,), operators)
        return _pooled(lone, operators) if group.pooled else Group(items, operators)


def _pooled(item: Node, operators: tuple[Operator, ...]) -> Node:
    """One item in braces: its dice are pooled."""
    dice = [node for node in walk(item) if type(node) is Dice]
    if len(dice) <= 1 and all(d.count == 1 for d in dice):
        return Group((item,), operators)
    if operators[0].kind == "cs":
        raise DiceError("That could count each die or the total. Type `3d6cs>=5` for dice, `3d6>=5` for the total.")
    terms = [("+", item.first), *item.rest] if type(item) is Chain else [("+", item)]
    if any(sign != "+" or type(term) is not Dice for sign, term in terms):
        raise DiceError("Braces pool only a sum of dice, such as `{2d6+1d8}kh1`. Add numbers after them.")
    if any(operator.kind == "cs" for pool in dice for operator in pool.operators):
        raise DiceError("Dice that are already counted cannot be pooled. Count after the braces.")
    return Group(tuple(term for _, term in terms), operators, pooled=True)


def _with_operators(dice: Dice, operators: tuple[Operator, ...]) -> Node:
    if not operators:
        return dice
    counts = [operator for operator in operators if operator.kind in ("cs", "f")]
    steps = [operator for operator in operators if operator.kind not in ("cs", "f", "^")]
    dice = Dice(dice.count, dice.sides, (*steps, *counts))
    ranks = sum(operator.number for operator in operators if operator.kind == "^")
    return shifted(dice, ranks=ranks) if ranks else dice


def _shift(node: Node, side: Side) -> Side:
    if not (side.levels or side.ranks):
        return Side(node)
    if not first_dice(node):
        raise DiceError("Advantage and ranks need a die. Try `d20+5 adv`.")
    return Side(map_first_dice(node, lambda dice: shifted(dice, side.levels, side.ranks)))
