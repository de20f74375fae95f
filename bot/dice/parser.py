"""Text to tree, by grammar/dice.lark."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, UnexpectedToken
from lark.lexer import Lexer as LarkLexer

from bot import resources
from bot.dice.characters import plain
from bot.dice.errors import MAX_LENGTH, DiceError
from bot.dice.lexer import Lexeme, Lexer
from bot.dice.tree import Bracket, Call, Chain, Dice, Group, Line, Name, Node, Number, Parsed, Side, Signed, Tagged


class _Lexed(LarkLexer):
    """Hands Lark the lexemes that `Lexer` made."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, lexemes: list[Lexeme]) -> Iterator[Token]:  # type: ignore[override]
        for terminal, value, position in lexemes:
            token = Token(terminal, "", position)
            token.value = value
            yield token


class _Builder:
    """One method for each rule of the grammar, given the rule's children."""

    def start(self, lines: list[Line]) -> tuple[Line, ...]:
        return tuple(lines)

    def roll(self, parts: list[Any]) -> Line:
        repeat, side, against, label = parts
        return Line(1 if repeat is None else repeat.value, side, against, "" if label is None else label.value)

    def side(self, parts: list[Any]) -> Side:
        return Side(parts[0]) if parts[1] is None else Side(parts[0], *parts[1].value)

    def sum(self, parts: list[Any]) -> Node:
        return Chain(parts[0], tuple((parts[i].value, parts[i + 1]) for i in range(1, len(parts), 2)))

    comparison = product = power = sum

    def signed(self, parts: list[Any]) -> Node:
        return Signed(parts[0].value, parts[1])

    def tag(self, parts: list[Any]) -> Node:
        return Tagged(parts[0], parts[1].value)

    def number(self, parts: list[Any]) -> Node:
        return Number(parts[0].value)

    def name(self, parts: list[Any]) -> Name:
        name: Name = parts[0].value
        return name

    def call(self, parts: list[Any]) -> Node:
        return Call(parts[0].value, parts[1][0])

    def dice(self, parts: list[Any]) -> Node:
        return Dice(*parts[0].value)

    def sized(self, parts: list[Any]) -> Node:
        return Dice(parts[0].value, parts[1])

    def counted(self, parts: list[Any]) -> Node:
        return Dice(parts[0], parts[1].value)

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
        pool, operators = parts[0], parts[1].value
        if isinstance(pool, Dice):
            return Dice(pool.count, pool.sides, operators)
        if isinstance(pool, Group):
            return Group(pool.items, operators, pool.pooled)
        return Group((pool,), operators)


@cache
def _parser() -> Lark:
    return Lark(resources.grammar("dice"), parser="lalr", lexer=_Lexed, transformer=_Builder())


@lru_cache(2048)
def parse(text: str) -> Parsed:
    """The tree of some text, with stats and macros still unbound."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That roll has {len(text):,} characters; the limit is {MAX_LENGTH:,}.")
    lexer = Lexer(plain(text).replace("\n", " "))
    lexemes: Any = lexer.run()
    try:
        lines: Any = _parser().parse(lexemes)
    except UnexpectedToken as error:
        hint = {"COMMA": "To make several rolls, separate them with `;`.", "_VS": "A roll has one `vs`, at its end."}
        reason = f"That does not fit here. {hint.get(error.token.type, 'Try something like `d20+5`.')}"
        raise DiceError(reason, lexer.text, error.token.start_pos or 0) from None
    return Parsed(lines, tuple(lexer.notes))
