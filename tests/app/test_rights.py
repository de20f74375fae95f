"""Whatever a player sends, from anywhere, they learn no secret and change nothing beyond their rights."""

import re
from random import Random

import pytest

from bot.combat.creature import Creature
from bot.combat.fight import ChannelState
from bot.sandbox.protocol import Option
from bot.store.records import Records
from bot.systems import GAMES

# The secret names, and the monsters' numbers give or take a roll.
SECRET = re.compile(r"zyx|(?<![\d@#&:,])7,?[3-6]\d\d(?!\d)", re.IGNORECASE)
NAMES = ["Ogre", "Ogre", "Bo", "Bo", "Aria", "me", "foes", "party", "Shade", "Z", "Troll", "Troll", "Bo, Ogre"]
STATS = ["hp", "ac", "hoard", "spell dc", "level", "will", "dex", "str", "regen"]
DICE = ["3", "1d6", "hp", "1d4+ac", "hoard", "999"]
EFFECTS = ["prone", "persistent hp fire", "persistent 1d4+hoard fire", "weak: -2 ac (1 round)", "all", "venom"]
EFFECTS += [
    "summon Troll",
    "temp hp 1+hoard",
    "resist all 1+hoard",
    "+1 attack if target's hoard is at least 5",
    "foes: 1",
]
VALUES = {
    **dict.fromkeys(("target", "by", "to", "with", "sheet", "owner"), NAMES),
    **dict.fromkeys(("stat", "vs", "save"), STATS),
    **dict.fromkeys(("dice", "amount", "damage", "extra", "to_hit", "dc", "heal", "set", "max", "temp", "value"), DICE),
    **dict.fromkeys(("effect", "always", "miss"), EFFECTS),
    "mod": ["+2", "+ac", "hp", "hoard", "adv"],
    "rule": ["+1d6 damage if target has 8000 hp or fewer", "when I hit: target: 1+hoard", "aura 1, foes: 1+hp"],
    "when": ["I hit", "foe uses spell", "I am hit"],
    "squares": ["C3", "all", "D4 east"],
    "kind": ["revealed", "floor", "open door"],
    "how": ["teleport", "forced"],
    "degree": ["+1", "-1"],
    "secret": ["me", "gm", "blind"],
    "name": ["Ogre", "Troll", "Shade", "Plot", "hoard", "hp", "Aria"],
    "monsters": NAMES,
    "action": ["hp", "hoard", "basic"],
    "stats": ["hp 5", "ac 1", "hoard +1"],
}
MAP = """
    gm /map start size:6x6
    gm /map place target:party at:B2
    gm /map place target:foes at:C3
    gm /map paint squares:D1:F6 kind:fog
"""
SKIPPED = ("import", "forecast", "odds", "luck", "paste")  # slow, or in need of a file or a form
OFTEN = ["attack", "save", "check", "damage", "effect add", "do", "use", "undo", "redo", "amend", "init next"]
OFTEN += ["react", "feature set", "action set", "move"]


async def set_up(table, game):
    stats = f"{game.example}, hp 7500, hoard 7400, spell dc 7450"
    await table.play(f"""
        gm /config system system:{game.key}
        mal /sheet create name:Aria stats:{game.example}
        bob /sheet create name:Bo stats:{game.example}, hp 900
        gm /monster create name:Troll stats:{stats}, zyxlore +2
        gm /monster create name:Zyxbeast stats:{stats}
        gm /action set owner:Troll name:Claw damage:1
        gm /action set owner:Zyxbeast name:Zyxbite when:ally is hit damage:1
        gm /feature set owner:Zyxbeast name:Zyxaura rule:aura 3, foes: -1 attack
        mal /action set name:Call effect:summon Troll
        gm /encounter save name:Plot monsters:Zyxbeast
        gm /init start
        mal /init join at:20 ~ any
        bob /init join at:15 ~ any
        gm /init add name:Ogre at:10 stats:{stats} ~ any
        gm /action set owner:Ogre name:Zyxriposte when:I am hit damage:1
        gm /init add name:Zyxbeast at:5 hidden:true ~ any
        gm /init next ~ any
        {MAP if game.board.geometry else ""}
        mal /use action:Call ~ any
        .channel side
        mal /init start
        mal /init join at:1 ~ any
    """)


def any_line(table, game, random):
    commands = table.table.commands
    name = random.choice(OFTEN if random.random() < 0.6 else [n for n in commands if not n.endswith(SKIPPED)])
    values = VALUES | {"move": [move.name for move in game.moves], "kind": [rest.name for rest in game.rests] or ["x"]}
    line = f"/{name}"
    for option in commands[name].get("options", ()):
        if option.get("required") or random.random() < (0.7 if option["name"] in ("target", "dc") else 0.15):
            others = {Option.STRING: ["x"], Option.BOOLEAN: ["true"], Option.USER: ["eve"]}.get(option["type"], ["1"])
            typed = option["type"] == Option.STRING and values.get(option["name"])
            line += f" {option['name']}:{random.choice(typed or others)}"
    return line


async def stored(table):
    server = int(table.channel.guild.id)
    records = Records(table.bot.app.database, server)
    keys = [key for (key,) in await records.database.read("SELECT key FROM records WHERE server = ?", server)]
    await records.load(keys)
    return {key: records.parse(key, records.text(key)) for key in keys}


@pytest.mark.parametrize("key", GAMES)
async def test_whatever_a_player_sends(table, key, request):
    await set_up(table, GAMES[key])
    random, user = Random(key), int(table.table.member("mal").id)
    table.table.channel_name = "table"
    fight_key, after = f"channel/{table.channel.id}", await stored(table)
    own = set()  # they may give one away, and undo that
    for _ in range(request.config.getoption("fights") * 20):
        table.table.channel_name = channel = random.choice(["table", "table", "side", "offtopic"])
        buttons = [label for message in table.answer.get("messages", ()) for label in message["buttons"]]
        line = (
            f".click {random.choice(buttons)}"
            if buttons and random.random() < 0.2
            else any_line(table, GAMES[key], random)
        )
        before, answer = after, await table.send("mal", line)
        files = [
            table.discord.download({"id": file}).decode()
            for m in answer["messages"]
            for name, file in m.get("files", {}).items()
            if not name.endswith((".png", ".jpg"))
        ]
        shown, after = "\n".join([table.text(), *files]), await stored(table)
        where = (channel, line, shown)
        assert "🐞" not in shown, where
        assert not SECRET.search(shown), where

        changed = {name for name in before if before[name] != after.get(name)}
        assert answer["outcome"] == "done" or before == after, where
        own |= {name for name, record in before.items() if getattr(record, "owner", 0) == user}
        in_the_fight = {slot.id for slot in before[fight_key].fight.order}
        assert {slot.id for slot in after[fight_key].fight.order} >= in_the_fight - own, where
        assert before["settings"].copy_with(away={}) == after["settings"].copy_with(away={}), where
        for name in changed:
            old, new = before[name], after.get(name)
            if isinstance(old, ChannelState):
                assert name == f"channel/{table.channel.id}", where
            elif (
                name not in own
                and getattr(old, "owner", user) != user
                and (name in in_the_fight or not name.startswith("combatant"))
            ):
                assert isinstance(old, Creature), where
                assert (channel, name in in_the_fight, "secret:" in line) == ("table", True, False), where
                assert (old.owner, old.hidden, old.actions) == (new.owner, new.hidden, new.actions), where
                assert (old.status, new.status) != ("dead", "up"), where
        if random.random() < 0.05:
            table.table.channel_name = "table"
            await table.send(
                "gm", random.choice(["/init next", "/undo" if changed and channel == "table" else "/init show"])
            )
            table.answer, after = {}, await stored(table)
