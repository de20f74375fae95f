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


def _quoted(message):
    buttons = " ".join(f"<kbd>{label}</kbd>" for label in message["buttons"])
    return "> " + "<br>\n> ".join(filter(None, [*message["text"].splitlines(), buttons]))


async def readme(table):
    """The README, with its fight as the bot plays it now."""
    await table.play(OFFSTAGE)
    blocks = []
    for line, dice in ONSTAGE:
        reply, *_ = (await table.send("ann", line, dice))["messages"]
        did = f"types `{line}`" if line.startswith("/") else f"presses <kbd>{line.removeprefix('.click ')}</kbd>"
        blocks += [f"Kit's player {did}", _quoted(reply)]
    blocks += ["and the pinned tracker shows", _quoted(table.answer["messages"][-1])]
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    return re.sub("(?s)(<!-- fight -->\n).*(<!-- /fight -->)", lambda m: m[1] + "\n\n".join([*blocks, m[2]]), text)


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


if __name__ == "__main__":
    confine()
    asyncio.run(main())
