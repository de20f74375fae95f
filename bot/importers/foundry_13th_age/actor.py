"""Finds things in a Foundry document, whatever shape it turns out to have."""

import math
import re
from collections.abc import Iterator
from typing import Any

from bot.combat.phrases.text import MAX_NUMBER
from bot.importers.books.lines import plain_words, without_html
from bot.importers.building import MAX_TEXT, Builder

MAX_ITEMS = 500
_LINK = re.compile(r"@\w{1,20}\[([^\[\]]{0,200})\](?:\{([^{}]{0,200})\})?")


class Node:
    """A place in the document. A missing or misshapen one reads as empty."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __getitem__(self, path: str) -> "Node":
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value)

    @property
    def system(self) -> "Node":
        """Foundry called it `data` until 2022."""
        return self["system"] if isinstance(self["system"].value, dict) else self["data"]

    @property
    def _leaf(self) -> Any:
        return self.value.get("value") if isinstance(self.value, dict) else self.value

    @property
    def flag(self) -> bool:
        return self._leaf in (True, "true")

    @property
    def number(self) -> int | None:
        value = self._leaf
        if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,7}", value.strip()):
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        return math.floor(value) if abs(value) <= MAX_NUMBER else None

    @property
    def text(self) -> str:
        """On one line, with no markup but its inline rolls."""
        if not isinstance(value := self._leaf, str):
            return "" if self.number is None else str(self.number)
        words = _LINK.sub(lambda link: link[2] or link[1].rpartition(".")[2], without_html(value[: MAX_TEXT * 3]))
        # In a roll an asterisk multiplies.
        pieces = re.split(r"(\[\[.{0,300}?\]\])", " ".join(words.split()))
        kept = "".join(piece.replace("*", "\0") if piece.startswith("[[") else piece for piece in pieces)
        return plain_words(kept).replace("\0", "*")[:MAX_TEXT]

    @property
    def members(self) -> list["Node"]:
        """Those of a list, or of an object that stands for one."""
        values = list(self.value.values()) if isinstance(self.value, dict) else self.value
        return [Node(value) for value in values[: MAX_ITEMS + 1]] if isinstance(values, list) else []


def items(builder: Builder, actor: Node) -> Iterator[Node]:
    members = actor["items"].members
    if len(members) > MAX_ITEMS:
        builder.remark(f"Only the first {MAX_ITEMS} items were read.")
    for item in members[:MAX_ITEMS]:
        if item["name"].text and isinstance(item.system.value, dict):
            yield item
        else:
            builder.remark("An item with no name or no contents was left out.")


def remark_on_effects(builder: Builder, actor: Node) -> None:
    for bearer in (actor, *actor["items"].members):
        for effect in bearer["effects"].members[:20]:
            if (effect["changes"].members or effect["system.changes"].members) and not effect["disabled"].flag:
                builder.note(f"Effect: {effect['name'].text or effect['label'].text}", "Its changes are not applied.")
