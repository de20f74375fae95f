import pytest

from bot.combat.sizes import SIZES, size_of
from bot.combat.stat_block import Action
from bot.errors import Refusal
from bot.systems import GAMES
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
        ("Imp,20-Dec,12", "`hp` is the date `20-Dec`"),
        ("Imp,2-12,12", "`hp` takes one value"),
        ("Imp,20/12,12", "at most 12"),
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


@pytest.mark.parametrize("cell", ["#REF!", "12 to 14", "high", "2026-01-04", "1/4", "12.5", '"12', "9999999"])
def test_a_bad_cell_costs_only_itself(cell):
    imp, ox = result(f"Name,HP,AC,Stealth\nImp,9,{cell},4\nOx,20,12,1\n").creatures
    assert ox.creature.stats == {"hp": 20, "ac": 12, "stealth": 1}
    if cell == '"12':
        assert imp.creature.stats == {"hp": 9, "ac": 12, "stealth": 4}
    else:
        assert (imp.creature.stats, imp.creature.pools) == ({"hp": 9, "stealth": 4}, {})
        assert said(imp, f"`AC {cell}`")


@pytest.mark.parametrize(
    "cell", ["1/4", "¼", "1⁄4", "0.25", "4-Jan", "Jan-04", "01-Apr", "1/4/2026", "2026-04-01", "46026", "1/4 (50 XP)"]
)
def test_a_fraction_is_neither_a_pool_nor_a_number(cell):
    imported = one(f"Name,HP,AC,CR\nImp,7,15,{cell}")
    creature = imported.creature
    assert (creature.stats, creature.pools, creature.notes) == ({"hp": 7, "ac": 15}, {}, {"CR": "1/4"})
    assert said(imported, "`CR 1/4` is a fraction")
    assert one(f"Name,HD\nImp,{cell}", "5td").creature.stats == {"hd": "1/4"}


def test_a_counter_is_announced():
    imported = one("Name,HP,Arrows,Range,Threat,Current ki,Max ki\nImp,7,12/20,30/120,1/2,1,2")
    assert {name: str(pool) for name, pool in imported.creature.pools.items()} == {"arrows": "12/20", "ki": "1/2"}
    assert imported.creature.notes == {"Range": "30/120", "Threat": "1/2"}
    assert said(imported, "read as a counter")


@pytest.mark.parametrize(
    ("columns", "cells"),
    [
        ("Current HP,Max HP", "12,20"),
        ("HP (max),HP (current)", "20,12"),
        ("HP,Max HP", "12,20"),
        ("Hit Points,Curr. HP", "20,12"),
        ("hp_current,MaxHP", "12,20"),
        ("HP,Max", "12,20"),
        ("Hit Point Maximum,Current Hit Points", "20,12"),
        ("HP", "12/20"),
        ("Current HP", "12 / 20"),
        ("HP (current/max)", "12 of 20"),
    ],
)
def test_current_and_maximum_hp(columns, cells):
    imported = one(f"Name,{columns},Temp HP,AC\nKit,{cells},3,15", characters=True)
    creature = imported.creature
    assert (creature.hp, creature.temp_hp, creature.stats, imported.unread) == (12, 3, {"hp": 20, "ac": 15}, [])


@pytest.mark.parametrize(
    ("columns", "cells", "hp", "words"),
    [
        ("Current HP", "20", 20, "taken as its maximum"),
        ("Current HP,Max HP", "25,20", 20, "`Current HP 25` was not read"),
        ("Current HP,Max HP", "-3,20", 0, "below 0"),
    ],
)
def test_doubtful_hp_are_named(columns, cells, hp, words):
    imported = one(f"Name,{columns}\nKit,{cells}", characters=True)
    assert (imported.creature.hp, imported.creature.stats) == (hp, {"hp": 20})
    assert said(imported, words)


@pytest.mark.parametrize("game", GAMES)
def test_text_columns_refuse_no_row(game):
    creature = one(
        "Name,Class,Race,Alignment,Size,Role,Weapon,Armor,HP,Notes\n"
        'Kit,Witch 3 / Monk 1,Half-Elf,CG,Medium,Face,Old broom,Thick coat,20,"Owes 5 gp, at least"',
        game,
        characters=True,
    ).creature
    assert creature.hp == 20
    assert {"Witch 3 / Monk 1", "Half-Elf", "CG", "Medium", "Owes 5 gp, at least"} <= set(creature.notes.values())


def test_repeated_columns():
    creature = one("Name,HP,Str,Mod,Dex,Mod,Attack,Damage,Attack,Damage\nOx,9,16,3,8,-1,Horn,1d6,Hoof,1d4").creature
    assert creature.stats == {"hp": 9, "str": 16, "dex": 8}
    assert [(action.name, action.damage) for action in creature.actions] == [("Horn", "1d6"), ("Hoof", "1d4")]


def test_lists_of_skills_and_saves():
    creature = one('Name,HP,Dex,Skills,Saves\nOx,9,12,"Stealth +5, Perception +2",Dex +4').creature
    assert creature.stats == {"hp": 9, "dex": 12, "stealth": "+5", "perception": "+2", "dex save": "+4"}


def test_a_monster_that_is_saved_wounded_is_announced():
    assert said(one("Name,HP,AC\nOx,12/20,10"), "saved wounded")


@pytest.mark.parametrize("turned", [False, True])
def test_an_actions_cost_range_area_and_scale(turned):
    rows = [
        ["Name", "Level", "HP", "Action", "Save", "DC", "Damage", "Cost", "Range", "Area", "Scale"],
        ["Imp", "3", "9", "Spit", "ref", "21", "1d6", "2", "30 ft", "burst 10", "level 3: 4d6"],
    ]
    imported = one("\n".join(map(",".join, zip(*rows, strict=True) if turned else rows)), "pf2e")
    (spit,) = imported.creature.actions
    assert (spit.cost, spit.range, spit.area) == ("2", "30 ft", "burst 10")
    assert target_after(imported.creature, "Spit", 10).hp == 88


def test_a_reaction_that_does_a_later_action():
    creature = one(
        "Name,HP,Action,Does,When,Action,To hit,Damage,Range\nImp,9,Lash out,Sting,I am hit,Sting,+10,4,reach 10"
    ).creature
    assert [(a.name, a.when, a.range) for a in creature.actions] == [
        ("Sting", "", "reach 10"),
        ("Lash out", "I am hit", ""),
    ]
    assert target_after(creature, "Lash out", 12).hp == 96


@pytest.mark.parametrize(
    ("columns", "cells", "own", "reach"),
    [
        ("Range,HP,Action,Damage", "30,9,Sting,4", 30, ""),
        ("HP,Range,Action,Damage", "9,30,Sting,4", 30, ""),
        ("Action,Damage,HP,Range", "Sting,4,9,30", 30, ""),
        ("Action,Damage,HP,Action range", "Sting,4,9,30", None, "30"),
        ("HP,Range,Action,Damage,Range", "9,30,Sting,4,60", 30, "60"),
    ],
)
def test_a_creatures_own_range_is_no_actions(columns, cells, own, reach):
    creature = one(f"Name,{columns}\nImp,{cells}").creature
    assert (creature.stats.get("range"), creature.actions[0].range) == (own, reach)


def test_words_that_suit_no_action_are_the_creatures():
    creature = one("Name,HP,Action,Damage,Area,Cost,Scale,Size\nImp,9,Sting,4,Swamp,15 gp,2,Tiny").creature
    assert list(creature.actions) == [Action(name="Sting", damage="4", imported=True)]
    assert (creature.notes, creature.stats["scale"]) == ({"Area": "Swamp", "Cost": "15 gp", "Size": "Tiny"}, 2)


def test_a_bad_option_costs_only_itself():
    imported = one("Name,HP,Action 1,Damage 1,Range 1,Cost 1\nImp,9,Sting,4,a stone's throw,free")
    (sting,) = imported.creature.actions
    assert (sting.damage, sting.cost, sting.range, sting.text) == ("4", "free", "", "range: a stone's throw")
    assert said(imported, "is kept as text")


@pytest.mark.parametrize(
    ("columns", "cells", "creatures", "actions"),
    [
        ("Traits,HP,Action,Damage,Traits", "fiend,9,Sting,4,poison", "fiend", "poison"),
        ("Action,Damage,HP,Traits", "Sting,4,9,fiend", "fiend", ""),
        ("Action,Damage,HP,Traits", "Sting,4,9,agile", None, "agile"),
    ],
)
def test_whose_traits_they_are(columns, cells, creatures, actions):
    creature = one(f"Name,{columns}\nImp,{cells}").creature
    assert (creature.notes.get("Traits"), creature.actions[0].traits) == (creatures, actions)


@pytest.mark.parametrize(
    ("size", "speed", "expected"),
    [
        ("L", "30 ft., fly 60 ft.", ("large", 30)),
        ("Huge (tall)", "40 feet; swim 20", ("huge", 40)),
        ("sm", "fly 60", ("small", None)),
    ],
)
def test_size_and_walking_speed_are_kept_for_the_map(size, speed, expected):
    creature = one(f'Name,HP,AC,Creature Size,Speed\nWyrm,9,12,{size},"{speed}"\n').creature
    assert (SIZES[size_of(creature)], creature.stats.get("speed")) == expected
