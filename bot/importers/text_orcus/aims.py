"""An Orcus power's range and area: `Reach 2`, `Ranged 5/10`, `Far burst 1 within 10`."""

from typing import Any, NamedTuple, cast

from bot.combat.abilities.ability import Area, Distance, Range
from bot.combat.stat_block import Action
from bot.importers.books.wording import pattern
from bot.systems.orcus.circumstances import RANGES

_KIND = pattern(r"\b(melee|ranged|near|far)(?: \d| burst| arc| blast| wall| weapon| touch| e[ay]| or ranged)")
_SQUARES = r"[1-9]\d{0,2}"
_AIM = pattern(
    rf"(?:(?P<self>self)|(?:melee|reach) (?P<reach>{_SQUARES})|melee (?:weapon|(?P<touch>touch))"
    rf"|ranged (?:(?P<short>{_SQUARES})(?: ?/ ?(?P<long>{_SQUARES}))?|weapon|(?P<sight>eyesight))"
    rf"|(?P<from>near|far) (?P<shape>burst|arc|blast|wall) (?P<size>{_SQUARES})"
    rf"(?: within (?:(?:range )?(?P<within>{_SQUARES})|weapon range))?)"
    r"(?: squares?)?(?:[,;] ?(?P<rest>.*)|\.?)"
)
_UNMEASURED = {"melee": Range("reach"), "ranged": Range("ranged")}


class Aim(NamedTuple):
    kind: str = ""  # melee, ranged, near or far
    range: Range | None = None
    area: Area | None = None
    rest: str = ""  # its targets, or all of it if it has no measure that the bot keeps

    def give(self, action: Action) -> None:
        """The game tells the kind from the range and area. Only near or far with no area needs a trait."""
        reach = self.range or _UNMEASURED.get(self.kind)
        action.range, action.area = str(reach or ""), str(self.area or "")
        others = [trait for trait in action.traits.split(", ") if trait not in RANGES]
        action.traits = ", ".join(filter(None, ["" if reach or self.area else self.kind, *others]))


def kind_of(action: Action) -> str:
    """Melee, ranged, near or far, as `Aim.give` left it."""
    if action.area:
        return "far" if action.range else "near"
    if action.range not in ("", "self"):
        return "melee" if action.range.startswith(("melee", "reach", "touch")) else "ranged"
    return next((trait for trait in action.traits.split(", ") if trait in RANGES), "")


def read_aim(text: str) -> Aim:
    found = _AIM.fullmatch(text)
    if not found or (found["long"] and int(found["long"]) < int(found["short"])):
        return Aim(named[1].lower() if (named := _KIND.search(text)) else "", rest=text)
    rest = found["rest"] or ""
    if found["self"]:
        return Aim("", Range("self"), rest=rest)
    if found["shape"]:
        shape = found["shape"].lower().replace("blast", "arc")
        area, kind = Area(cast(Any, shape), Distance(int(found["size"]))), found["from"].lower()
        return Aim(kind, Range("ranged", _squares(found["within"])) if kind == "far" else None, area, rest)
    if text.lower().startswith("ranged"):
        reach = Range("sight") if found["sight"] else Range("ranged", _squares(found["short"]), int(found["long"] or 0))
        return Aim("ranged", reach, rest=rest)
    return Aim("melee", Range("touch") if found["touch"] else Range("reach", _squares(found["reach"])), rest=rest)


def _squares(digits: str | None) -> Distance | None:
    return Distance(int(digits)) if digits else None
