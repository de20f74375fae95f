"""Monsters and characters of Foundry's 13th Age system (archmage), in its 2022 schema or today's."""

from typing import Any

from bot.errors import Refusal
from bot.importers.foundry_13th_age import characters, monsters
from bot.importers.foundry_13th_age.actor import Field
from bot.importers.nodes import Node
from bot.importers.results import Imported
from bot.markup import code


def recognises(actor: dict[str, Any]) -> bool:
    attributes = Field(Node(actor)).system["attributes"].value
    return isinstance(attributes, dict) and ("pd" in attributes or "md" in attributes)


def read(actor: dict[str, Any]) -> Imported:
    document = Field(Node(actor))
    kind = document["type"].text
    if kind not in ("npc", "character"):
        raise Refusal(f"That Foundry actor's type is {code(kind or 'missing')}. Export an `npc` or a `character`.")
    if not document["name"].text:
        raise Refusal("That Foundry actor has no name. Name it and export it again.")
    return characters.read(document) if kind == "character" else monsters.read(document)
