"""What the heading of a column, or the label of a row, stands for."""

import re
from functools import lru_cache

from bot.names import fold
from bot.systems import GAMES

# The first of these that a table has is the one that names its creatures.
NAMES = (
    *("name", "creature name", "monster name", "character name", "npc name", "pc name", "char name", "names"),
    *("creature", "monster", "character", "npc", "pc", "enemy", "foe", "combatant"),
    *("creatures", "monsters", "characters"),
)
GAME = ("system", "game")
RATINGS = ("cr", "challenge", "challenge rating")
NOTES = ("notes", "note", "description", "special", "abilities", "comment", "comments", "source", "book", "page")
# Their words describe a creature, and are no rule that waits to be automated.
DESCRIPTIONS = (
    *NOTES,
    *("class", "subclass", "race", "ancestry", "heritage", "species", "background", "alignment", "size", "type"),
    *("traits", "gender", "pronouns", "deity", "player", "player name", "languages", "environment"),
    *(f"{whose} {what}" for whose in ("creature", "monster") for what in ("size", "traits", "type")),
    *("habitat", "location", "rarity", "appearance", "personality", "equipment", "gear", "inventory", "treasure"),
)
RESISTANCE = re.compile(r"(?:damage |condition )?(resist(?:ances?|s)?|weak(?:ness(?:es)?)?|vulnerab\w+|immun\w+)")
# With no number and no `action` before it, such a heading may be the creature's own.
SHARED_FIELDS = ("cost", "range", "area", "does", "when", "scale")
_ACTION_FIELDS = {
    **{name: name for name in SHARED_FIELDS},
    **{name: name for name in ("vs", "save", "dc", "damage", "miss", "heal", "effect", "always", "traits", "uses")},
    **dict.fromkeys(("action", "action name", "attack name"), "name"),
    **dict.fromkeys(("to hit", "attack bonus", "hit bonus", "atk bonus"), "to_hit"),
    **dict.fromkeys(("attack", "atk"), "attack"),
    **dict.fromkeys(("dmg", "attack damage"), "damage"),
    "damage type": "type",
}
_PARTS = {
    **dict.fromkeys(("current", "cur", "curr", "now", "left", "remaining"), "current"),
    **dict.fromkeys(("max", "maximum", "total", "full"), "max"),
    **dict.fromkeys(("temp", "temporary", "tmp"), "temp"),
}
_HP = ("hp", "hps", "hit points", "hit point", "hitpoints", "health")
_JOINED_HP = re.compile(rf"\b({'|'.join(_PARTS)})(?=hp\b|hit)|\b(hp)(?=(?:{'|'.join(_PARTS)})\b)")
_ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_STATS = {
    *(
        name
        for sheets in (game.sheets for game in GAMES.values())
        for table in (sheets.aliases, sheets.defences, sheets.abilities, sheets.whole_numbers, sheets.known)
        for name in table
    ),
    *RATINGS,
    "stats",
} - {*_ACTION_FIELDS, "weapon", "hero"}


@lru_cache(4096)
def heading(cell: str) -> str:
    """`Speed (ft)`, `to_hit:` and `HP (current)` are `speed`, `to hit` and `hp current`."""
    text = _ASIDE.sub(
        lambda aside: f" {aside[1]} " if aside[1].strip(". ") in (*_PARTS, "mod", "modifier", "score") else " ",
        cell[:100].lower(),
    )
    return fold(_JOINED_HP.sub(r"\g<0> ", re.sub(r"[_:.*#]|(?<=to)-|(?<=hp)-|-(?=hp)| - ", " ", text)))


def part_of(name: str) -> tuple[str, str]:
    """`current hit points` is `hp` and `current`; `ac` is `ac` and nothing."""
    if name in ("total", "full", "left", "now"):  # too loose to stand alone
        return name, ""
    words = name.replace("/", " ").split()
    parts = {_PARTS[word] for word in words if word in _PARTS}
    rest = " ".join(word for word in words if word not in _PARTS)
    if rest in _HP or (parts and not rest):
        return "hp" if rest else "", parts.pop() if len(parts) == 1 else ""
    if name == "thp":
        return "hp", "temp"
    return (rest, parts.pop()) if len(parts) == 1 else (name, "")


def action_field(name: str) -> str:
    """Which field of an action it heads, whatever its number; empty if none."""
    words = fold(re.sub(r"\d", " ", name))
    return _ACTION_FIELDS.get(words) or _ACTION_FIELDS.get(re.sub("^(action|attack) ", "", words), "")


def is_name(cell: str) -> bool:
    return heading(cell) in NAMES


@lru_cache(4096)
def is_stat(cell: str) -> bool:
    """Of any game."""
    return re.sub(" (mod|modifier|score|bonus|save)$", "", part_of(heading(cell))[0]) in _STATS


def is_vital(cell: str) -> bool:
    """Whether it gives hit points, or what a game works them out from."""
    return part_of(heading(cell))[0] in ("hp", "hd", "level")


def is_known(cell: str) -> bool:
    name = heading(cell)
    return is_stat(cell) or name in (*NAMES, *GAME, *DESCRIPTIONS) or bool(action_field(name) or RESISTANCE.match(name))
