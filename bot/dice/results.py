"""Rolled dice, and how they read."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from bot.markup import clip, escape

MESSAGE = 2_000


class Contest(NamedTuple):
    """A roll set against a number. `natural` is the face of its first die, which has `sides`."""

    total: int
    against: int
    natural: int | None = None
    sides: int | None = None


Judge = Callable[[Contest], str]


def meet_or_beat(contest: Contest) -> str:
    return "Success" if contest.total >= contest.against else "Failure"


class Roll:
    """One total, with its working as markdown."""

    __slots__ = ("against", "amounts", "label", "natural", "show_types", "sides", "total", "type", "working")

    def __init__(self, total: int, working: str, natural: int | None, sides: int | None, label: str, kind: str) -> None:
        self.total, self.working, self.natural, self.sides = total, working, natural, sides
        self.label, self.type = label, kind
        self.against: Roll | None = None
        self.amounts: dict[str, int] | None = None
        self.show_types = False

    @property
    def by_type(self) -> dict[str, int]:
        """The total for each damage type; untyped damage is under the empty name."""
        return self.amounts or {self.type: self.total}

    def outcome(self, judge: Judge) -> str:
        """Empty if it was set against nothing."""
        return judge(Contest(self.total, self.against.total, self.natural, self.sides)) if self.against else ""

    def line(self, judge: Judge = meet_or_beat, working: str | None = None) -> str:
        text = f"{self.working if working is None else working} = **{self.total}**"
        if self.show_types:
            text += f" ({clip(', '.join(f'{n} {escape(kind)}' for kind, n in self.by_type.items()), 300)})"
        if against := self.against:
            target = str(against.total)
            if "(" in against.working and working is None:
                target = against.working + (
                    "" if against.working.endswith(f" ({target})") and "+" not in against.working else f" = {target}"
                )
            text += f" vs {target} → **{self.outcome(judge)}**"
        return f"{escape(clip(self.label, 100))}: {text}" if self.label else text


class _Origin(Protocol):
    notes: tuple[str, ...]

    def brief(self, index: int) -> str: ...


class Rolls:
    """All that one piece of text rolled. `total` is the sum, if there were several."""

    __slots__ = ("_formula", "rolls")

    def __init__(self, rolls: list[Roll], formula: _Origin) -> None:
        self.rolls, self._formula = rolls, formula

    @property
    def total(self) -> int:
        return sum([roll.total for roll in self.rolls])

    @property
    def notes(self) -> tuple[str, ...]:
        return self._formula.notes

    def __str__(self) -> str:
        if len(self.rolls) == 1 and not self._formula.notes and len(text := self.rolls[0].line()) <= MESSAGE:
            return text
        return self.text()

    def text(self, judge: Judge = meet_or_beat, room: int = MESSAGE) -> str:
        """The result in at most `room` characters. Faces go first, then the echo; totals and outcomes stay."""
        notes = "".join(f"\n-# {note}" for note in self.notes[:3])
        room -= len(notes)
        text = "\n".join([roll.line(judge) for roll in self.rolls])
        if len(text) > room:
            width = max(8, min(200, room // len(self.rolls) - 40))
            briefs = [escape(clip(self._formula.brief(index), width)) for index in range(len(self.rolls))]
            text = "\n".join(roll.line(judge, brief) for roll, brief in zip(self.rolls, briefs, strict=True))
        if len(text) > room and any(roll.against for roll in self.rolls):
            text = "\n".join(roll.line(judge, "").lstrip() for roll in self.rolls)
            return (text if len(text) <= room else self._by_outcome(judge, room)) + notes
        if len(text) > room:
            text = " ".join(f"= **{roll.total}**" for roll in self.rolls)
        if len(text) > room:
            text = clip(", ".join(str(roll.total) for roll in self.rolls), room)
        return text + notes

    def _by_outcome(self, judge: Judge, room: int) -> str:
        """A line for each outcome, with its count and totals. Labels are kept apart while there is room."""
        for labelled in (True, False):
            totals: dict[tuple[str, str], list[str]] = {}
            for roll in self.rolls:
                label = f"{escape(clip(roll.label, 40))}: " if labelled and roll.label else ""
                totals.setdefault((label, roll.outcome(judge)), []).append(str(roll.total))
            lines = [
                f"{label}{f'**{outcome}**' if outcome else 'No target'} ×{len(each)}: {', '.join(each)}"
                for (label, outcome), each in totals.items()
            ]
            if len(text := "\n".join(lines)) <= room:
                return text
        return clip("\n".join(clip(line, max(30, room // len(lines) - 1)) for line in lines), room)
