from contextlib import suppress
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot import dice
from bot.dice import DiceError, FairDice
from bot.dice.parser import by_grammar, parse
from tests.dice.strategies import rolls

PIECES = [
    *"0123456789dDFW%+-*/()[]{}<>=!^,;#. xkhlrpetfs²−×",
    "kh",
    "adv",
    "vs",
    "str",
    "rank",
    "fire",
    "min(",
    "**",
    "\n",
]
noise = st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=16).map("".join)


def seeded():
    return FairDice(Random(7).randbytes)


@settings(max_examples=1500)
@given(noise | rolls)
def test_any_text_gives_a_result_that_fits_or_our_own_error(text):
    try:
        shown = str(dice.roll(text, {"str": 3, "weapon": "1d8"}, seeded()))
    except DiceError as error:
        shown = str(error)
    assert 0 < len(shown) <= 2000


@given(st.from_regex(r"[0-9]{1,3}d[1-9][0-9]?(k[hl][0-9])?([-+][0-9]{1,3})?", fullmatch=True))
def test_the_shortcut_for_common_rolls_agrees_with_the_grammar(text):
    assert parse(text) == by_grammar(text)


@settings(max_examples=500)
@given(rolls)
@example("3d6!x>=5")
@example("2d4e!!")
@example("1d20t3")
@example("d(5,d4)")
@example("1#200#7")
def test_the_echo_reads_as_the_same_roll(text):
    with suppress(DiceError):
        formula = dice.read(text)
        totals = [roll.total for roll in formula.roll(seeded()).rolls]
        try:
            echoed = dice.read(str(formula))
        except DiceError as error:
            raise AssertionError(f"{formula} cannot be read") from error
        assert [roll.total for roll in echoed.roll(seeded()).rolls] == totals
        assert str(echoed) == str(formula)
