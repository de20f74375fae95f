"""The one parser of grammar/abilities.lark."""

from collections.abc import Callable
from functools import cache
from typing import Any

from lark import Lark, UnexpectedInput

from bot import resources
from bot.errors import Refusal
from bot.markup import code

MAX_WORDS = 500
_STARTS = ["clauses", "predicate", "triggers", "aura", "duration", "uses", "cost", "range", "area", "scale"]


class Builder:
    """Has a method for each rule under one start of the grammar."""

    def read(self, start: str, text: str, advice: str | Callable[[], str], what: str = "") -> Any:
        """Text that cannot be read is refused as not being `what`, or else by the words where reading stopped."""
        if max(map(text.count, " ,:")) >= MAX_WORDS:
            raise Refusal(f"That has more than {MAX_WORDS} words, which is the limit.")
        try:
            tree = _parser().parse(text, start)
        except UnexpectedInput as error:
            cause = f"{code(text)} is not {what}" if what else f"I cannot read {_culprit(text, error)}"
            raise Refusal(f"{cause}. {advice if isinstance(advice, str) else advice()}") from None
        return self._built(tree)

    def _built(self, node: Any) -> Any:
        """Lark's `Transformer` would wrap a refusal in an error of its own."""
        if not hasattr(node, "children"):
            return node
        return getattr(self, node.data)([self._built(child) for child in node.children])


@cache
def _parser() -> Lark:
    return Lark(resources.grammar("abilities"), parser="lalr", start=_STARTS)


def _culprit(text: str, error: UnexpectedInput) -> str:
    ended = getattr(getattr(error, "token", None), "type", "") == "$END"
    at = 0 if ended else text.rfind(" ", 0, max(error.pos_in_stream or 0, 0) + 1) + 1
    return f"{code(text[at:], 60)} in {code(text, 200)}" if at else code(text, 200)
