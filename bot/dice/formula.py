"""A roll that is ready to be rolled, any number of times."""

from collections.abc import Callable, Iterable, Mapping
from typing import Self

from bot.dice.arithmetic import bounded
from bot.dice.binding import WEAPON_DICE, Binder, Scope
from bot.dice.damage_types import DAMAGE_TYPES
from bot.dice.echo import echo, echo_line
from bot.dice.errors import MAX_DICE, DiceError, too_many_dice
from bot.dice.pool import Throw
from bot.dice.results import Roll, Rolls
from bot.dice.roller import Compiler
from bot.dice.source import SYSTEM_DICE, Source
from bot.dice.tree import Dice, Line, Node, Parsed, Side, Value, map_dice, natural_dice
from bot.dice.typed import by_type
from bot.names import fold

_CACHED = 4096


class Stats:
    """A scope made of a mapping. `weapon` gives the dice of `dW`."""

    def __init__(self, stats: Mapping[str, int | str]) -> None:
        self._stats = {fold(name): value for name, value in stats.items()}

    def lookup(self, name: str) -> int | str | None:
        return self._stats.get("weapon" if name == WEAPON_DICE else name)

    def names(self) -> Iterable[str]:
        return self._stats

    def advice(self, name: str) -> str:
        return "Stats come from a sheet. To add a label, put `#` before it."


NO_STATS = Stats({})


class Expression:
    """One side of one roll, compiled."""

    def __init__(self, node: Node, label: str = "", typed: bool = True) -> None:
        self.node, self.label = node, label
        parts = by_type(node) if typed else []
        self.type = parts[0][0] if parts else ""
        natural = natural_dice(node)
        compiler = Compiler(natural)
        several = len(parts) > 1 and len({kind for kind, _ in parts}) > 1
        self._parts = [(kind, compiler.compile(part)) for kind, part in parts] if several else []
        self._roller = None if several else compiler.compile(node)
        self.planned = compiler.planned
        self.sides = natural.sides if natural and isinstance(natural.sides, int) else None
        self.has_dice = compiler.has_dice

    def roll(self, throw: Throw) -> Roll:
        throw.natural = None
        if self._roller:
            value, text = self._roller(throw)
            return Roll(int(value), text, throw.natural, self.sides, self.label, self.type)
        amounts: dict[str, Value] = {}
        texts = []
        for kind, roller in self._parts:
            value, text = roller(throw)
            amounts[kind] = amounts.get(kind, 0) + value
            texts.append(text)
        total = int(bounded(sum(amounts.values())))
        roll = Roll(total, " + ".join(texts).replace(" + -", " - "), throw.natural, self.sides, self.label, "")
        roll.amounts = {kind: int(amount) for kind, amount in amounts.items()}
        roll.show_types = all(DAMAGE_TYPES.intersection(kind.split()) for kind in amounts)
        return roll


class Formula:
    """Text with its names bound. `names` are the stats and macros that it used."""

    def __init__(self, parsed: Parsed, names: frozenset[str] = frozenset(), typed: bool = True) -> None:
        self.lines, self.notes, self.names = parsed.lines, parsed.notes, names
        self._plan: list[tuple[Expression, Expression | None]] = []
        self._planned = 0
        for line in self.lines:
            side = Expression(line.side.node, line.label, typed)
            against = Expression(line.against.node, typed=False) if line.against else None
            self._plan += [(side, against)] * line.repeats
            self._planned += (side.planned + (against.planned if against else 0)) * line.repeats
        if self._planned > MAX_DICE:
            raise too_many_dice()
        self._only = self._plan[0][0] if len(self._plan) == 1 and not self._plan[0][1] else None

    def __str__(self) -> str:
        return "; ".join(map(echo_line, self.lines))

    @property
    def single(self) -> Expression:
        """The roll, where only one makes sense: a bonus, damage, healing."""
        if self._only is None:
            raise DiceError("One plain roll is needed here, with no `vs`, `;` or repeats.")
        return self._only

    def roll(self, source: Source = SYSTEM_DICE) -> Rolls:
        throw = Throw(source, self._planned)
        if self._only:
            return Rolls([self._only.roll(throw)], self)
        rolls = []
        for side, against in self._plan:
            rolls.append(side.roll(throw))
            rolls[-1].against = against.roll(throw) if against else None
        return Rolls(rolls, self)

    def roll_one(self, source: Source = SYSTEM_DICE) -> Roll:
        return self.single.roll(Throw(source, self._planned))

    def with_dice(self, change: Callable[[Dice], Node]) -> Self:
        """The single roll with each of its dice changed, as a critical hit may ask."""
        line = Line(1, Side(map_dice(self.single.node, change)), None, self.single.label)
        return type(self)(Parsed((line,), self.notes), self.names)

    def brief(self, index: int) -> str:
        """One of the rolls, without its faces."""
        return echo(self._plan[index][0].node)


# Binding depends only on the text and on what the scope answered, so a repeat asks the same names again.
_asked: dict[str, tuple[str, ...]] = {}
_bound: dict[object, Formula] = {}


def read(text: str, scope: Scope = NO_STATS) -> Formula:
    names = _asked.get(text)
    if names is not None:
        formula = _bound.get((text, names, tuple(map(scope.lookup, names))) if names else text)
        if formula is not None:
            return formula
    binder = Binder(scope)
    parsed = binder.bind(text)
    used = frozenset([name for name, value in binder.answers.items() if value is not None])
    formula, seen = Formula(parsed, used, binder.tagged), names is not None
    if max(len(_bound), len(_asked)) >= _CACHED:
        clear_cache()
    names = _asked[text] = tuple(binder.answers)
    if seen:  # most texts never come again, and keeping them would only make work for the collector
        _bound[(text, names, tuple(binder.answers.values())) if names else text] = formula
    return formula


def clear_cache() -> None:
    _asked.clear()
    _bound.clear()
