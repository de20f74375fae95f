"""Bonuses and penalties on one roll or defence: which count, and how they read."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from bot.combat.effects import Change
from bot.dice import Formula, Source, read
from bot.markup import escape


@dataclass(slots=True)
class Modifier:
    amount: int = 0
    label: str = ""  # where it comes from
    type: str = ""  # of one type, only the best bonus and the worst penalty count
    dice: Formula | None = None
    levels: int = 0
    ranks: int = 0
    working: str = ""  # shown in place of the amount and label

    def __str__(self) -> str:
        if self.working:
            return f"+ {self.working}"
        size = f"{'-' if self.amount < 0 else '+'} {abs(self.amount)}"
        if self.levels:
            size = f"{'adv' if self.levels > 0 else 'dis'}{f' {abs(self.levels)}' if abs(self.levels) > 1 else ''}"
        elif self.ranks:
            size = f"{self.ranks:+d} rank"
        return f"{size} {escape(self.label or self.type)}".rstrip()

    @classmethod
    def of(cls, change: Change, label: str, times: int = 1) -> "Modifier":
        dice = read(change.dice.lstrip("+")) if change.dice else None
        return cls(change.amount * times, label, change.type, dice, change.levels, change.ranks)

    @classmethod
    def of_formula(cls, formula: Formula, label: str = "") -> "Modifier":
        """A bonus such as `Str+2`. If it has dice, they are rolled with the check."""
        if formula.single.has_dice:
            return cls(label=label, dice=formula)
        amount, working = _fixed(formula)
        return cls(amount, label, working=working)


@lru_cache(1024)
def _fixed(formula: Formula) -> tuple[int, str]:
    fixed = formula.roll_one()
    return fixed.total, "" if fixed.working.lstrip("+-").isdigit() else fixed.working.removeprefix("+")


@dataclass(slots=True)
class Tally:
    """Modifiers after stacking."""

    counted: list[Modifier]
    beaten: list[Modifier] = field(default_factory=list)

    @classmethod
    def stacked(cls, modifiers: Iterable[Modifier]) -> "Tally":
        tally = cls([])
        best: dict[tuple[str, bool], Modifier] = {}
        for modifier in modifiers:
            if modifier.type and modifier.amount:
                key = (modifier.type, modifier.amount > 0)
                if rival := best.get(key):
                    if abs(rival.amount) >= abs(modifier.amount):
                        tally.beaten.append(modifier)
                        continue
                    tally.counted.remove(rival)
                    tally.beaten.append(rival)
                best[key] = modifier
            tally.counted.append(modifier)
        return tally

    @property
    def fixed(self) -> int:
        return sum([modifier.amount for modifier in self.counted])

    @property
    def levels(self) -> int:
        return sum([modifier.levels for modifier in self.counted])

    @property
    def ranks(self) -> int:
        return sum([modifier.ranks for modifier in self.counted])

    @property
    def notation(self) -> str:
        """As dice text to append to a die, for odds."""
        return f"{self.fixed:+d}" + "".join(f"+({modifier.dice})" for modifier in self.counted if modifier.dice)

    def roll(self, source: Source) -> tuple[int, str]:
        """The sum, and its working, which starts with a space and a sign."""
        total, working = 0, ""
        for modifier in self.counted:
            if modifier.dice:
                rolled = modifier.dice.roll_one(source)
                total += rolled.total
                working += f" + {rolled.working} {escape(modifier.label)}".rstrip()
            elif not (modifier.levels or modifier.ranks) and (modifier.amount or modifier.label):
                total += modifier.amount
                working += f" {modifier}"
        return total, working.replace(" + -", " - ")

    @property
    def remarks(self) -> str:
        """What the working does not show: where advantage came from, and what did not stack."""
        remarks = [str(modifier) for modifier in self.counted if (modifier.levels or modifier.ranks) and modifier.label]
        remarks += [f"{modifier} does not stack" for modifier in self.beaten]
        return f" ({', '.join(remarks)})" if remarks else ""
