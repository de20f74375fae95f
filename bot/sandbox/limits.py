"""Discord's documented limits, which discord.py does not check."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from bot.sandbox.protocol import (
    COMPONENTS_V2,
    LOADING,
    ApiError,
    Json,
    Option,
)


def require(ok: object, what: str) -> None:
    if not ok:
        raise ApiError(400, 50035, f"Invalid Form Body: {what}")


def size(value: Any, maximum: int, what: str, least: int = 0) -> int:
    size = len(value or "")
    require(least <= size <= maximum, f"{what} has length {size}, allowed {least}..{maximum}")
    return size


def walk(components: Sequence[Json] | None) -> Iterator[Json]:
    """Every component in a tree, parents first."""
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        yield from walk([component[key] for key in ("accessory", "component") if key in component])


def check_components(components: Sequence[Json]) -> None:
    ids = [item["custom_id"] for item in walk(components) if "custom_id" in item]
    require(len(ids) == len(set(ids)), "duplicate custom_id")
    for custom_id in ids:
        size(custom_id, 100, "custom_id", 1)
    for item in walk(components):
        match item["type"]:
            case 1:
                row = item["components"]
                size(row, 5 if all(child["type"] == 2 for child in row) else 1, "action row", 1)
            case 2:
                size(item.get("label"), 80, "button label")
            case 3:
                size(item.get("placeholder"), 150, "select placeholder")
                size(item.get("options"), 25, "select options", 1)
                for option in item["options"]:
                    for key, least in (("label", 1), ("value", 1), ("description", 0)):
                        size(option.get(key), 100, f"select option {key}", least)
            case 4 | 18:
                size(item.get("label"), 45, "input label")
                size(item.get("placeholder"), 100, "input placeholder")
                size(item.get("value"), 4000, "input value")


def check_message(message: Json) -> None:
    size(message["content"], 2000, "content")
    size(message["embeds"], 10, "embeds")
    size(message["attachments"], 10, "attachments")
    for attachment in message["attachments"]:
        size(attachment.get("description"), 1024, "attachment description")
    total = 0
    for embed in message["embeds"]:
        total += size(embed.get("title"), 256, "embed title")
        total += size(embed.get("description"), 4096, "embed description")
        total += size(embed.get("footer", {}).get("text"), 2048, "embed footer")
        total += size(embed.get("author", {}).get("name"), 256, "embed author")
        size(embed.get("fields"), 25, "embed fields")
        for item in embed.get("fields", ()):
            total += size(item["name"], 256, "field name") + size(item["value"], 1024, "field value")
    require(total <= 6000, f"embeds total {total} characters, allowed 6000")
    check_components(message["components"])
    if message["flags"] & COMPONENTS_V2:
        items = list(walk(message["components"]))
        require(not message["content"] and not message["embeds"], "content or embeds in a v2 message")
        size(items, 40, "v2 components")
        size("".join(item["content"] for item in items if item["type"] == 10), 4000, "v2 text")
    else:
        size(message["components"], 5, "action rows")
    visible = message["content"].strip() or any(message[key] for key in ("embeds", "components", "attachments"))
    if not visible and not message["flags"] & LOADING:
        raise ApiError(400, 50006, "Cannot send an empty message")


def check_choices(choices: Sequence[Json]) -> int:
    size(choices, 25, "choices")
    return sum(size(c["name"], 100, "choice name", 1) + size(str(c["value"]), 100, "choice value") for c in choices)


def check_command(node: Json, depth: int = 0) -> int:
    """Check a command or option; return what it adds to the 8000-character budget."""
    name, options = node["name"], node.get("options") or []
    require(re.fullmatch(r"[-_'\w]{1,32}", name) and name == name.lower(), f"name {name!r}")
    size(options, 25, f"options of {name}")
    require(len({o["name"] for o in options}) == len(options), f"duplicate option in {name}")
    required = [bool(o.get("required")) for o in options]
    require(required == sorted(required, reverse=True), f"required after optional in {name}")
    require(not (node.get("choices") and node.get("autocomplete")), f"choices with autocomplete in {name}")
    require(depth == 0 or all(o["type"] != Option.GROUP for o in options), f"nested group in {name}")
    own = len(name) + size(node.get("description"), 100, f"description of {name}", 1)
    return own + check_choices(node.get("choices") or []) + sum(check_command(o, depth + 1) for o in options)
