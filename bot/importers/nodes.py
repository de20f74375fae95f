"""Walks a document in which anything may be missing or of the wrong type."""

import re
from dataclasses import dataclass
from typing import Any

from bot.combat.phrases.text import MAX_NUMBER
from bot.errors import Refusal
from bot.markup import code

MAX_MEMBERS = 1_000
MAX_CHARACTERS = 20_000
_WHOLE = re.compile(r"[+-]?[0-9]{1,9}")


@dataclass(frozen=True, slots=True)
class Node:
    value: Any
    path: str = ""

    def __bool__(self) -> bool:
        return bool(self.value)

    def __getitem__(self, path: str) -> "Node":
        """`node["hp.max"]`. What is missing is a node of None."""
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value, f"{self.path}.{path}".lstrip("."))

    def first(self, *paths: str) -> "Node":
        """For what has moved between versions of a format."""
        found = (self[path] for path in paths)
        return next((node for node in found if node.value not in (None, "")), self[paths[0]])

    @property
    def text(self) -> str:
        if isinstance(self.value, float) and self.value.is_integer():
            return f"{self.value:.0f}"
        return str(self.value)[:MAX_CHARACTERS].strip() if type(self.value) in (str, int) else ""

    @property
    def pairs(self) -> list[tuple[str, "Node"]]:
        """Of a mapping, or of a list by position."""
        if not isinstance(self.value, dict | list):
            return []
        if len(self.value) > MAX_MEMBERS:
            raise Refusal(f"{code(self.path)} has {len(self.value):,} entries; the limit is {MAX_MEMBERS:,}.")
        members = self.value.items() if isinstance(self.value, dict) else enumerate(self.value)
        return [(str(key), Node(value, f"{self.path}.{key}")) for key, value in members]

    @property
    def members(self) -> list["Node"]:
        return [node for _, node in self.pairs]

    @property
    def words(self) -> list[str]:
        """A list of short texts, or the one text."""
        return [word[:200] for node in self.members or [self] if (word := node.text)]

    @property
    def whole(self) -> int | None:
        """None unless it is a whole number of a sensible size."""
        value = self.value
        if (isinstance(value, float) and value.is_integer()) or (
            isinstance(value, str) and _WHOLE.fullmatch(self.text)
        ):
            value = int(self.text or value)
        return value if type(value) is int and abs(value) <= MAX_NUMBER else None

    def number(self, absent: int | None = None) -> int:
        """Refuses what is not a whole number. It may be left out only if `absent` says what that means."""
        if (whole := self.whole) is not None:
            return whole
        if self.value not in (None, ""):
            raise Refusal(f"{code(self.path)} should be a whole number up to {MAX_NUMBER:,}. Export the file again.")
        if absent is None:
            raise Refusal(f"{code(self.path)} is missing. Export the file again.")
        return absent
