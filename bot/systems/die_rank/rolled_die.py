"""One side of a roll: its die, with any that advantage and mastery points add."""

from dataclasses import dataclass, field

from bot.combat.creature import Creature
from bot.combat.events.rolls import Modifiers
from bot.combat.modifiers import Tally
from bot.combat.named_dice import NamedDice
from bot.systems.die_rank.events import Throw
from bot.systems.die_rank.ladder import Die


@dataclass(slots=True)
class RolledDie:
    """`roller` is None for the GM's difficulty die."""

    roller: Creature | None
    name: str  # of its dice
    die: Die
    tally: Tally
    unhurried: bool = False
    faces: list[int] = field(default_factory=list)  # every face rolled, those bought with mastery points last
    live: list[int] = field(default_factory=list)  # indexes of the faces that were not rolled again
    bonus: int = 0
    modifiers: Modifiers = field(default_factory=Modifiers)

    def throw(self, dice: NamedDice, mastery_points: int, *, again: bool = False) -> None:
        sides, source = self.die.sides, dice.rewound(f"{self.name}/reroll" if again else self.name)
        self.faces = [sides] if self.unhurried else list(source.draw(sides, abs(self.die.levels) + 1))
        self.live = list(range(len(self.faces)))
        self.bonus, self.modifiers = self.tally.roll(dice.rewound(f"{self.name}/bonus"))
        for face in dice.rewound(f"{self.name}/mastery").draw(sides, mastery_points) if mastery_points else ():
            self.master(face)

    @property
    def _kept(self) -> int:
        return (min if self.die.levels < 0 else max)(self.live, key=self.faces.__getitem__)

    @property
    def natural(self) -> int:
        return self.faces[self._kept]

    @property
    def total(self) -> int:
        return self.natural + self.bonus

    def master(self, face: int) -> None:
        """A mastery point adds a die; under disadvantage, that die replaces the lowest."""
        if self.die.levels < 0:
            self.live.remove(self._kept)
        self.live.append(len(self.faces))
        self.faces.append(face)

    def prospects(self) -> list[int]:
        """The natural roll that each face of a mastery point's die would leave."""
        faces, ordered = range(1, self.die.sides + 1), sorted(self.faces[index] for index in self.live)
        if self.die.levels < 0:
            return [min(face, ordered[1]) for face in faces]
        return [max(face, ordered[-1]) for face in faces]

    @property
    def notation(self) -> str:
        """As dice text, for odds."""
        bonus = self.tally.notation.removeprefix("+0")
        return f"{self.die.sides if self.unhurried else self.die}{bonus}"

    def thrown(self, name: str = "") -> Throw:
        """For an event."""
        who, faces = self.roller.who if self.roller else None, [] if self.unhurried else list(self.faces)
        return Throw(who, *self.die, faces, self._kept, self.modifiers, self.total, name)
