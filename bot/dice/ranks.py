"""The ladder of die ranks, and levels of advantage."""

from bot.dice.errors import MAX_DICE, DiceError, too_many_dice
from bot.dice.tree import Dice, Group, Node, Operator, Selector

LADDER = (2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 30, 36, 48, 60)
_DIE_BY_DIE = ("ro", "rr", "mi", "ma", "!!", "!!p", "sa", "sd")


def step_rank(sides: int, ranks: int) -> tuple[int, int]:
    """The die so many ranks away, and the levels of advantage that ranks past an end become."""
    if sides not in LADDER:
        ladder = " ".join(f"d{size}" for size in LADDER)
        raise DiceError(f"A d{sides or 'F'} has no rank. The ladder is {ladder}.")
    wanted = LADDER.index(sides) + ranks
    reached = min(max(wanted, 0), len(LADDER) - 1)
    return LADDER[reached], wanted - reached


def shifted(dice: Dice, levels: int = 0, ranks: int = 0) -> Node:
    """The dice with ranks and levels of advantage applied. A keep that they already have counts as levels."""
    count, sides, operators = dice.count, dice.sides, dice.operators
    if not isinstance(count, int) or not isinstance(sides, int):
        raise DiceError("Advantage and ranks need plain dice, such as `d20 adv`, not a rolled number of them.")
    if ranks:
        sides, spare = step_rank(sides, ranks)
        levels += spare
    if not levels:
        return Dice(count, sides, operators)
    if abs(levels) > MAX_DICE:
        raise too_many_dice()
    kept, before = count, operators
    match operators:
        case (*earlier, Operator("k", (Selector("h" | "l" as end, number),))) if number <= count:
            kept, before = number, tuple(earlier)
    if any(o.kind not in _DIE_BY_DIE or any(s.ranked for s in o.selectors) for o in before):
        return Group((Dice(count, sides, operators),) * (abs(levels) + 1), (_keep(levels, 1),))
    if kept < count:
        levels += (count - kept) * (1 if end == "h" else -1)
    return Dice(kept + abs(levels), sides, (*before, _keep(levels, kept)) if levels else before)


def _keep(levels: int, count: int) -> Operator:
    return Operator("k", (Selector("h" if levels > 0 else "l", count),))
