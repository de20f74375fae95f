"""Moving between regions, and acting across them."""

from typing import Literal

from bot.combat.events import Event, Who


class RegionsLinked(Event, stored_as="regions linked"):
    links: list[tuple[str, str]]


class OffTheLinks(Event, stored_as="off the links"):
    who: Who
    region: str


class RegionEntered(Event, stored_as="region entered"):
    who: Who
    region: str
    how: str = ""


class RegionsApart(Event, stored_as="regions apart"):
    who: Who
    start: str
    end: str
    by: list[str]  # the regions between; none if there is no way


class OutOfRegion(Event, stored_as="out of region"):
    who: Who
    target: Who
    reach: Literal["melee", "range"]
