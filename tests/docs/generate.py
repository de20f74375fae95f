"""Writes what the docs take from the bot's real output. Run it with `make docs`."""

import asyncio
import re
import tempfile
from pathlib import Path

from bot.sandbox.loopback import confine
from bot.sandbox.room import open_room
from tests.scenario import Scenario

ROOT = Path(__file__).parents[2]
OFFSTAGE = """
gm /config system system:pf2e
ann /sheet create name:Kit stats:level 3, hp 44, ac 20, fort +9
ann /action set name:Pick to_hit:+11 damage:1d6+4 piercing traits:fatal d10
gm /monster create name:Ogre stats:level 3, hp 50, ac 17
gm /action set owner:Ogre name:Hook to_hit:+12 damage:1d10+7 piercing
gm /init start name:The bridge
ann /init join at:18
gm /init add name:Ogre at:12
gm /init next
gm /effect add target:Ogre effect:frightened 1
"""
ONSTAGE = (("/attack target:Ogre", "d20=4"), (".click Hero point", "d20=16 d10=7,5"))
CELLAR = (
    "....#.........",
    "....#.........",
    "....#...~~....",
    "..............",
    "....#.........",
    "....+.....##..",
    "....#.....##..",
    "....#.........",
)
BEFORE_THE_MAP = f"""
gm /config system system:pf2e
ann /sheet create name:Kit stats:level 3, hp 44, ac 20, speed 25
ann /action set name:Pick to_hit:+9 damage:1d6+4 piercing
ann /action set name:Flames save:reflex dc:19 damage:2d6 fire area:cone 15 cost:1 action
bob /sheet create name:Tamsin stats:level 3, hp 38, ac 19
bob /feature set name:Banner rule:aura 10 ft, allies: +1 status ac
gm /init start name:The cellar
ann /init join at:18
bob /init join at:14
gm /init add name:Ogre at:12 stats:hp 50, ac 17, ref +6, size large
gm /init add name:Goblin count:3 at:9 stats:hp 12, ac 16, ref +7
gm /map start layout:{"/".join(CELLAR)}
gm /map place target:Kit at:D3
gm /map place target:Tamsin at:H7
gm /map place target:Ogre at:H5
gm /map place target:Goblin 1 at:J4
gm /map place target:Goblin 2 at:J3
gm /map place target:Goblin 3 at:M8
gm /map paint squares:M1:N2 kind:fog
gm /init next
"""
ON_THE_MAP = (
    ("/move to:flank Ogre", ""),
    ("/attack target:Ogre", "d20=7 d6=5"),
    ("/use action:Flames at:Goblin 1", "d20=6,9 d6=4,3"),
)


def _quoted(message):
    buttons = " ".join(f"<kbd>{label}</kbd>" for label in message["buttons"])
    return "> " + "<br>\n> ".join(filter(None, [*message["text"].splitlines(), buttons]))


async def _played(table, steps):
    blocks = []
    for line, dice in steps:
        reply = next(m for m in (await table.send("ann", line, dice))["messages"] if not m["private"])
        did = f"types `{line}`" if line.startswith("/") else f"presses <kbd>{line.removeprefix('.click ')}</kbd>"
        blocks += [f"Kit's player {did}", _quoted(reply)]
    return blocks


def _with_fight(page, blocks):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.sub("(?s)(<!-- fight -->\n).*(<!-- /fight -->)", lambda m: m[1] + "\n\n".join([*blocks, m[2]]), text)


async def readme(table):
    """The README, with its fight as the bot plays it now."""
    await table.play(OFFSTAGE)
    blocks = await _played(table, ONSTAGE)
    return _with_fight("README.md", [*blocks, "and the pinned tracker shows", _quoted(table.answer["messages"][-1])])


async def maps(table):
    """The page on maps, with its fight. The last message is the tracker, with the picture."""
    await table.play(BEFORE_THE_MAP)
    blocks = await _played(table, ON_THE_MAP)
    picture = "![The map, with Kit flanking the Ogre, Kit's cone on two goblins, and Tamsin's aura](images/map.png)"
    return _with_fight("docs/maps.md", [*blocks, "and the tracker shows", picture])


def commands(table):
    lines = [
        "# Commands",
        "",
        "`make docs` writes this page from the bot's command tree. Options in bold are required.",
    ]
    for name, command in table.table.commands.items():
        lines += ["", f"## /{name}", "", f"{command['description']}."]
        lines += [""] * bool(command.get("options"))
        for option in command.get("options", ()):
            label = f"**`{option['name']}`**" if option.get("required") else f"`{option['name']}`"
            lines.append(f"- {label} {option['description']}")
    return "\n".join([*lines, ""])


async def _picture(table, name, script):
    (file,) = (await table.play(script))["messages"][0]["files"].values()
    (ROOT / "docs" / "images" / name).write_bytes(table.discord.download({"id": file}))


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with open_room(Path(folder) / "docs.db") as room:
            table = Scenario(room)
            (ROOT / "README.md").write_text(await readme(table), encoding="utf-8")
            (ROOT / "docs" / "commands.md").write_text(commands(table), encoding="utf-8")
            await _picture(table, "odds.png", "ann /odds dice:4d6kh3 vs 14")
            ally = "bob /sheet create name:Tamsin stats:level 3, hp 38, ac 19, str +3, weapon 1d8, attack +9"
            await _picture(
                table, "forecast.png", f"{ally}\nbob /init join at:9\ngm /init add name:Ogre at:5\ngm /init forecast"
            )
            table = Scenario(room)
            (ROOT / "docs" / "maps.md").write_text(await maps(table), encoding="utf-8")
            (file,) = table.answer["messages"][-1]["files"].values()
            (ROOT / "docs" / "images" / "map.png").write_bytes(table.discord.download({"id": file}))


if __name__ == "__main__":
    confine()
    asyncio.run(main())
