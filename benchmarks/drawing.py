"""Drawing a map with 20 creatures, from the view to the bytes. Given a folder, it saves the pictures there."""

import io
import pickle
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from PIL import Image, ImageFilter

from bot.combat.fight import FOES, PARTY
from bot.combat.grid.squares import Space, Square
from bot.combat.grid.terrain import DIFFICULT, DOOR, FOG, OPEN_DOOR, WALL, Terrain
from bot.views.maps import brushes, drawing, framing, ground, tokens
from bot.views.maps.initials import initials
from bot.views.maps.view import GridView, Overlay, Token


def block(left, top, width, height):
    return tuple(Square(left + x, top + y) for x in range(width) for y in range(height))


def photograph(side):
    """Blotches with a fine grain, which is as slow to unpack as a painted map."""
    random = Random(side)
    blotches = Image.frombytes("RGB", (12, 12), bytes(random.randrange(40, 150) for _ in range(432)))
    grain = Image.frombytes("L", (side, side), random.randbytes(side * side)).filter(ImageFilter.BoxBlur(1))
    out = io.BytesIO()
    Image.blend(blotches.resize((side, side)), grain.convert("RGB"), 0.3).save(out, "JPEG", quality=85)
    return out.getvalue()


def dungeon(side, background):
    random, terrain = Random(1), Terrain(columns=side, rows=side, picture="map" if background else "")
    for layer, squares, kind in (
        ("squares", block(9, 0, 1, side) + block(0, 11, side, 1), WALL),
        ("squares", block(9, 5, 1, 1) + block(20, 11, 1, 1), DOOR),
        ("squares", block(9, 17, 1, 1) + block(4, 11, 1, 1), OPEN_DOOR),
        ("squares", block(12, 14, 4, 3), DIFFICULT),
        ("north", block(12, 22, 8, 1), WALL),
        ("north", block(15, 22, 1, 1), OPEN_DOOR),
        ("west", block(20, 22, 1, 8), WALL),
        ("west", block(20, 25, 1, 1), DOOR),
        ("fog", block(21, 0, side - 21, 8), FOG),
    ):
        terrain = terrain.painted(layer, squares, kind)
    names = ["Wren", "Tamsin", "Brannoc", "Old Meg", "Ogre", *(f"Goblin {number}" for number in range(1, 16))]
    free = [
        each
        for each in block(0, 0, side - 1, side - 1)
        if terrain.kind(each) == "." and each.column < 21 + each.row // 8 * 40
    ]
    placed = []
    for number, ((name, short), square) in enumerate(
        zip(initials(names).items(), random.sample(free, 20), strict=True)
    ):
        side_of = PARTY if name in names[:4] else FOES
        token = Token(name, short, side_of, "hurt", random.choice((1, 0.75, 0.5, 0.25)), acting=name == "Wren")
        placed.append((token._replace(picture="art" * (number % 5 == 0)), Space(square, 2 if name == "Ogre" else 1)))
    overlays = (
        Overlay("aura", "Bless", "Tamsin", block(1, 14, 7, 7)),
        Overlay("zone", "Web", "Wren", block(22, 15, 5, 5)),
        Overlay("area", "area", "", block(12, 3, 6, 6)),
    )
    return GridView(terrain, framing.whole(terrain), tuple(placed), overlays=overlays)


def forget():
    for module in (brushes, ground, tokens):
        for cached in vars(module).values():
            getattr(cached, "cache_clear", lambda: None)()


def timed(view, stored, cold):
    """With the trip to the worker."""
    if cold:
        forget()
    started = time.process_time()
    drawing.draw(*pickle.loads(pickle.dumps((view, stored))))
    return (time.process_time() - started) * 1000


if __name__ == "__main__":
    art, background = photograph(128), photograph(2000)
    print("| Map | First drawing, ms (target: 150) | Later ones, ms | KiB |\n|---|---|---|---|")
    for side, painted in ((30, False), (30, True), (40, False), (40, True)):
        view, stored = dungeon(side, painted), {"art": art} | ({"map": background} if painted else {})
        picture = drawing.draw(view, stored)
        first, later = (median(timed(view, stored, cold) for _ in range(7)) for cold in (True, False))
        title = f"{side} by {side}{', on a picture' * painted}"
        print(f"| {title} | {first:.0f} | {later:.0f} | {len(picture.data) // 1024} |")
        for folder in sys.argv[1:]:
            Path(folder, f"{side}-{picture.name}").write_bytes(picture.data)
