"""A sheet's file holds none of the GM's secrets."""

import pytest

from bot.combat.creature import Creature
from bot.combat.effects import Effect
from bot.combat.scene import Scene
from bot.combat.state import States
from bot.importers import own
from bot.systems import GAMES
from bot.systems.five_torches.state import Corruption
from bot.systems.thirteenth_age.state import OngoingDamage
from tests.app.test_importing import download, upload
from tests.importers.made import one, said


def parsed(game, phrase, source="fight/1"):
    (clause,) = Scene(GAMES[game]).conditions.parse(phrase)
    return clause.effects[0].copy_with(source=source)


SEQUEL = "dazed (save ends); aftereffect: blinded (save ends)"


@pytest.mark.parametrize(
    ("game", "effect", "secret", "name"),
    [
        ("pf2e", parsed("pf2e", "venom: fort 37, 1d4 poison / 9d6 poison"), "37", "onset of venom"),
        ("5td", Effect(name="corruption", value=2, state=States(Corruption(dc=37))), "37", "stage 2 of corruption"),
        ("13th-age", Effect(name="burning", damage="5", state=States(OngoingDamage(17))), "17", "burning"),
        ("orcus", parsed("orcus", SEQUEL), "blinded", "dazed"),
    ],
)
def test_a_secret_is_left_out_and_the_import_says_so(game, effect, secret, name):
    sheet = Creature(name="Kit", system=game, character=True, effects=[effect])
    assert secret.encode() in own.export([sheet])
    file = own.export([sheet], secrets=False)
    assert secret.encode() not in file
    back = one(file, game, characters=True)
    assert [effect.name for effect in back.creature.effects] == [name]
    assert said(back, f"only a GM knows of `{name}`")


def test_what_a_character_caused_stays_whole():
    sheet = Creature(name="Kit", system="orcus", character=True, effects=[parsed("orcus", SEQUEL, "sheet/1")])
    assert own.export([sheet], secrets=False) == own.export([sheet])


async def test_only_the_servers_export_has_an_afflictions_terms(table):
    await table.play("""
        gm /config system system:pf2e
        ann /sheet create name:Kit stats:level 3, hp 44, ac 20
        gm /init start
        gm /init add name:Adder at:5 stats:hp 9
        ann /init join at:10
        gm /effect add target:Kit effect:venom: fort 37, at stage 1, clumsy 1 / 9d6 poison by:Adder
        gm /config export
    """)
    assert b"9d6" in download(table)[1]
    await table.play("ann /sheet export\n? says only a GM knows")
    name, data = download(table)
    assert b"37" not in data and b"9d6" not in data
    await table.play(".server elsewhere")
    assert "only a GM knows" in (await upload(table, "ann", "sheet import", name, data)).message["content"]
    await table.play("ann /sheet show\n? says stage 1 of venom\n? says clumsy 1")
