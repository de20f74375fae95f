import io

import pytest
from PIL import Image

from bot import dice
from bot.dice.results import meet_or_beat
from bot.views import charts
from bot.views.odds import chi_square_tail, odds_reply, verdict


@pytest.mark.parametrize("text", ["5", "2d6 vs 8", "d6!", "100d100", "4dF", "d1000*10**12", "d2*1000000"])
def test_any_shape_of_odds_has_a_chart(text):
    image = Image.open(io.BytesIO(odds_reply(dice.read(text), meet_or_beat, False).file[1]))
    assert image.size == (charts.WIDTH, charts.HEIGHT)
    assert (0x56, 0xB4, 0xE9) in {colour for _, colour in image.getcolors(10_000)}


@pytest.mark.parametrize(("statistic", "chance"), [(30.144, 0.05), (36.191, 0.01), (18.338, 0.5), (0, 1)])
def test_the_chi_square_tail_matches_the_tables(statistic, chance):
    assert chi_square_tail(statistic) == pytest.approx(chance, abs=1e-4)


@pytest.mark.parametrize(
    ("counts", "word"),
    [
        ([4] * 20, "Too few"),
        ([10] * 20, "Ordinary"),
        ([5] * 10 + [15] * 10, "Lucky"),
        ([15] * 10 + [5] * 10, "Unlucky"),
        ([40] + [8] * 18 + [40], "Uneven"),
    ],
)
def test_the_verdict_on_luck(counts, word):
    assert verdict(counts).startswith(f"**{word}")
