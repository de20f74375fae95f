"""Dice on the ladder, the difficulties named after them, and how two rolls compare."""

import re
from typing import NamedTuple

from bot.combat.creature import Creature
from bot.combat.rules.sheets import is_dice
from bot.combat.scene import Scene
from bot.combat.stat_block import Stat
from bot.dice import Formula, read
from bot.dice.ranks import LADDER, step_rank
from bot.dice.tree import Dice, Operator, Selector
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold

_NAMES = (
    *("trivial", "very easy", "easy", "moderate", "hard", "very hard", "impressive", "amazing", "outrageous"),
    *("nearly impossible", "impossible", "really impossible", "but how", "wait what"),
)
DIFFICULTIES = dict(zip(_NAMES, LADDER, strict=True))
FUMBLE = -1  # as a number of successes, so that outcomes sort from worst to best


class Die(NamedTuple):
    """A die with its levels of advantage, which are negative for disadvantage."""

    sides: int
    levels: int = 0

    def shifted(self, ranks: int, levels: int) -> "Die":
        sides, spare = step_rank(self.sides, ranks)
        return Die(sides, self.levels + levels + spare)

    def __str__(self) -> str:
        keep = "" if not self.levels else "kh1" if self.levels > 0 else "kl1"
        return f"{abs(self.levels) + 1}d{self.sides}{keep}"


def die_in(formula: Formula, typed: str) -> Die:
    match formula.single.node:
        case Dice(1, int(sides), ()):
            return Die(sides).shifted(0, 0)
        case Dice(int(count), int(sides), (Operator("k", (Selector("h" | "l" as end, 1),)),)) if count:
            return Die(sides).shifted(0, count - 1 if end == "h" else 1 - count)
    raise Refusal(f"{code(typed)} is not a die. This game rolls one die, such as `d8`, `d8 adv` or `d10 +1 rank`.")


def rating(value: Stat | None) -> Die | None:
    """The die that a stat is rated at, if it is one on the ladder."""
    try:
        return die_in(read(str(value)), str(value)) if is_dice(value) else None
    except Refusal:
        return None


def difficulty_named(typed: str) -> str:
    """The name without its punctuation, or nothing if it is not a difficulty."""
    name = " ".join(re.findall(r"[\w+]+", fold(typed)))
    return name if name in DIFFICULTIES else ""


def read_die(scene: Scene, typed: str, creature: Creature | None) -> tuple[Die, set[str]]:
    """A stat, a difficulty or dice text as a die, with the stats that it names."""
    text = typed.strip().removeprefix("+")
    stat = scene.sheets.canonical(fold(text))
    if creature and (die := rating(scene.numbers(creature).get(stat))):
        return die, {stat}
    if name := difficulty_named(text):
        return Die(DIFFICULTIES[name]), set()
    formula = scene.formula(text, creature)
    return die_in(formula, typed), {scene.sheets.canonical(name) for name in formula.names}


def successes(total: int, against: int, natural: int | None) -> int:
    return FUMBLE if natural == 1 else max(0, total) // max(1, against)


def outcome(count: int) -> str:
    return {FUMBLE: "fumble", 0: "failure", 1: "success"}.get(count) or f"{count} successes"
