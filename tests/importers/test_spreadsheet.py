import pytest

from bot.combat.stat_block import Action
from bot.errors import Refusal
from tests.importers.made import numbers, one, result, said, target_after

CLEAN = "Name,HP,AC,Stealth\nWyrm,1200,21,-1\n"


@pytest.mark.parametrize(
    "text",
    [
        "Name;HP;AC;Stealth\nWyrm;1.200;21,0;(1)\n",
        "Name\tHit Points\tArmor Class\tStealth\nWyrm\t1,200\t21\t−1\n",
        "sep=;\nMonster; Max HP ;AC:;Stealth;;\n Wyrm ;1 200;2.1E+01;'-1;;\n",
        'Swamp monsters,,,\n,,,\nName,HP,AC,Stealth\n,,,\nWyrm,"1,200",21,-1\nName,HP,AC,Stealth\n',
        ",Name,HP,AC,Stealth,Speed\n0,Wyrm,1200,21,-1,n/a\n",
        "Name,HP,AC,Stealth\nWyrm,1200,21,-1\nTotal,1200,21,-1\n",
    ],
)
def test_as_spreadsheets_save_it(text):
    assert one(text) == one(CLEAN)
    assert one(text).creature.stats == {"hp": 1200, "ac": 21, "stealth": "-1"}


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("die-rank", "name,ref,attack,defense,hp\nImp,d8,d10,d6,5", {"attack": "d10", "hp": 5}),
        ("pf2e", "name,level,hp,ac,fort,athletics\nImp,3,40,18,9,expert", {"fort": 9, "athletics": 7}),
        ("13th-age", "name,level,hp,ac,pd,md,rank\nImp,2,9,17,15,11,Mook", {"pd": 15, "rank": "mook"}),
        ("orcus", 'name,stats\nImp,"level 3, role wrecker, ac 30"', {"level": 3, "ac": 30}),
        ("5td", "name,hp,ac,str,dex\nImp,9,12,16,8", {"str": 3, "dex": -1}),
    ],
)
def test_it_is_read_under_the_channels_game(game, text, expected):
    creature = one(text, game).creature
    assert creature.system == game
    assert {name: numbers(creature)[name] for name in expected} == expected


def test_a_system_column_and_sheets():
    creature = one("name,system,hp\nKit,Pathfinder,20", characters=True).creature
    assert (creature.system, creature.character, creature.pools["hero points"].value) == ("pf2e", True, 1)


@pytest.mark.parametrize(
    ("columns", "cells", "modifiers"),
    [("Str,Dex", "16,8", [3, -1]), ("Str mod,Dex mod", "8,9", [8, 9]), ("Str score,Dex score", "2,4", [-4, -3])],
)
def test_scores_and_modifiers(columns, cells, modifiers):
    creature = one(f"Name,{columns}\nOx,{cells}").creature
    assert [numbers(creature)[name] for name in ("str", "dex")] == modifiers


def test_modifiers_that_lost_their_signs_are_announced():
    imported = one("Name,HP,AC,Str,Dex\nOx,9,12,4,-1")
    assert numbers(imported.creature)["str"] == 4
    assert said(imported, "read as modifiers")


def test_actions():
    creature = one(
        "Name,HP,Attack,To hit,Damage,Damage type,Action 2,Save 2,DC 2,Damage 2,Uses 2\n"
        "Imp,9,Sting,6,1d4+2,Piercing,Spit,ref,14,2d6 acid,encounter"
    ).creature
    assert list(creature.actions) == [
        Action(name="Sting", to_hit="+6", damage="1d4+2 piercing", imported=True),
        Action(name="Spit", save="ref", dc="14", damage="2d6 acid", uses="encounter", imported=True),
    ]
    assert target_after(creature, "Sting", 14).hp == 95
    assert one("Name,HP,Attack,Damage\nImp,9,4,1d6").creature.action("Attack").to_hit == "+4"


def test_defences_notes_and_what_is_missing():
    imported = one('Name,HP,Resistances,Immune,Habitat,Luck\nImp,9 (2d8),"fire 5, cold",poison,Hot caves,3')
    assert list(map(str, imported.creature.resistances)) == ["resist fire 5", "resist cold", "immune poison"]
    assert (imported.creature.hp, imported.creature.notes["Habitat"]) == (9, "Hot caves")
    assert said(imported, "It has no `ac`") and said(imported, "custom stats")


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Imp,about 9,12", "`hp` takes one value"),
        ("Imp,9,#REF!", "`ac` takes one value"),
        ("Imp,lots,12", "`hp` cannot be `lots`"),
        ("Imp,9,12,5", "under no heading"),
        (",9,12", "no name"),
        ("Imp,,", "no stats"),
        ("OX,1,1", "earlier row"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_import(row, words):
    found = result(f"Name,HP,AC\nOx,9,12\n{row}\n")
    assert [imported.creature.name for imported in found.creatures] == ["Ox"]
    assert found.skipped[0].startswith("Row 3") and words in found.skipped[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,HP\n", "no creatures"),
        ("Name,HP,hp\nOx,1,2", "Two columns"),
        pytest.param("Name,HP\n" + "Ox,1\n" * 10_001, "10,000", id="many"),
    ],
)
def test_refusals(text, words):
    with pytest.raises(Refusal, match=words):
        result(text)
