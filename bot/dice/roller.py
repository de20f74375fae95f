"""Turns a bound tree into a function that rolls it, and gives the value and the working."""

from collections.abc import Callable
from functools import reduce

from bot.dice import echo
from bot.dice.arithmetic import EXTREMES, OPERATIONS, ROUNDINGS, as_count, as_sides, bounded
from bot.dice.errors import MAX_NUMBER
from bot.dice.pool import SHOWN, Die, Pool, Throw
from bot.dice.selection import kept_end
from bot.dice.source import HighestFaces
from bot.dice.tree import Bracket, Call, Chain, Dice, Group, Node, Number, Signed, Tagged, Value
from bot.markup import clip, escape

Roller = Callable[[Throw], tuple[Value, str]]

_SYMBOLS = {"*": "×", "**": r"\*\*"}
_FACES = [str(face) for face in range(101)]


def constant(node: Node) -> Value:
    """The value of a tree that has no dice."""
    return Compiler().compile(node)(Throw(HighestFaces(), 0))[0]


class Compiler:
    """Compiles the trees of one roll. The value of the dice `natural` is noted on the throw."""

    def __init__(self, natural: Dice | None = None) -> None:
        self.planned = 0  # dice that are sure to be rolled
        self.has_dice = False
        self._natural = natural

    def compile(self, node: Node) -> Roller:
        match node:
            case Chain():
                return self._sum(node) if node.is_sum else self._chain(node)
            case Dice():
                return self._dice(node)
            case Number():
                result = (node.value, _number(node))
                return lambda _: result
            case Tagged():
                return _wrapped("", self.compile(node.inner), f" {escape(clip(node.tag, 40))}")
            case Bracket():
                return _wrapped("(", self.compile(node.inner), ")")
            case Signed():
                return _signed(node.sign, self.compile(node.operand))
            case Call():
                return _call(node.function, [self.compile(argument) for argument in node.arguments])
            case Group():
                return self._pooled(node) if node.pooled else self._group(node)
        raise AssertionError(f"unbound {node}")

    def _sum(self, chain: Chain) -> Roller:
        """Most rolls are dice and fixed bonuses, whose sum and text are known now."""
        head, bonus, tail = self.compile(chain.first), 0, ""
        for sign, term in chain.rest:
            if type(term) is not Number or type(term.value) is not int or abs(term.value) > 10**12:
                return self._chain(chain, head)
            bonus += term.value if sign == "+" else -term.value
            tail += _added(sign, term)

        def roll(throw: Throw) -> tuple[Value, str]:
            value, text = head(throw)
            value += bonus
            return value if -MAX_NUMBER <= value <= MAX_NUMBER else bounded(value), text + tail

        return roll

    def _chain(self, chain: Chain, head: Roller | None = None) -> Roller:
        first = head or self.compile(chain.first)
        rest = [(OPERATIONS[op], f" {_SYMBOLS.get(op, op)} ", self.compile(node)) for op, node in chain.rest]

        def roll(throw: Throw) -> tuple[Value, str]:
            value, text = first(throw)
            for operation, symbol, operand in rest:
                other, shown = operand(throw)
                value = operation(value, other)
                text += symbol + shown
            return value, text

        return roll

    def _dice(self, dice: Dice) -> Roller:
        count, sides, first = dice.count, dice.sides, dice is self._natural and not self.has_dice
        if isinstance(count, int) and isinstance(sides, int) and count:
            if not dice.operators:
                return _plain(self._plan(dice), count, sides, first)
            if count <= SHOWN and (end := kept_end(dice.operators, count)):
                return _keeping(self._plan(dice), count, sides, *end, first)
        throw_pool = self._pool(dice)

        def roll(throw: Throw) -> tuple[Value, str]:
            pool, value, name = throw_pool(throw)
            if first:
                throw.natural = int(value)
            return bounded(value), f"{name} ({pool})"

        return roll

    def _plan(self, dice: Dice) -> str:
        self.has_dice = True
        self.planned += dice.count if isinstance(dice.count, int) and isinstance(dice.sides, int) else 0
        return echo.echo(dice)

    def _pool(self, dice: Dice) -> Callable[[Throw], tuple[Pool, Value, str]]:
        name, count, sides = self._plan(dice), dice.count, dice.sides
        roll_count = None if isinstance(count, int) else self.compile(count)
        roll_sides = None if isinstance(sides, int) else self.compile(sides)

        def roll(throw: Throw) -> tuple[Pool, Value, str]:
            if isinstance(count, int) and isinstance(sides, int):
                size, drawn, shown = sides, throw.draw(sides, count), name
            else:
                number, number_text = roll_count(throw) if roll_count else (count, count)
                faces, faces_text = roll_sides(throw) if roll_sides else (sides, sides or "F")
                size = sides if isinstance(sides, int) else as_sides(faces)  # type: ignore[arg-type]
                drawn = throw.extra(size, as_count(number))  # type: ignore[arg-type]
                shown = f"{number_text}d{faces_text}{echo.operators(dice.operators)}"
            pool = Pool(throw, size, [Die(face) for face in drawn])
            return pool, pool.run(dice.operators), shown

        return roll

    def _pooled(self, group: Group) -> Roller:
        pools = [self._pool(item) for item in group.items if type(item) is Dice]
        name = echo.echo(group)

        def roll(throw: Throw) -> tuple[Value, str]:
            pool = Pool(throw, 1, [die for part in pools for die in part(throw)[0].kept])
            return bounded(pool.run(group.operators)), f"{escape(name)} ({pool})"

        return roll

    def _group(self, group: Group) -> Roller:
        items, suffix = [self.compile(item) for item in group.items], echo.operators(group.operators)

        def roll(throw: Throw) -> tuple[Value, str]:
            rolled = [item(throw) for item in items]
            totals = [Die(value) for value, _ in rolled]
            value = Pool(throw, 1, totals.copy()).run(group.operators)
            shown = [
                text + die.mark if die.kept else f"~~{text.replace('~~', '')}~~"
                for die, (_, text) in zip(totals[:SHOWN], rolled, strict=False)
            ]
            return bounded(value), (f"({shown[0]})" if len(shown) == 1 else f"{{{', '.join(shown)}}}") + suffix

        return roll


def _number(node: Number) -> str:
    return f"{echo.number(node.value)} {escape(node.name)}" if node.name else echo.number(node.value)


def _added(sign: str, term: Number) -> str:
    if term.value < 0:
        sign, term = "-" if sign == "+" else "+", Number(-term.value, term.name)
    return f" {sign} {_number(term)}"


def _plain(name: str, count: int, sides: int, first: bool) -> Roller:
    def one(throw: Throw) -> tuple[Value, str]:
        (face,) = throw.draw(sides, 1)
        if first:
            throw.natural = face
        return face, f"{name} ({face})"

    spell = _FACES.__getitem__ if 0 < sides < len(_FACES) else str
    more = ", …" if count > SHOWN else ""

    def many(throw: Throw) -> tuple[Value, str]:
        faces = throw.draw(sides, count)
        return sum(faces), f"{name} ({', '.join(map(spell, faces[:SHOWN] if more else faces))}{more})"

    return one if count == 1 else many


def _keeping(name: str, count: int, sides: int, kept: int, highest: bool, first: bool) -> Roller:
    """Keep-highest and keep-lowest alone are common enough to skip the general pool."""
    indexes, dropped = range(count), slice(0, count - kept) if highest else slice(kept, count)

    def roll(throw: Throw) -> tuple[Value, str]:
        faces = throw.draw(sides, count)
        total, shown = sum(faces), list(map(str, faces))
        for index in sorted(indexes, key=faces.__getitem__)[dropped]:
            total -= faces[index]
            shown[index] = f"~~{shown[index]}~~"
        if first:
            throw.natural = total
        return total, f"{name} ({', '.join(shown)})"

    return roll


def _wrapped(before: str, inner: Roller, after: str) -> Roller:
    def roll(throw: Throw) -> tuple[Value, str]:
        value, text = inner(throw)
        return value, before + text + after

    return roll


def _signed(sign: str, operand: Roller) -> Roller:
    def roll(throw: Throw) -> tuple[Value, str]:
        value, text = operand(throw)
        return -value if sign == "-" else value, sign + text

    return roll


def _call(function: str, arguments: list[Roller]) -> Roller:
    def roll(throw: Throw) -> tuple[Value, str]:
        values, texts = zip(*[argument(throw) for argument in arguments], strict=True)
        value = ROUNDINGS[function](values[0]) if function in ROUNDINGS else reduce(EXTREMES[function], values)
        return value, f"{function}({', '.join(texts)})"

    return roll
