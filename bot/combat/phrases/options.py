"""Reads an action's cost, range, area and scaling."""

import re
from functools import lru_cache
from typing import Any, Literal, cast

from bot.combat.abilities.ability import Area, Cost, CostKind, Distance, Heightening, Range, Scaling, Tier
from bot.combat.phrases.grammar import Builder
from bot.combat.phrases.wording import plain_phrase
from bot.errors import Refusal
from bot.markup import code, listing, plural

RANGES = ("melee", "reach 10", "touch", "self", "30 ft", "20 ft increment", "thrown 20 ft", "10/20", "nearby")
AREAS = ("burst 20", "cone 15", "line 30", "emanation 10", "arc 3")
SCALINGS = ("level 5: 4d6; level 7: 6d6", "+2d6 per rank above 3", "+1d6 per 2 levels above 1")
_COSTS = ("2 actions", "free", "reaction", "standard", "swift", "10 minutes")
_MAX_TIERS = 30
_COUNTS = {"one": 1, "single": 1, "two": 2, "three": 3}
_SAME_COST = {
    **dict.fromkeys(("immediate", "immediate reaction"), "reaction"),
    **dict.fromkeys(("counter", "immediate interrupt", "immediate counter"), "interrupt"),
    "active": "standard",
    "movement": "move",
    "quick": "swift",
    "bonus": "swift",
}
_SAME_RANGE = {
    "personal": "self",
    "melee": "reach",
    "range": "ranged",
    "range increment": "increment",
    "far": "far away",
    **dict.fromkeys(("close quarters", "close-quarters"), "close"),
}
_MEASURED = ("reach", "ranged", "increment", "thrown")
_SAME_SHAPE = {"radius": "burst", "sphere": "burst", "blast": "arc"}
_MILE = 5_280


def distances(text: str) -> list[Distance]:
    """Two, for a short and a long range."""
    lengths = [int(digits) * (_MILE if "mile" in text else 1) for digits in re.findall(r"\d+", text)]
    unit: Literal["", "ft", "squares"] = "squares" if "sq" in text else "ft" if re.search("[f'm]", text) else ""
    if not all(lengths) or lengths != sorted(lengths) or max(lengths) > 999_999:
        raise Refusal(f"{code(text)} is not a distance. Try `30 ft`, `5` or `10/20`.")
    return [Distance(length, unit) for length in lengths]


def distance(text: str) -> Distance:
    first, *more = distances(text)
    if more:
        raise Refusal(f"{code(text)} is two distances. Give one, such as `10 ft`.")
    return first


class _Options(Builder):
    def cost(self, parts: list[Any]) -> Cost:
        text = str(parts[0])
        if parts[0].type == "TIME":
            count, unit = text.split()
            return Cost("time", time=plural(int(count), "minute" if unit.startswith("min") else unit.rstrip("s")))
        if parts[0].type == "ACTIONS" or text == "action":
            first = re.split("[ -]", text)[0]
            return Cost("actions", _COUNTS.get(first) or text.count("◆") or (int(text[0]) if text[0].isdigit() else 1))
        kind = text.removesuffix(" action")
        return Cost(cast(CostKind, _SAME_COST.get(kind, kind)))

    def named_range(self, parts: list[Any]) -> Range:
        kind = _SAME_RANGE.get(parts[0], str(parts[0] or "ranged"))
        short, *long = distances(parts[1]) if parts[1] else [None]
        if (
            (short and kind not in _MEASURED)
            or (not short and kind == "increment")
            or (long and kind in ("reach", "increment"))
        ):
            raise Refusal(f"{code(' '.join(filter(None, parts)))} is not a range. {_try(RANGES)}")
        return Range(cast(Any, kind), short, long[0].length if long and long[0] else 0)

    def measured_range(self, parts: list[Any]) -> Range:
        return self.named_range(parts[::-1])

    def area(self, parts: list[Any]) -> Area:
        shape, size = parts if parts[0].type == "SHAPE" else parts[::-1]
        name = shape.split()[-1].strip("-")
        return Area(cast(Any, _SAME_SHAPE.get(name, name)), distance(size))

    def scale(self, parts: list[Any]) -> Scaling:
        scaling = tuple(parts[::2])
        if len(scaling) > _MAX_TIERS:
            raise Refusal(f"`scale` can have {_MAX_TIERS} parts.")
        starts = [f"{part.by} {part.start}" for part in scaling if isinstance(part, Tier)]
        if twice := next((start for start in starts if starts.count(start) > 1), ""):
            raise Refusal(f"`scale` has {code(twice)} twice.")
        return scaling

    def tier(self, parts: list[str]) -> Tier:
        start = int("".join(filter(str.isdigit, parts[0])))
        return Tier("level" if "level" in parts[0] else "rank", start, parts[1].strip())

    def heightening(self, parts: list[str]) -> Heightening:
        every, by, above = re.findall(r"(?:(\d+) )?(level|rank)\D*(\d*)", parts[1])[0]
        if not (amount := parts[0].strip().removeprefix("+").strip()) or amount[0] in "+-":
            raise Refusal(f"{code(parts[0])} is not an amount to add. {_try(SCALINGS)}")
        return Heightening(by, int(above or (by == "rank")), amount, int(every or 1))


def _try(examples: tuple[str, ...]) -> str:
    return f"Try {listing(map(code, examples), 'or')}."


def _read(start: str, text: str, examples: tuple[str, ...], what: str) -> Any:
    words = plain_phrase(text).replace("\n", ";").strip("[]; ")
    words = re.sub(r"(?<=\d),(?=\d{3}\b)" if start != "cost" else r"[()]", "", words)
    return _Options().read(start, words, _try(examples), what) if words else None


@lru_cache(256)
def parse_cost(text: str) -> Cost | None:
    return cast(Cost | None, _read("cost", text, _COSTS, "a cost"))


@lru_cache(256)
def parse_range(text: str) -> Range | None:
    return cast(Range | None, _read("range", text, RANGES, "a range"))


@lru_cache(256)
def parse_area(text: str) -> Area | None:
    return cast(Area | None, _read("area", text, AREAS, "an area"))


@lru_cache(256)
def parse_scaling(text: str) -> Scaling:
    return cast(Scaling, _read("scale", text, SCALINGS, "") or ())
