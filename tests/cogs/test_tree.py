import re

import pytest

from bot.sandbox.limits import check_command
from bot.sandbox.protocol import Option
from bot.systems import GAMES
from bot.views import help

NAMING = {"target", "by", "sheet", "owner", "stat", "action", "effect", "move", "mod", "system", "with", "to", "kind"}


def options_of(table):
    return [(name, option) for name, command in table.table.commands.items() for option in command.get("options", ())]


def test_the_tree_is_within_discords_limits(table):
    commands = table.discord.commands[None]
    assert len(commands) <= 100
    assert all(check_command(command) <= 8000 for command in commands)
    assert not [name for name, command in table.table.commands.items() if command["description"].endswith("…")]


def test_every_option_has_an_example_and_those_that_name_something_complete(table):
    for name, option in options_of(table):
        assert "e.g. " in option["description"], (name, option["name"])
        assert not option["description"].endswith("…"), (name, option["name"])
        assert option.get("autocomplete") or option["name"] not in NAMING, (name, option["name"])


async def test_autocomplete_always_answers_and_gives_no_secret_away(fight):
    await fight.play("""
        gm /monster create name:Zyxbeast stats:hp 5, zyxlore +2
        gm /encounter save name:Zyxplot monsters:Zyxbeast
        gm /init add name:Zyxbeast at:30 hidden:true
        gm /effect add target:Zyxbeast effect:zyxcurse
        gm /init zone target:Zyxbeast zone:Zyxlair
        gm /init next to:Zyxbeast
    """)
    for name, option in options_of(fight):
        if option.get("autocomplete"):
            exchange = await fight.discord.autocomplete(
                fight.table.member("ann"), fight.channel, name, option["name"], ""
            )
            assert exchange.choices is not None, (name, option["name"])
            assert "zyx" not in str(exchange.choices).lower(), (name, option["name"])


@pytest.mark.parametrize("text", ["\x00`*@everyone <@1>\u202e", "9" * 5000, ",;(", "-1"])
async def test_odd_text_in_every_option_is_never_a_bug(fight, text):
    usual = {
        "target": "Ogre",
        "amount": "1",
        "dice": "d6",
        "stat": "dex",
        "name": "Imp",
        "stats": "hp 9",
        "action": "basic",
    }
    for name, odd in options_of(fight):
        if odd["type"] != Option.STRING or name in ("sheet import", "encounter forecast", "odds"):
            continue
        required = [option for option in fight.table.commands[name]["options"] if option.get("required")]
        if all(option["type"] == Option.STRING for option in required):
            options = {option["name"]: usual.get(option["name"], "1") for option in required} | {odd["name"]: text}
            by = {"by": "Aria"} if name in ("attack", "use", "check") else {}
            exchange = await fight.discord.slash(fight.table.member("gm"), fight.channel, name, by | options)
            assert exchange.modal or "🐞" not in exchange.message["content"], (name, odd["name"])
            assert exchange.modal or "@everyone" not in exchange.message["content"], (name, odd["name"])
            assert not exchange.error_codes, (name, odd["name"])
    await fight.bot.settled()


@pytest.mark.parametrize("key", GAMES)
async def test_help_knows_the_game_and_its_examples_work(table, key):
    game = GAMES[key]
    await table.play(f"""
        gm /config system system:{key}
        gm /init start
        gm /init add name:Goblin at:1 stats:{game.example}, hp 900
        gm /help
        ? says {game.title}
    """)
    for condition in game.condition_table[:2]:
        await table.play(f"ann /help topic:{condition.name}\n? says {condition.summary}")
    for topic in ("sheets", "dice", "acting", "effects", "play by post"):
        for example in re.findall(r"`(/[a-z ]+:[^`]*)`", "\n".join(help.topics(game)[topic])):
            if not example.startswith(("/init start", "/odds", "/away")):
                await table.play(f"gm {example} ~ any")


def test_help_names_every_command(table):
    lines = " ".join(
        line for key in ("generic", "die-rank") for topic in help.topics(GAMES[key]).values() for line in topic
    )
    assert not [name for name in table.table.commands if not re.search(rf"`/{name}\b", lines)]


async def test_in_a_user_install_nothing_names_a_command_that_is_not_there(table):
    table.channel.user_install = True
    topics = [f"/help topic:{topic}" for topic in ("start", "dice", "sheets", "undo", "roll")]
    for line in (*topics, "/r dice:d20+Str", "/r dice:3dW", "/r dice:d6 by:Kit", "/r dice:d6 by:me", "/macro list"):
        await table.send("ned", line)
        assert set(re.findall(r"`/(\w+)", table.text())) <= {"r", "roll", "odds", "macro", "help"}, line
        assert table.answer["outcome"] != "failed"
