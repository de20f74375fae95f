"""Tree to text. What is written here parses back to the same roll."""

from decimal import Decimal, localcontext

from bot.dice.tree import (
    FATE,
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
    Signed,
    Tagged,
    Value,
)


def echo(node: Node) -> str:
    match node:
        case Number():
            return f"({node.value})" if node.value < 0 else number(node.value)
        case Name():
            return " ".join(node.words)
        case Dice():
            count = node.count if isinstance(node.count, int) else _bracketed(node.count)
            sides = node.sides if isinstance(node.sides, int) else _bracketed(node.sides)
            pool = f"{count}d{'F' if sides == FATE else 'W' if sides == WEAPON else sides}"
            if not node.operators:
                return pool
            lone_count = pool == "1d20" and node.operators[-1].kind in ("cs", "f")  # asked about, unless in brackets
            return f"{f'({pool})' if lone_count else pool}{operators(node.operators)}"
        case Group():
            items = (" + " if node.pooled else ", ").join(map(echo, node.items))
            return f"{{{items}{',' if len(node.items) == 1 and not node.pooled else ''}}}{operators(node.operators)}"
        case Bracket():
            return f"({echo(node.inner)})"
        case Chain():
            text = _operand(node.first, node)
            return text + "".join(f" {operation} {_operand(operand, node)}" for operation, operand in node.rest)
        case Signed():
            return node.sign + echo(node.operand)
        case Call():
            return f"{node.function}({', '.join(map(echo, node.arguments))})"
        case Tagged():
            return f"{echo(node.inner)}[{node.tag}]"


def _bracketed(node: Node) -> str:
    return echo(node) if type(node) is Bracket else f"({echo(node)})"


def _operand(node: Node, chain: Chain) -> str:
    text = echo(node)
    # A comparison straight after braces or an open-ended operator would be read as part of it.
    clings = text.endswith(("}", "ro", "rr", "ra", "cs", "sa", "sd")) or (type(node) is Group and node.operators)
    return f"({text})" if clings and chain.rest[0][0][0] in "<>=!" else text


def echo_line(line: Line) -> str:
    repeats = f"{line.repeats}x " if line.repeats > 1 else ""
    against = f" vs {echo(line.against.node)}" if line.against else ""
    side = echo(line.side.node)
    side = f"({side})" if side.isdigit() and line.label and not (against or repeats) else side  # `2 # 3` repeats
    return f"{repeats}{side}{against}{f' # {line.label}' if line.label else ''}"


def number(value: Value) -> str:
    if value.denominator == 1:
        return str(value)
    with localcontext(prec=80):
        return format(Decimal(value.numerator) / value.denominator, "f")


def operators(steps: tuple[Operator, ...]) -> str:
    spelled = ""
    for step in reversed(steps):
        own = _operator(step)
        spelled = ("e" if own == "!" and spelled.startswith("!") else own) + spelled  # `!!` would compound
    return spelled


def _operator(operator: Operator) -> str:
    kind = operator.kind
    if kind in ("mi", "ma", "^"):
        return f"{kind}{operator.number}"
    if not operator.selectors:
        return kind
    spelled = ""
    for selector in operator.selectors:
        if kind == "!" and selector.test == "=":
            spelled += f"e={selector.number}"  # `!=` compares
        else:
            spelled += f"{'d' if kind == 'p' else kind}{selector.test}{selector.number}"
    return spelled
