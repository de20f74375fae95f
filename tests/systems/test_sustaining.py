import pytest

from bot.systems import GAMES


@pytest.mark.parametrize("move", ["sustain", "maintain"])
@pytest.mark.parametrize("game", GAMES)
async def test_every_game_can_keep_up_a_sustained_effect(table, game, move):
    await table.play(f"""
        gm /init start system:{game}
        ann /sheet create name:Aria stats:hp 20
        ann /init join at:20
        gm /init next
        ann /effect add target:me effect:song (sustained)
        gm /init next
        ann /do move:{move}
        gm /init next
        ? Aria: song
        gm /init next
        ? Aria: no song
    """)
