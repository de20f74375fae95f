import subprocess
import sys

import pytest

from bot import dice
from bot.dice import DiceError, ScriptedDice

STATS = {"str": 3, "weapon": "2d6"}


def rolled(text, **faces):
    source = ScriptedDice({int(die[1:]): given for die, given in faces.items()})
    result = dice.roll(text, STATS, source)
    assert not source.unscripted
    assert not source.unused
    return result


@pytest.mark.parametrize(
    ("text", "faces", "total", "note"),
    [
        ("4d6k3", {"d6": [3, 6, 5, 1]}, 14, ""),
        ("4d6k=3", {"d6": [3, 6, 3, 1]}, 6, ""),
        ("4d6d1", {"d6": [3, 6, 5, 2]}, 14, ""),
        ("4d6p1", {"d6": [1, 6, 1, 2]}, 8, ""),
        ("2d6r1", {"d6": [1, 4, 1]}, 5, "rerolls once"),
        ("2d6rr1", {"d6": [1, 4, 1, 2]}, 6, ""),
        ("2d6ro2", {"d6": [1, 2, 6]}, 7, ""),
        ("3d6e5", {"d6": [6, 5, 1, 2]}, 14, "takes only a 5"),
        ("3d6ie5", {"d6": [6, 5, 1, 2, 2]}, 16, ""),
        ("5d10>=8", {"d10": [8, 9, 1, 2, 10]}, 1, "compares the total"),
        ("5d6=6", {"d6": [6, 6, 1, 2, 3]}, 2, ""),
        ("4d10>=8f1", {"d10": [8, 9, 1, 2]}, 1, ""),
        ("3d10 t8 ie10 f2", {"d10": [10, 8, 1, 9]}, 2, ""),
        ("1d6!=3", {"d6": [3]}, 0, "compares the total"),
        ("3d6!>=5", {"d6": [5, 1, 1, 2]}, 9, ""),
        ("3d6! >= 5", {"d6": [5, 1, 1]}, 1, ""),
        ("-7/2", {}, -3, ""),
        ("-7//2", {}, -4, ""),
        ("round(-5/2)", {}, -2, ""),
        ("+d20", {"d20": [4]}, 4, "only a sign"),
        ("4d6kh1kl1", {"d6": [3, 6, 5, 1]}, 7, ""),
        ("(2d6+1d8)kh1", {"d6": [3, 4], "d8": [5]}, 12, "one value"),
        ("{2d6+1d8}kh1", {"d6": [3, 4], "d8": [5]}, 5, ""),
        ("1d6!p", {"d6": [6, 3]}, 8, ""),
        ("2d6 ! fire", {"d6": [6, 6]}, 12, ""),
        ("2W+Str", {"d6": [1, 2, 3, 4]}, 13, ""),
        ("weapon^1", {"d8": [1, 2]}, 3, ""),
        ("d20+5 vs 18 adv", {"d20": [3, 9]}, 14, ""),
        ("2dW^1+Str", {"d8": [1, 2, 3, 4]}, 13, ""),
    ],
)
def test_where_dialects_disagree(text, faces, total, note):
    result = rolled(text, **faces)
    assert result.total == total
    assert note in " ".join(result.notes) if note else not result.notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("d6!>6", "No face"),
        ("10d10>8f1", "Roll20"),
        ("d20cs>18", "count dice"),
        ("{3d6}>=5", "each die or the total"),
        ("3d6!p1", "two things"),
        ("2d6x2", "two things"),
        ("3d6x2=6", "limit in Foundry"),
        ("d20 // sword", "#"),
        ("d20+5 sword kh1", "notation inside a label"),
        ("4d6 drop lowest", "as notation"),
        ("d20 plus 5", "as notation"),
        ("1" * 1001, "limit is 1,000"),
        ("10001d6", "10,000"),
        ("d1000001", "1,000,000 sides"),
        ("(" * 51 + "1" + ")" * 51, "50 deep"),
        ("101x d6", "100"),
        ("10**19", "10^18"),
    ],
)
def test_what_cannot_be_read_safely_is_refused(text, cause):
    with pytest.raises(DiceError) as refusal:
        dice.roll(text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("text", ["d20+3 save vs poison", "d20+str save vs poison"])
def test_a_label_may_hold_vs(text):
    assert str(rolled(text, d20=[4])).startswith("save vs poison: ")


def test_an_error_points_at_the_place():
    with pytest.raises(DiceError) as refusal:
        dice.roll("1d20+?")
    assert "1d20+?\n     ^" in str(refusal.value)


def test_the_library_imports_no_discord():
    script = "import sys, bot.dice; print(bot.dice.roll('3d1').total, 'discord' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["3", "False"]
