"""Every stored name and default, so that renaming something in Python cannot change the format unnoticed."""

import json
import sys
from pathlib import Path

import bot.client.turnwright  # noqa: F401 - its cogs declare every command
from bot.app.command import Command
from bot.combat.abilities.predicates import Predicate
from bot.combat.abilities.steps import Step
from bot.combat.effects import Rule
from bot.combat.events import Fact
from bot.combat.model import adapter
from bot.combat.state import State
from bot.store import formats
from bot.store.formats.buttons import Payload


def _fields(schema, found):
    """Each field under a pydantic schema, by its stored name, with its default or the words that it can be."""
    if isinstance(schema, list | tuple):
        for each in schema:
            _fields(each, found)
    elif isinstance(schema, dict):
        fields = schema.get("fields") if schema.get("type") in ("model-fields", "dataclass-args") else None
        named = fields.items() if isinstance(fields, dict) else [(field["name"], field) for field in fields or ()]
        for name, field in named:
            inner = field["schema"]
            default = f" = {json.dumps(inner['default'])}" if "default" in inner else ""
            found.add(f"{field.get('serialization_alias', name)}{default}")
        if schema.get("type") == "literal":
            found.add(" | ".join(sorted(schema["expected"])))
        for key, value in schema.items():
            _fields(value if key != "metadata" else None, found)
    return found


def stored():
    kinds = {f"record {name}": kind for kind, name in formats.KINDS.items()}
    for family in (Command, Fact, State, Rule, Step, Predicate, Payload):
        label = "button" if family is Payload else family.__name__.lower()
        ours = {name: kind for name, kind in family.members.items() if kind.__module__.startswith("bot.")}
        kinds |= {f"{label} {name}": kind for name, kind in ours.items()}
    found = {name: sorted(_fields(adapter(kind).core_schema, set())) for name, kind in sorted(kinds.items())}
    in_order = {f"button {name}": list(kind.__match_args__) for name, kind in Payload.members.items()}
    return found | in_order


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(fields)}" for name, fields in stored().items())
    (Path(sys.argv[1]) / "names.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
