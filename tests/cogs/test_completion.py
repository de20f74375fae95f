"""Every choice that autocomplete offers works, whether Discord sends its value or its label."""

import pytest

from bot.systems import GAMES
from tests.cogs.test_tree import options_of

USUAL = {"target": "Ogre", "amount": "1", "stat": "dex", "effect": "prone", "dice": "d6", "action": "Smite", "at": 3}


async def furnished(table, key):
    example = GAMES[key].example
    await table.play(f"""
        gm /config system system:{key}
        ann /sheet create name:Aria stats:{example}, arrows 5/20
        bob /sheet create name:Bo, the Bold stats:{example}
        ann /action set name:Smite damage:1 uses:2/daily
        ann /action set name:Spent damage:1 uses:daily
        ann /macro set name:backstab dice:2d6 + 1
        gm /macro set name:long dice:{" + ".join(["1d4"] * 30)} server:true
        gm /monster create name:Rat stats:{example}, hp 900
        gm /monster create name:Alien system:{"orcus" if key == "pf2e" else "pf2e"} stats:hp 9
        gm /init start
        ann /init join at:20 ~ any
        bob /init join at:15 ~ any
        gm /init add name:Ogre at:10 stats:{example}, hp 900 ~ any
        gm /init add name:Rat count:2 at:5 ~ any
        gm /init add name:Corpse at:1 stats:{example}, hp 1 ~ any
        gm /damage target:Corpse amount:500 ~ any
        gm /effect add target:Ogre effect:cursed
        gm /init next ~ any
        ann /use action:Spent target:Ogre ~ any
    """)


async def offered(table, user, command, option, typed="", **filled):
    exchange = await table.discord.autocomplete(table.table.member(user), table.channel, command, option, typed, filled)
    return exchange.choices


@pytest.mark.parametrize("key", GAMES)
async def test_every_label_of_every_option_stands_for_its_value(table, key):
    """An option's text is read in the same way for completing it as for running its command."""
    await furnished(table, key)
    labels = {}
    for name, option in options_of(table):
        for typed in ("", "Ogre, ", "1d8+", "prone; ") if option.get("autocomplete") else ():
            for choice in await offered(table, "ann", name, option["name"], typed):
                labels.setdefault(choice["name"], (name, option["name"], choice["value"]))
    assert sum(label != value for label, (_, _, value) in labels.items()) > 15
    for label, (name, option, value) in labels.items():
        if label != value:
            assert value in [choice["value"] for choice in await offered(table, "ann", name, option, label)], label


async def test_labels_work_in_commands_in_lists_and_when_they_are_out_of_date(table):
    await furnished(table, "pf2e")
    await table.play("""
        ann /roll dice:1d8+backstab — 2d6 + 1+2 secret:me — only you see it ~ d8=1 d6=3,4
        ? private
        ? total 11
        ann /roll dice:10 — 2 ~ any
        ? total 8
        ann /roll dice:backstab — 3d6
        ? refused
        ann /effect add target:Rat — all 7, Ogre effect:prone — Off-guard, and -2 to attack.; frightened 1
        ? Rat 2: prone, frightened 1
        ? Ogre: prone
        ann /use action:Smite — 9 left target:Ogre
        ann /pool name:arrows — 19/20 value:-1
        ? Aria: arrows 4
        gm /config rule name:open-numbers — Players see monsters' HP, defences and bonuses.
        ann /sheet rename name:Aria — 2 left
        gm /damage target:Aria — 2 left amount:1
    """)


async def steps(table):
    return await table.bot.app.database.read(
        "SELECT count(*) FROM steps WHERE channel = ? AND NOT undone", int(table.channel.id)
    )


CASES = [
    *((command, "target") for command in ("attack", "heal", "damage", "hp", "pool", "rest", "effect add")),
    *((f"init {command}", "target") for command in ("remove", "hide", "reveal", "move", "resume", "zone")),
    *(("check", "stat"), ("check", "by"), ("check", "vs"), ("save", "stat"), ("attack", "vs"), ("use", "action")),
    *(("action restore", "name"), ("effect remove", "effect"), ("effect add", "effect"), ("effect add", "until")),
    *(("init add", "name"), ("init join", "sheet"), ("init next", "to"), ("macro delete", "name"), ("help", "topic")),
    *(("pool", "name"), ("attack", "mod"), ("roll", "dice"), ("sheet use", "sheet")),
]


@pytest.mark.parametrize("user", ["ann", "gm"])
@pytest.mark.parametrize("key", GAMES)
async def test_nothing_is_offered_only_to_be_refused(table, key, user):
    await furnished(table, key)
    await table.play("gm /sheet create name:Gem stats:" + GAMES[key].example)
    stat = (await offered(table, "ann", "check", "stat"))[0]["value"]
    usual = USUAL | {
        "stat": stat,
        "name": "luck points",
        "value": "1",
        "zone": "hall",
        "kind": GAMES[key].rests[0].name if GAMES[key].rests else "",
    }
    more = {
        "hp": {"temp": "1"},
        "save": {"dc": "d6" if key == "die-rank" else "10"},
        "attack": {"to_hit": "d8" if key == "die-rank" else "+1"},
        "use": {"target": "Ogre"},
        "check": {"target": "Ogre"},
    }
    refused = []
    for command, option in CASES:
        if (key, command) == ("die-rank", "rest"):  # its rest is refused in a fight, whoever is named
            continue
        required = [each["name"] for each in table.table.commands[command]["options"] if each.get("required")]
        filled = {name: usual[name] for name in required if name != option} | more.get(command, {})
        filled = {
            name: value for name, value in filled.items() if (command, name) != ("check", "target") or option == "vs"
        }
        choices = await offered(table, user, command, option, **filled) if all(filled.values()) else []
        for choice in choices[:3] + choices[3:][-3:]:
            before = await steps(table)
            answer = await table.send(
                user, f"/{command} " + " ".join(f"{k}:{v}" for k, v in (filled | {option: choice["value"]}).items())
            )
            if answer["outcome"] != "done":
                refused.append((command, option, choice["value"], table.text()))
            elif await steps(table) != before:
                await table.send("gm", "/undo")
    assert not refused
