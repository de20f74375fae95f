import re
from itertools import cycle, islice

import pytest

from bot.dice import DiceError, ScriptedDice, read
from bot.dice.formula import Stats


@pytest.mark.parametrize(
    ("text", "repeats", "label"),
    [
        ("2 (scores) 4d6 k3", 2, "scores"),
        ("6x (ability scores) 4d6kh3", 6, "ability scores"),
        ("3 [to hit] d20+5", 3, "to hit"),
        ("3#[to hit] d20+5", 3, "to hit"),
        ("3 (to hit) d20+5", 3, "to hit"),
        ("(fireball) 8d6", 1, "fireball"),
        ("2 (bow) 1d20 # long range", 2, "bow long range"),
    ],
)
def test_a_label_in_brackets_may_come_before_the_dice(text, repeats, label):
    assert [roll.label for roll in read(text).roll().rolls] == [label] * repeats


@pytest.mark.parametrize("text", ["2 (level)d6", "2 (level) d6", "2 (1+2)d6"])
def test_brackets_that_hold_a_number_are_still_a_count(text):
    assert read(text, Stats({"level": 3})).roll(ScriptedDice({6: [1] * 6})).total == 6


@pytest.mark.parametrize("text", ["2 (levl)d6", "2 (d4) 4d6", "2 (hit+5) 1d20"])
def test_notation_in_brackets_is_no_label(text):
    with pytest.raises(DiceError):
        read(text)


@pytest.mark.parametrize("room", [1850, 600])
@pytest.mark.parametrize("repeats", [30, 50, 100])
@pytest.mark.parametrize("label", ["", " # " + "a long label " * 7])
def test_a_long_repeated_roll_keeps_every_outcome(repeats, label, room):
    dice = ScriptedDice({20: list(islice(cycle([3, 18]), repeats))})
    text = read(f"{repeats}x d20+5 vs 15{label}").roll(dice).text(room=room)
    assert len(text) <= room
    for outcome, total in (("Success", 23), ("Failure", 8)):
        assert sum(int(times or 1) for times in re.findall(rf"\*\*{outcome}\*\*(?: ×(\d+))?", text)) == repeats / 2
        assert len(re.findall(rf"\b{total}\b", text)) == repeats / 2
