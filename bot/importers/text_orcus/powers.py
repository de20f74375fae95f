"""A hero's power. It belongs to no sheet yet, so its rolls name the stats that they need."""

import re
from collections.abc import Sequence
from functools import partial

from bot.combat.stat_block import Action
from bot.errors import Refusal
from bot.importers.books.drafts import Draft
from bot.importers.books.outcomes import Voice
from bot.importers.books.wording import ABILITY, formula, pattern
from bot.importers.building import Builder, prose, short_name
from bot.importers.text_orcus import attacks
from bot.importers.text_orcus.attacks import GAME, VERSUS, Part
from bot.names import fold

HEADER = re.compile(
    r"(?P<uses>At-[Ww]ill|Encounter|Daily) (?:Attack|Utility)(?: (?:\d\d?|Feature))?"
    r"(?: ?\((?P<action>[^()]{1,60})\)|(?= [●•?·])|$)(?: ?[●•?·]? ?(?P<tags>.*))?"
)
_ANY_HERO = "level 1, str 10, dex 10, con 10, int 10, wis 10, cha 10, weapon longsword"
_RANGE = re.compile(r"(?:Melee|Ranged|Near|Far|Self|Special|Unlimited)\b")
# A wrapped line may start with one of these words too, but not with a capital or a number after it.
_LABEL = re.compile(
    r"(?P<label>Form Attack(?= \()|Attack|Hit|Miss|Effect|Trigger|Special(?: - Augment)?|Requirements?|Prerequisites?"
    r"|Maintain \w+|Boost(?: Level \d+)?)(?::? (?![a-z])|: |:?$)(?P<text>.*)"
)
_BY_RANGE = pattern(rf"(?P<ranged>{ABILITY}) \(ranged\) or (?P<melee>{ABILITY}) \(melee\)")
_CHOICE = pattern(rf"\b({ABILITY}) or ({ABILITY})(?: \(your choice\))?(?: modifier)?")
_ROLL = pattern(rf"(?P<ability>\b{ABILITY}|\{{max\(\w+, \w+\)\}})(?: ?(?P<sign>[+-]) ?(?P<bonus>\d\d?))?{VERSUS}")
_ORDINARY = pattern(r"(?:melee|ranged|melee or ranged) weapon(?:, one (?:creature|enemy|target))?|self|")


def goes_on(line: str) -> bool:
    """Whether a line is part of a power, though its blockquote mark was left out."""
    return re.match(r"[●•?] |Level \d+:|(?:\w+ )?Attack:|Hit:|Miss:|Aftereffect:", line) is not None


class Book:
    """Reads powers, and gives each a name of its own."""

    def __init__(self) -> None:
        self._hero = Builder(GAME, "Hero", "", character=True)
        self._hero.stats(_ANY_HERO)
        self._names: dict[str, int] = {}

    def read(self, name: str, lines: Sequence[str]) -> list[Action]:
        """The power, and its secondary attacks. One that differs by range comes in both forms."""
        if len(lines) < 2:
            raise Refusal("It has a heading but no rules.")
        name = short_name(name)
        if not _BY_RANGE.search(" ".join(lines)):
            return [self._checked(draft) for draft in _drafts(name, lines)]
        melee, ranged = _drafts(name, lines, "melee"), _drafts(attacks.suffixed(name, "ranged"), lines, "ranged")
        return [self._checked(draft) for draft in (*melee, *ranged)]

    def _checked(self, draft: Draft) -> Action:
        action = draft.finished()
        if self._hero.fault(action):
            action = Action(name=action.name, uses=action.uses, text=prose(draft.source), imported=True)
        count = self._names[fold(action.name)] = self._names.get(fold(action.name), 0) + 1
        if count > 1:
            action.name = attacks.suffixed(action.name, str(count))
        return action


def _parts(lines: Sequence[str]) -> tuple[str, list[Part]]:
    """Its range and targets, and its labelled lines."""
    aim, parts = "", list[Part]()
    for at, line in enumerate(lines):
        found = _LABEL.fullmatch(line)
        if at == 0 and _RANGE.match(line) and not (found and found["text"]):
            aim = line
        elif found:
            parts.append((found["label"], found["text"]))
        elif parts:
            parts[-1] = parts[-1][0], f"{parts[-1][1]} {line}".strip()
        else:
            aim = f"{aim} {line}".strip()
    inner = [(label, [("", text)] if label.startswith("Boost") else attacks.labelled(text)) for label, text in parts]
    return aim, [part for label, ((_, opening), *rest) in inner for part in [(label, opening), *rest]]


def _roll(text: str, *, weapon: bool) -> tuple[re.Match[str], str] | None:
    if not (found := _ROLL.search(text)):
        return None
    bonus = f" {found['sign']} {found['bonus']}" if found["bonus"] else ""
    return found, f"{formula(found['ability'])} + half level{' + proficiency' if weapon else ''}{bonus}"


def _drafts(name: str, lines: Sequence[str], reach: str = "") -> list[Draft]:
    header = HEADER.match(lines[0])
    assert header
    aim, parts = _parts(lines[1:])
    parts = [(label, _BY_RANGE.sub(rf"\g<{reach}>", text) if reach else text) for label, text in parts]
    parts = [(label, _CHOICE.sub(_higher, text) if label in ("Attack", "Hit") else text) for label, text in parts]
    weapon = "weapon" in (header["tags"] or "").lower()
    # With a choice of ranges, the game goes by the weapon in hand.
    reach = reach or ("" if aim.startswith("Melee or Ranged") else attacks.range_of(aim))
    uses = header["uses"].lower().replace("at-will", "")
    action = Action(name=name, uses=uses, traits=attacks.traits(reach, weapon=weapon))
    draft, find_roll = Draft(action, Voice(GAME), "\n".join(lines)), partial(_roll, weapon=weapon)
    if header["action"] and not header["action"].lower().startswith("standard"):
        draft.asides.append(header["action"])
    draft.asides += [] if _ORDINARY.fullmatch(aim) else [aim]
    draft.asides += [f"{label}: {text}" for label, text in parts if label.startswith(("Trigger", "Req", "Pre"))]
    parts = [part for part in parts if not part[0].startswith(("Trigger", "Req", "Pre"))]
    attack = next((part for part in parts if part[0] == "Attack"), None)
    if attack and attacks.add_attack(draft, attack[1].rstrip(".") + ";", find_roll):
        parts.remove(attack)
    return attacks.add_parts(draft, parts, find_roll, of_user=aim.startswith("Self"))


def _higher(choice: re.Match[str]) -> str:
    return f"{{max({formula(choice[1])}, {formula(choice[2])})}}"
