"""Text to tree, by grammar/dice.lark."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken
from lark.lexer import Lexer as LarkLexer

from bot import resources
from bot.dice.characters import plain
from bot.dice.errors import MAX_LENGTH, DiceError
from bot.dice.lexer import Lexer
from bot.dice.tree import (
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
    Selector,
    Side,
    Signed,
    Tagged,
)

Move = tuple[Callable[[list[Any]], Any] | None, int]
"""A rule and how many children it takes; or no rule, and which lexeme to take."""


class _Lexed(LarkLexer):
    """Hands Lark the terminals that `Lexer` found, numbered."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, terminals: tuple[str, ...]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(terminal, "", index) for index, terminal in enumerate(terminals))


class _Builder:
    """One method for each rule of the grammar, given the rule's children."""

    def start(self, lines: list[Line]) -> tuple[Line, ...]:
        return tuple(lines)

    def roll(self, parts: list[Any]) -> Line:
        repeat, side, against, label = parts
        return Line(repeat or 1, side, against, label or "")

    def side(self, parts: list[Any]) -> Side:
        return Side(parts[0]) if parts[1] is None else Side(parts[0], *parts[1])

    def sum(self, parts: list[Any]) -> Node:
        return Chain(parts[0], tuple(zip(parts[1::2], parts[2::2], strict=True)))

    comparison = product = power = sum

    def signed(self, parts: list[Any]) -> Node:
        return Signed(parts[0], parts[1])

    def tag(self, parts: list[Any]) -> Node:
        return Tagged(parts[0], parts[1])

    def number(self, parts: list[Any]) -> Node:
        return Number(parts[0])

    def name(self, parts: list[Any]) -> Name:
        name: Name = parts[0]
        return name

    def call(self, parts: list[Any]) -> Node:
        return Call(parts[0], parts[1][0])

    def dice(self, parts: list[Any]) -> Node:
        return Dice(*parts[0])

    def sized(self, parts: list[Any]) -> Node:
        return Dice(parts[0], parts[1])

    def counted(self, parts: list[Any]) -> Node:
        return Dice(parts[0], parts[1])

    def computed(self, parts: list[Any]) -> Node:
        return Dice(parts[0], parts[1])

    def items(self, parts: list[Any]) -> tuple[tuple[Node, ...], bool]:
        return tuple(parts[::2]), len(parts) > 1

    def bracket(self, parts: list[Any]) -> Node:
        items, commas = parts[0]
        return Group(items) if commas else Bracket(items[0])

    def braces(self, parts: list[Any]) -> Node:
        items, commas = parts[0]
        return Group(items, pooled=not commas)

    def operate(self, parts: list[Any]) -> Node:
        pool, operators = parts[0], parts[1]
        if isinstance(pool, Dice):
            return Dice(pool.count, pool.sides, operators)
        if isinstance(pool, Group):
            return Group(pool.items, operators, pool.pooled)
        return Group((pool,), operators)


_BUILDER = _Builder()
# `1d20+7` and `4d6kh3` are most of what is typed, and need no lexer.
_COMMONEST = re.compile(r"([0-9]{1,4})d([1-9][0-9]{0,3})(?:k([hl])([0-9]{1,4}))?(?:([-+])([0-9]{1,6}))?")


@cache
def _parser() -> Lark:
    return Lark(resources.grammar("dice"), parser="lalr", lexer=_Lexed)


@lru_cache(1024)
def _plan(terminals: tuple[str, ...]) -> list[Move]:
    """The builder's moves for any roll of this shape: `1d20+7` and `3d6-1` are parsed once between them."""
    moves: list[Move] = []
    pending: list[Any] = [_parser().parse(terminals)]
    while pending:
        node = pending.pop()
        if isinstance(node, Tree):
            moves.append((getattr(_BUILDER, node.data), len(node.children)))
            pending += node.children
        else:
            moves.append((None, -1 if node is None else node.start_pos))
    return moves[::-1]


def _build(moves: list[Move], values: Sequence[Any]) -> Any:
    stack: list[Any] = []
    for rule, number in moves:
        if rule:
            stack[-number:] = [rule(stack[-number:])]
        else:
            stack.append(values[number] if number >= 0 else None)
    return stack[0]


def parse(text: str) -> Parsed:
    """The tree of some text, with stats and macros still unbound."""
    if not (found := _COMMONEST.fullmatch(text)):
        return by_grammar(text)
    count, sides, end, kept, sign, bonus = found.groups()
    node: Node = Dice(int(count), int(sides), (Operator("k", (Selector(end, int(kept)),)),) if end else ())
    node = Chain(node, ((sign, Number(int(bonus))),)) if sign else node
    return Parsed((Line(1, Side(node), None, ""),), ())


def by_grammar(text: str) -> Parsed:
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That roll has {len(text):,} characters; the limit is {MAX_LENGTH:,}.")
    lexer = Lexer(plain(text).replace("\n", " "))
    terminals, values, positions = zip(*lexer.run(), strict=True)
    try:
        lines = _build(_plan(terminals), values)
    except UnexpectedToken as error:
        hint = {"COMMA": "To make several rolls, separate them with `;`.", "_VS": "A roll has one `vs`, at its end."}
        reason = f"That does not fit here. {hint.get(error.token.type, 'Try something like `d20+5`.')}"
        raise DiceError(reason, lexer.text, positions[error.token.start_pos or 0]) from None
    return Parsed(lines, tuple(lexer.notes))
