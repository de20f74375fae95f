"""A handful of rolled dice, and what each operator does to it."""

from collections.abc import Callable, Sequence

from bot.dice.errors import MAX_DICE, MAX_WORK, DiceError, too_many_dice
from bot.dice.selection import matcher, scorer, select, selectors_of
from bot.dice.source import Source
from bot.dice.tree import Operator, Value

SHOWN = 100  # dice of one pool


class Throw:
    """One request's dice: their source, what is left of the limits, and the first die's face."""

    __slots__ = ("dice_left", "draw", "natural", "work_left")

    def __init__(self, source: Source, planned: int) -> None:
        self.draw = source.draw
        self.dice_left = MAX_DICE - planned
        self.work_left = MAX_WORK
        self.natural: int | None = None

    def extra(self, sides: int, count: int) -> list[int]:
        """Dice that could not be counted before rolling."""
        self.dice_left -= count
        if self.dice_left < 0:
            raise too_many_dice()
        return self.draw(sides, count)

    def work(self, amount: int) -> None:
        self.work_left -= amount
        if self.work_left < 0:
            raise DiceError(f"Dice times operators may come to {MAX_WORK:,}. Use fewer of either.")


class Die:
    __slots__ = ("kept", "mark", "past", "value")

    def __init__(self, value: Value) -> None:
        self.value = value
        self.kept = True
        self.past = self.mark = ""

    def replace(self, value: Value, past: str) -> None:
        self.value, self.past = value, self.past + past if len(self.past) < 40 else self.past

    def __str__(self) -> str:
        return f"{self.past}{self.value}{self.mark}" if self.kept else f"{self.past}~~{self.value}{self.mark}~~"


class Pool:
    def __init__(self, throw: Throw, sides: int, dice: list[Die]) -> None:
        self.throw, self.sides, self.dice = throw, sides, dice
        self.kept = dice.copy()

    def run(self, operators: Sequence[Operator]) -> Value:
        """Applies the operators, and gives the sum or the count of successes."""
        for operator in operators:
            self.throw.work(len(self.kept) * (len(operator.selectors) or 1))
            if step := _STEPS.get(operator.kind):
                step(self, operator)
        if not (operators and operators[-1].kind in ("cs", "f") and (score := scorer(operators, self.sides))):
            return sum([die.value for die in self.kept])
        scores = [score(die.value) for die in self.kept]
        for die, points in zip(self.kept[:SHOWN], scores, strict=False):
            die.mark += ("", "✓", "✗")[points]
        return sum(scores)

    def __str__(self) -> str:
        return ", ".join(map(str, self.dice[:SHOWN])) + (", …" if len(self.dice) > SHOWN else "")

    def _chosen(self, operator: Operator, among: list[Die]) -> list[Die]:
        indexes = select(selectors_of(operator, self.sides), [die.value for die in among])
        return [among[index] for index in sorted(indexes)]

    def _again(self, operator: Operator) -> Callable[[Value], bool]:
        """The test for an operator that goes on: it is never a ranked one."""
        return matcher(selectors_of(operator, self.sides))

    def _keep(self, operator: Operator) -> None:
        chosen, keeping = select(operator.selectors, [die.value for die in self.kept]), operator.kind == "k"
        for index, die in enumerate(self.kept):
            die.kept = (index in chosen) == keeping
        self.kept = [die for die in self.kept if die.kept]

    def _reroll(self, operator: Operator) -> None:
        chosen, again = self._chosen(operator, self.kept), self._again(operator) if operator.kind == "rr" else None
        while chosen:
            self.throw.work(len(chosen) * len(operator.selectors))
            for die, face in zip(chosen, self.throw.extra(self.sides, len(chosen)), strict=True):
                die.replace(face, f"~~{die.value}~~ ")
            chosen = [die for die in chosen if again(die.value)] if again else []

    def _explode(self, operator: Operator) -> None:
        chosen = self._chosen(operator, self.kept)[: 1 if operator.kind == "ra" else None]
        again = self._again(operator) if operator.kind in ("!", "!p") else None
        while chosen:
            self.throw.work(len(chosen) * (len(operator.selectors) + 3))
            for die in chosen:
                die.mark = "!"
            added = [Die(face) for face in self.throw.extra(self.sides, len(chosen))]
            self.dice += added
            self.kept += added
            chosen = [die for die in added if again(die.value)] if again else []
            if operator.kind == "!p":
                for die in added:
                    die.value -= 1

    def _compound(self, operator: Operator) -> None:
        explodes = self._again(operator)
        for die in self.kept:
            face = die.value
            while explodes(face):
                (face,) = self.throw.extra(self.sides, 1)
                die.value += face - (operator.kind == "!!p")
                die.mark = "!!"

    def _clamp(self, operator: Operator) -> None:
        limit = operator.number
        for die in self.kept:
            if die.value < limit if operator.kind == "mi" else die.value > limit:
                die.replace(limit, f"{die.value}→")

    def _sort(self, operator: Operator) -> None:
        self.throw.work(len(self.dice))
        self.dice.sort(key=lambda die: die.value, reverse=operator.kind == "sd")


_STEPS: dict[str, Callable[[Pool, Operator], None]] = {
    **dict.fromkeys(("k", "p"), Pool._keep),
    **dict.fromkeys(("ro", "rr"), Pool._reroll),
    **dict.fromkeys(("!", "!p", "xo", "ra"), Pool._explode),
    **dict.fromkeys(("!!", "!!p"), Pool._compound),
    **dict.fromkeys(("mi", "ma"), Pool._clamp),
    **dict.fromkeys(("sa", "sd"), Pool._sort),
}
