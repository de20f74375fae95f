"""Reads the lines that are typed at the local table."""

import re
from collections.abc import Iterator, Sequence

from bot.dice.tree import FATE
from bot.names import nearest
from bot.sandbox.protocol import Json, Option, UsageError


def leaves(commands: Sequence[Json], path: str = "") -> Iterator[tuple[str, Json]]:
    """Each command that can be run, by its whole name."""
    for command in commands:
        name = f"{path} {command['name']}".strip()
        if children := [option for option in command.get("options", ()) if option["type"] <= Option.GROUP]:
            yield from leaves(children, name)
        else:
            yield name, command


def split_command(line: str, commands: dict[str, Json]) -> tuple[str, str]:
    """The command's name, and the text of its options."""
    words = line.removeprefix("/").split(None, 2)
    for count in (2, 1):
        if (name := " ".join(words[:count]).lower()) in commands:
            return name, "".join(line.removeprefix("/").split(None, name.count(" ") + 1)[name.count(" ") + 1 :])
    typed = " ".join(words[:2])
    near = [name for name in commands if name.split()[0] == typed.lower()] or nearest(typed, commands)
    hint = f"Did you mean {', '.join(f'/{name}' for name in near)}?" if near else "Try /help."
    raise UsageError(f"There is no command /{typed}. {hint}")


def split_options(text: str, command: Json) -> dict[str, str]:
    """A value runs until the next ` option:`. What comes before any name goes to the first option, as in Discord."""
    names = [option["name"] for option in command.get("options", ())]
    first, *rest = re.split(rf"(?:^|\s)({'|'.join(names) or '(?!)'}):(?!\s)", text)
    values = dict(zip(rest[::2], rest[1::2], strict=True))
    if len(values) < len(rest) // 2:
        raise UsageError("An option is given twice.")
    if first.strip():
        unknown = re.match(r"(\w+):(?!\s)", first.strip())
        if unknown or not names or names[0] in values:
            typed = unknown[1] if unknown else first.strip()
            raise UsageError(f"This command has no option {typed!r}. It takes: {', '.join(names) or 'nothing'}.")
        values = {names[0]: first} | values
    return values


def scalar(option: Json, text: str) -> str | int | float | bool:
    try:
        if option["type"] == Option.BOOLEAN:
            return {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}[text.lower()]
        return (
            int(text) if option["type"] == Option.INTEGER else float(text) if option["type"] == Option.NUMBER else text
        )
    except (KeyError, ValueError):
        takes = "true or false" if option["type"] == Option.BOOLEAN else "a number"
        raise UsageError(f"{option['name']} takes {takes}, not {text!r}.") from None


def faces(text: str) -> dict[int, list[int]]:
    """`d20=15,3 dF=-1,0`"""
    script: dict[int, list[int]] = {}
    for part in re.sub(r"\s*([=,])\s*", r"\1", text.lower()).split():
        if not (found := re.fullmatch(r"d([1-9][0-9]{0,8}|f|%)=([+-]?[0-9]{1,9}(?:,[+-]?[0-9]{1,9})*)", part)):
            raise UsageError(f"I cannot read {part!r}. Faces are given as in: .dice d20=15,3 d8=4")
        sides = FATE if found[1] == "f" else 100 if found[1] == "%" else int(found[1])
        script.setdefault(sides, []).extend(map(int, found[2].split(",")))
    return script
