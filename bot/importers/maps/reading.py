"""A map from a file, with the size and layout that were typed beside it."""

import re

from bot.combat.grid.terrain import MAX_SIDE, Terrain
from bot.errors import Refusal
from bot.importers import pictures
from bot.importers.maps import typed, universal_vtt
from bot.importers.maps.universal_vtt import MapFile
from bot.markup import code

# Discord puts `_` for the spaces in a file's name.
_IN_NAME = re.compile(r"(?<![0-9])([0-9]{1,3})[ _-]?[x×][ _-]?([0-9]{1,3})(?![0-9]|[ _]?(?:px|ft|feet))", re.I)
_USUAL_PIXELS = (140, 70, 100, 256, 72, 50)  # to a square, in what map makers export
_USUAL_SIDES = range(8, 61)
_GUESSED_SIDE = 24
_STRETCH = 1.1  # as much as goes unnoticed


def read(name: str, data: bytes, size: str = "", layout: str = "") -> MapFile:
    """By what it holds, whatever it is called."""
    if pictures.recognises(data) or not data:
        return _of_picture(name, pictures.background(data, code(name)), size, layout)
    found = universal_vtt.read(data, code(name))
    if layout:
        raise Refusal(f"{code(name)} has its own walls. Leave out `layout`; `/map paint` can add to them.")
    typed.require_size(found.terrain, size, code(name))
    return found


def _of_picture(name: str, picture: pictures.Background, size: str, layout: str) -> MapFile:
    shape, remarks = picture.height / picture.width, []
    in_name = [(int(columns), int(rows)) for columns, rows in _IN_NAME.findall(name)]
    if layout or size:
        terrain = typed.read(size, layout) if layout else typed.of_size(size, shape)
    elif named := [each for each in in_name if min(each) > 0 and max(each) <= MAX_SIDE]:
        terrain = min((typed.blank(*each) for each in named), key=lambda each: _stretch(each, shape))
        remarks.append("The size is from the file's name.")
    else:
        terrain = _guessed(picture.width, picture.height)
        remarks.append(f"{terrain.columns} by {terrain.rows} is a guess. If it is wrong, start again with `size`.")
    if _stretch(terrain, shape) > _STRETCH:
        remarks.append(
            f"The picture is {picture.width:,} by {picture.height:,} pixels, so it is stretched to fit. "
            "`size` is columns, then rows."
        )
    if not layout:
        remarks.append("Walls that are only in the picture stop no one. `/map paint` adds them.")
    return MapFile(terrain, picture.data, remarks)


def _stretch(terrain: Terrain, shape: float) -> float:
    ratio = terrain.rows / terrain.columns / shape
    return max(ratio, 1 / ratio)


def _guessed(width: int, height: int) -> Terrain:
    for pixels in _USUAL_PIXELS:
        if all(side % pixels == 0 and side // pixels in _USUAL_SIDES for side in (width, height)):
            return typed.blank(width // pixels, height // pixels)
    return typed.blank(*(max(1, round(side * _GUESSED_SIDE / max(width, height))) for side in (width, height)))
