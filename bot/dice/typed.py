"""Splits a roll by damage type."""

from bot.dice.tree import Bracket, Chain, Node, Signed, Tagged, walk

Term = tuple[str, Node]


def _terms(node: Node) -> list[Term]:
    """The terms of a sum. Bracketed sums that hold their own types, such as macros, are opened."""
    if type(node) is Bracket and _tags(node):
        return _terms(node.inner)
    if type(node) is not Chain or not node.is_sum:
        return [("+", node)]
    terms = _terms(node.first)
    for sign, operand in node.rest:
        terms += _terms(operand) if sign == "+" else [(sign, operand)]
    return terms


def _tags(node: Node) -> list[str]:
    return [part.tag.lower() for part in walk(node) if type(part) is Tagged]


def by_type(node: Node) -> list[tuple[str, Node]]:
    """Runs of terms with their type, in written order. An untyped term takes the next type, or else the last."""
    runs: list[tuple[str, list[Term]]] = []
    waiting: list[Term] = []
    for term in _terms(node):
        waiting.append(term)
        if tags := _tags(term[1]):
            runs.append((tags[0], waiting))
            waiting = []
    if runs:
        runs[-1][1].extend(waiting)
    return [(tag, _joined(terms)) for tag, terms in runs or [("", waiting)]]


def _joined(terms: list[Term]) -> Node:
    sign, first = terms[0]
    first = Signed("-", first) if sign == "-" else first
    return Chain(first, tuple(terms[1:])) if len(terms) > 1 else first
