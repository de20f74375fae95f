import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.combat.creature import Creature, Pool
from bot.combat.editing import edit
from bot.combat.scene import Scene
from bot.combat.stat_block import Action, StatBlock
from bot.combat.state import States
from bot.errors import Refusal
from bot.importers import own
from bot.markup import printable
from bot.store import formats
from bot.systems import GAMES
from bot.systems.thirteenth_age.state import Battler
from tests.importers.made import numbers, one, result


def worn(game):
    """A sheet that has been through a fight."""
    creature, scene = Creature(id="sheet/7", owner=5, name="No", system=game, character=True), Scene(GAMES[game])
    edit(scene, creature, f"{GAMES[game].example}, arrows 3/20 per night, resist fire 5")
    (clause,) = scene.conditions.parse("blessed: +1 attack (save ends); aftereffect: persistent 1d6 fire")
    creature.effects = [effect.model_copy(update={"source": "sheet/9"}) for effect in clause.effects]
    creature.revise(
        actions=[Action(name="Zap", damage="1d6", uses="daily"), Action(name="Old", text="a\nb", imported=True)]
    )
    creature.hp, creature.temp_hp, creature.spent, creature.state = 2, 4, {"zap": 1}, States(Battler(rallied=True))
    return creature


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_everything_but_ids_comes_back(game, as_json):
    creature = worn(game)
    back = one(own.export([creature], as_json), game, characters=True)
    creature.id, creature.owner, creature.effects[0].source = "", 0, ""
    assert (back.creature, back.format, back.unread) == (creature, own.FORMAT, [])


@given(st.text(max_size=30).map(printable) | st.sampled_from(["yes", "+2", "1:30", "~", "“a”", "a\n\n b\n"]))
def test_any_text_comes_back(text):
    creature = Creature(name="Ox", system="generic", block=StatBlock(notes={"Lore": text}))
    assert all(one(own.export([creature], as_json)).creature == creature for as_json in (False, True))


def test_a_sheet_at_0_hp_stays_there():
    creature = worn("generic")
    creature.hp = 0
    assert one(own.export([creature]), characters=True).creature.hp == 0


def test_a_file_written_by_hand():
    creature = one(
        "turnwright: 1\ncreatures:\n- name: Ox\n  system: generic\n  stats: {hp: 9, str: 16, dex: +2, int: -1}\n"
        "  actions:\n  - {name: Stamp, save: dex, dc: 12, damage: 4}\n"
    ).creature
    assert [creature.hp, *(numbers(creature)[name] for name in ("str", "dex", "int"))] == [9, 3, 2, -1]
    assert list(creature.actions) == [Action(name="Stamp", save="dex", dc="12", damage="4")]


@pytest.mark.parametrize("characters", [False, True])
@pytest.mark.parametrize("version", [1, 2])
def test_a_file_that_names_no_game_or_kind_takes_the_channels_and_the_commands(version, characters):
    text = f"turnwright: {version}\ncreatures:\n- name: Ox\n  stats: {{hp: 22, ac: 15}}"
    creature = one(text, "pf2e", characters).creature
    assert (creature.system, creature.character, creature.hp) == ("pf2e", characters, 22)


def test_a_servers_export_gives_its_sheets_or_its_monsters():
    records = {
        "sheet/1": worn("pf2e").model_dump(exclude_defaults=True),
        "monster/2": {"id": "monster/2", "name": "Ox", "system": "pf2e", "stats": {"hp": 9}, "hp": 9},
        "member/5": {"active": "sheet/1"},
    }
    export = {"turnwright": 1, "server": {"records": records, "luck": []}}
    assert one(export, characters=True).creature.pools["arrows"] == Pool(value=3, maximum=20, per="daily")
    assert one(export).creature.name == "Ox"
    assert "Use `/sheet import`" in result(export).skipped[0]


def test_a_newer_version_is_refused():
    with pytest.raises(Refusal, match="newer Turnwright"):
        result({"turnwright": formats.CURRENT + 1, "creatures": [{"anything": "else"}]})


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"system": "chess"}, "no game called `chess`"),
        ({"colour": "red"}, "`colour` is not a field"),
        ({"stats": {"hp": "lots"}}, "`hp` cannot be `lots`"),
        ({"stats": {"ac": 10**9}}, "`ac` cannot be"),
        ({"system": "pf2e", "stats": {"level": 99}}, "`level` goes from"),
        ({"system": "orcus", "stats": {"role": "jester"}}, "`role` cannot be `jester`"),
        ({"temp_hp": "9" * 30}, "past the limit"),
        ({"actions": [{"name": "Bite"}, {"name": "bite"}]}, "two actions"),
        ({"effects": [{"name": "x"}] * 51}, "the limit is 50"),
    ],
)
def test_a_bad_creature_is_left_out(changes, words):
    good = {"name": "Ox", "system": "generic"}
    found = result({"turnwright": 1, "creatures": [good | changes, good]})
    assert len(found.creatures) == 1
    assert words in found.skipped[0]


@pytest.mark.parametrize("typed", ["EXPERT", " expert ", "Expert.", "ｅｘｐｅｒｔ"])
def test_a_rank_that_was_typed_by_hand(typed):
    creature = Creature(name="Ox", system="pf2e", block=StatBlock({"level": 1, "attack": typed}))
    assert one(own.export([creature]), "pf2e").creature.stats["attack"] == "expert"


def test_a_name_with_its_accents_saved_apart():
    assert one(own.export([Creature(name="Rene\u0301e", system="generic")])).creature.name == "Ren\u00e9e"
