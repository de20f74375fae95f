"""What each stored format holds must open in every later version."""

import shutil
from pathlib import Path

import pytest

from bot.importers import reading
from bot.store import doctor
from tests.scenario import Scenario

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*/table.db")), ids=lambda path: path.parent.name)
async def test_an_old_database_plays_on(own_house, tmp_path, fixture):
    own_house.path = Path(shutil.copy(fixture, tmp_path / "old.db"))
    table = Scenario(await own_house.restart())
    assert not doctor.examine(own_house.path).unreadable
    for game in ("pf2e", "13th-age", "orcus", "5td", "die-rank", "generic"):
        await table.table.type(f".server {game}")
        await table.play("""
            ? order Aria, Ogre, Lurker
            ? Aria: hp 46, bless, arrows 7
            ann /init log
            ? says aria attacks ogre
            ? lacks lurker
            ann /use action:Zap target:Ogre
            ? refused
            gm /redo
            ? Aria: hp 45
            ann /amend mod:adv ~ any
            gm /undo
            gm /undo
            gm /undo
            ? Aria: hp 50
            ann .click Next turn ~ any
            ? turn Ogre
            gm /encounter start name:Lair ~ any
        """)
    await table.play("ann /roll dice:sneak+loot ~ any\n? total 9\nann .click View\n? says **737**")


@pytest.mark.parametrize(
    "folder", sorted(path.parent for path in FIXTURES.glob("*/sheet.yaml")), ids=lambda path: path.name
)
def test_old_exports_import(folder):
    def read(name, characters):
        result = reading.read(name, (folder / name).read_bytes(), "pf2e", characters)
        return [imported.creature for imported in result.creatures]

    (aria,), (ogre,) = read("sheet.yaml", True), read("monsters.json", False)
    assert (aria.hp, aria.pools["arrows"].value, aria.spent, aria.effects[0].name) == (46, 7, {"zap": 1}, "bless")
    assert (ogre.hp, str(ogre.resistances[0])) == (500, "resist fire 2")
    assert (read("server.json", True), read("server.json", False)) == ([aria], [ogre])
