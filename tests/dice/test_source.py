from collections import Counter
from random import Random

import pytest

from bot.dice import DiceError, FairDice, ScriptedDice
from bot.dice.tree import FATE, faces


@pytest.mark.parametrize("sides", [2, 6, 20, 100, 129, 255, 256, 1000, FATE])
def test_faces_pass_a_chi_square_test(sides):
    every = faces(sides)
    counts = Counter(FairDice(Random(sides).randbytes).draw(sides, 200 * len(every)))
    statistic, freedom = sum((counts[face] - 200) ** 2 / 200 for face in every), len(every) - 1
    assert set(counts) == set(every)
    assert statistic < freedom * (1 - 2 / (9 * freedom) + 3.09 * (2 / (9 * freedom)) ** 0.5) ** 3  # p = 0.001


@pytest.mark.parametrize("sides", [3, 6, 7, 20, 100, 129, 255])
def test_every_face_has_as_many_bytes_as_any_other(sides):
    counts = Counter(FairDice(lambda size: bytes(range(256))).draw(sides, 256 - 256 % sides))
    assert counts == dict.fromkeys(range(1, sides + 1), 256 // sides)


def test_a_script_cannot_give_a_face_that_the_die_lacks():
    with pytest.raises(DiceError, match="cannot show 7"):
        ScriptedDice({6: [7]})
