"""Stats whose value is a word, as stat blocks and players write them: `elite wrecker`, `heavy shield`, `shield`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from bot.combat.rules.sheets import Sheets

YES_OR_NO = ("yes", "no")


class ShorthandSheets(Sheets):
    # Stats whose value may stand alone, without the stat's name.
    nameless: Sequence[str] = ()
    # Other ways to write a value.
    spellings: Mapping[str, Sequence[str]] = {}

    def shorthand(self, words: str) -> Mapping[str, str]:
        table = _phrases(type(self))  # type: ignore[arg-type]
        parts = [_squashed(words)] if _squashed(words) in table else [_squashed(word) for word in words.split()]
        return dict(table[part] for part in parts) if all(part in table for part in parts) else {}


def _squashed(words: str) -> str:
    return re.sub(r"[ -]", "", words)


@cache
def _phrases(sheets: type[ShorthandSheets]) -> dict[str, tuple[str, str]]:
    table: dict[str, tuple[str, str]] = {}
    for stat, values in sheets.choices.items():
        names = [stat, *(alias for alias, name in sheets.aliases.items() if name == stat)]
        for value in values:
            for word in (value, *sheets.spellings.get(value, ())):
                forms = [form for name in names for form in (name + word, word + name, name + word + name)]
                forms += names if value == "yes" else [word] if stat in sheets.nameless else []
                for form in forms:
                    table.setdefault(_squashed(form), (stat, value))
    return table
