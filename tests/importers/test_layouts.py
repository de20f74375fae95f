"""The ways in which people lay out a table."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.importers.reading import read
from tests.importers.made import one, result

OGRE, IMP = ("Ogre", {"hp": 59, "ac": 11}), ("Imp", {"hp": 9, "ac": 13})


def stats(text):
    found = result(text)
    assert not found.skipped
    return [(imported.creature.name, imported.creature.stats) for imported in found.creatures]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Ogre,Imp\nHP,59,9\nAC,11,13",
        ",Ogre,Imp\nHP,59,9\nAC,11,13",
        "Stat\tOgre\tImp\nHit Points\t59\t9\nArmor Class\t11\t13",
        "Swamp;Ogre;Imp\nHP;59;9\nAC;11;13",
        "Swamp monsters,,,\n,,,\n,Name,Ogre,Imp\n,HP,59,9\n,Defences,,\n,AC,11,13",
        "HP,59,9\nName,Ogre,Imp\nAC,11,13",
        "Name,Ogre\nHP,59\nAC,11\n\nName,Imp\nHP,9\nAC,13",
        "Ogre,\nHP,59\nAC,11\n,\nImp,\nHP,9\nAC,13",
        "Name,Ogre,,Name,Imp\nHP,59,,HP,9\nAC,11,,AC,13",
        "Imp,Ogre,Name\n9,59,HP\n13,11,AC",
        ",HP,AC\nOgre,59,11\nImp,9,13",
        "Name,HP,AC\nOgre,59,11\n\nName,AC,HP\nImp,13,9",
        "| Name | HP | AC |\n|:--|--:|:-:|\n| **Ogre** | 59 | 11 |\n| [Imp](http://x.test) | `9` | 13 |",
        "Name | HP | AC\n--- | --- | ---\nOgre | 59 | 11\nImp | 9 | 13",
        "# Swamp\n\nThey lurk.\n\n> | Name | HP | AC |\n> | Ogre | 59 | 11 |\n> | Imp | 9 | 13 |\n\nThat is all.",
        "| | Ogre | Imp |\n|-|-|-|\n| **HP** | 59 | 9 |\n| **AC** | 11 | 13 |",
        "## Ogre\n| HP | AC |\n|-|-|\n| 59 | 11 |\n\n## Imp\nSmall\n| Stat | Value |\n|-|-|\n| HP | 9 |\n| AC | 13 |",
    ],
)
def test_two_creatures(text):
    assert stats(text) == [OGRE, IMP]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Ogre\nHP,59\nAC,11",
        "Stat,Value\nName,Ogre\nHP,59\nAC,11",
        "Ogre\nHP,59\nAC,11",
        "Ogre,Value\nHP,59\nAC,11",
        "Name:,Ogre,AC:,11\nHP:,59,,",
        "Name,Ogre\n,\nHP,AC\n59,11",
        "Name,Ogre,\nStat,Current,Max\nHP,40,59\nAC,11,",
    ],
)
def test_one_creature(text):
    assert stats(text) == [OGRE]


def test_a_creature_that_is_called_like_a_stat():
    assert stats("Name,Will\nHP,9") == stats("Name,HP\nWill,9") == [("Will", {"hp": 9})]


def test_words_that_only_look_like_headings():
    assert stats("Name,Max\nHP,9\nTotal,2") == [("Max", {"hp": 9, "total": 2})]


def test_with_no_name_the_file_gives_one():
    assert read("Cave_Ogre.csv", b"HP,59\nAC,11", "generic", False).creatures[0].creature.name == "Cave Ogre"
    with pytest.raises(Refusal, match="Add a `Name` row"):
        result("HP,59\nAC,11")
    with pytest.raises(Refusal, match="several columns of numbers"):
        read("two.csv", b"HP,59,9\nAC,11,13", "generic", False)
    with pytest.raises(Refusal, match="several rows of numbers"):
        read("two.csv", b"HP,AC\n59,11\n9,13", "generic", False)


def test_a_character_sheet():
    creature = one(
        "Character Name,Kit,,Class,Wizard\nRace,Elf,,Level,3\nMax HP,20,,Current HP,12\n,,,,\n"
        "STR,DEX,CON\n8,16 (+3),12\n,,,,\nWeapon,To hit,Damage\nDagger,5,1d4+3\nStaff,1,1d6-1",
        characters=True,
    ).creature
    assert (creature.name, creature.hp, creature.notes) == ("Kit", 12, {"Race": "Elf", "Class": "Wizard"})
    assert creature.stats == {"hp": 20, "level": 3, "str": 8, "dex": 16, "con": 12}
    assert [(action.name, action.to_hit) for action in creature.actions] == [("Dagger", "+5"), ("Staff", "+1")]


def test_a_bad_column_is_named_and_the_rest_import():
    found = result("Name,Ogre,Imp\nHP,59,lots\nAC,11,13")
    assert [imported.creature.name for imported in found.creatures] == ["Ogre"]
    assert found.skipped[0].startswith("Column 3 (`Imp`)")


def test_numbers_outside_a_markdown_table_are_named():
    assert "line 4" in result("| Name | HP |\n|-|-|\n| Ogre | 59 |\nIts AC is 11.").skipped[0]


def test_a_stat_block_with_a_table_in_it_is_still_a_stat_block():
    block = "## Ogre\n2nd level troop\nInitiative: +4\nClub +7 vs. AC—6 damage\n| AC | 18 |\n| PD | 16 |\n| MD | 12 |\n"
    assert one(block + "| HP | 36 |").creature.action("Club").to_hit


CELLS = st.sampled_from(
    [
        "",
        "",
        "Name",
        "HP",
        "Max",
        "Current",
        "AC",
        "Str",
        "Mod",
        "Value",
        "Weapon",
        "Damage",
        "CR",
        "Ox",
        "5",
        "1/4",
        '"',
    ]
)


@settings(max_examples=300)
@given(st.lists(st.lists(CELLS, max_size=5), max_size=6), st.sampled_from([",", "|"]))
def test_any_table_is_refused_or_gives_named_creatures_with_stats(rows, delimiter):
    creatures = []
    with suppress(Refusal):
        creatures = result("\n".join(delimiter.join(row) for row in rows)).creatures
    assert all(imported.creature.name and imported.creature.stats for imported in creatures)
