from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import assume, given, settings

from bot import dice
from bot.dice import DiceError
from bot.dice.tree import faces
from tests.dice.strategies import OPERATORS, expressions, pools


class NeedsAFace(Exception):
    pass


class Path:
    def __init__(self, chosen):
        self.left = list(chosen)

    def draw(self, sides, count):
        if len(self.left) < count:
            raise NeedsAFace(sides)
        drawn, self.left = self.left[:count], self.left[count:]
        return drawn


def brute_force(text, most=3000):
    """Rolls every sequence of faces."""
    formula, chances, paths = dice.read(text), Counter(), [((), Fraction(1))]
    for _ in range(most):
        if not paths:
            return dict(chances)
        path, chance = paths.pop()
        try:
            chances[formula.roll(Path(path)).total] += chance
        except NeedsAFace as need:
            every = faces(need.args[0])
            paths += [((*path, face), chance / len(every)) for face in every]
    return None


FINITE = [operator for operator in OPERATORS if "!" not in operator and operator != "rr1"]


@settings(max_examples=250)
@given(expressions(pools(range(4), ("2", "3", "4", "F"), FINITE), leaves=3))
def test_odds_match_brute_force(text):
    try:
        expected = brute_force(text)
    except DiceError:
        expected = None
    assume(expected)
    odds = dice.odds(text)
    assert not odds.samples
    assert odds.chances == expected


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("4d6kh3", icepool.d6.highest(4, 3)),
        ("20d6", 20 @ icepool.d6),
        ("10d10kh3", icepool.d10.highest(10, 3)),
        ("7d8dl2dh1", icepool.d8.pool(7)[2:6].sum()),
        ("50d20kh10", icepool.d20.highest(50, 10)),
        ("9d6kl4", icepool.d6.lowest(9, 4)),
        ("5d6rr1", 5 @ icepool.d6.reroll([1], depth="inf")),
        ("8d10cs>=8", 8 @ icepool.d10.map(lambda face: int(face >= 8))),
        ("d20+5 dis 2", icepool.d20.lowest(3) + 5),
        ("(1d4)d6", icepool.d4 @ icepool.d6),
    ],
)
def test_odds_match_icepool(text, die):
    expected = {total: Fraction(weight, die.denominator()) for total, weight in die.items() if weight}
    assert dice.odds(text).chances == expected


@pytest.mark.parametrize("text", ["2d6!", "2d6!!"])
def test_explosions_are_exact_up_to_a_stated_cut(text):
    odds, die = dice.odds(text), 2 @ icepool.d6.explode(depth=8)
    assert all(odds.chances[total] == die.probability(total) for total in range(2, 30))
    assert 0 < odds.cut_off < Fraction(1, 10**6)
    assert sum(odds.chances.values()) + odds.cut_off == 1
    assert "cut off" in str(odds)


def test_a_target_gives_the_chance_of_each_outcome():
    assert dice.odds("d20+5 adv vs 14").outcomes == {"Success": Fraction(21, 25), "Failure": Fraction(4, 25)}


def test_costly_odds_are_sampled_and_say_so():
    odds = dice.odds("20d100*20d100*20d100")
    assert odds.samples >= 500
    assert "sampled" in str(odds)


def test_hopeless_odds_are_refused():
    with pytest.raises(DiceError, match="too large"):
        dice.odds("9000d1000kh4000")
