"""What all phrases share: their clean form, their limit, and errors that point at the place."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from lark import Lark

from bot import resources
from bot.dice.characters import plain
from bot.errors import Refusal
from bot.markup import printable

MAX_PHRASE = 4_000
MAX_NUMBER = 1_000_000


def clean(text: str) -> str:
    if len(text) > MAX_PHRASE:
        raise Refusal(f"That text has {len(text):,} characters; the limit is {MAX_PHRASE:,}.")
    return re.sub(" +", " ", printable(plain(text))).lower().strip()


def whole(digits: str) -> int:
    number = int(digits.replace(" ", ""))
    if abs(number) > MAX_NUMBER:
        raise Refusal(f"Numbers here can go up to {MAX_NUMBER:,}.")
    return number


def is_whole(text: str) -> bool:
    return re.fullmatch(r"[+-]? ?[0-9]+", text) is not None


@lru_cache(1024)
def traits(text: str) -> frozenset[str]:
    """`agile, deadly d10`, in lower case."""
    return frozenset(filter(None, (part.strip() for part in re.split("[,;]", clean(text))))) if text else frozenset()


@cache
def _parser(grammar: str, builder: type) -> Lark:
    return Lark(resources.grammar(grammar), parser="lalr", lexer="basic", transformer=builder())


def parse(grammar: str, builder: type, text: str) -> Any:
    """What the builder's methods make of the grammar's rules."""
    return _parser(grammar, builder).parse(text)


def closest(text: str, examples: Sequence[str]) -> str:
    """The example that has most in common with the text, however little that is."""
    from rapidfuzz import fuzz

    return max(examples, key=lambda example: fuzz.token_sort_ratio(text[:200], example.lower()))
