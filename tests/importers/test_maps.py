import base64
import io
import json
import math
import random
import subprocess
import sys

import pytest
from PIL import Image

from bot.combat.grid import painting
from bot.combat.grid.squares import Square
from bot.combat.grid.terrain import Terrain
from bot.errors import Refusal
from bot.importers import pictures
from bot.importers.maps import reading, typed


def picture(size=(300, 200), kind="PNG", mode="RGB", colour="red", **options):
    Image.new(mode, size, colour).save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def vtt(*lines, size=(6, 4), origin=(0, 0), **more):
    resolution = {"map_origin": points(origin)[0], "map_size": points(size)[0], "pixels_per_grid": 50}
    document = {"format": 0.3, "resolution": resolution, "line_of_sight": [points(*line) for line in lines]}
    return json.dumps(document | {"image": base64.b64encode(picture()).decode()} | more).encode()


def edges(terrain):
    squares = (Square(column, row) for column in range(terrain.columns) for row in range(terrain.rows))
    every = {edge for square in squares for edge in painting.edges_of(terrain, square)}
    return {f"{one}|{other}": kind for one, other in every if (kind := terrain.between(one, other)) != "."}


@pytest.mark.parametrize("size", ["20x15", "20 x 15", "20×15", "20X15", "20 by 15", "20*15", "２０ｘ１５", "20, 15"])
def test_sizes_as_typed(size):
    assert typed.read(size, "") == Terrain(columns=20, rows=15)


@pytest.mark.parametrize(
    "layout", [".../#~+", "…/#~+/", "... #~+", "...\n\n#~+", ". . . / # ~ +", "```\n...\n#~+\n```"]
)
def test_layouts_as_typed(layout):
    assert typed.read("", layout) == Terrain(columns=3, rows=2, squares="...#~+")


@pytest.mark.parametrize(
    ("size", "layout", "cause"),
    [
        ("101x5", "", "1 to 100"),
        ("0", "", "1 to 100"),
        ("big", "", "columns by rows"),
        ("", "../.../...", "Row 1 of `layout` has 2 squares, and row 2 has 3"),
        ("", ".../.x.", "Row 2 of `layout` has `x`"),
        ("", "//", "no squares"),
        ("", "." * 101, "1 to 100"),
    ],
)
def test_what_is_typed_wrongly_is_named(size, layout, cause):
    with pytest.raises(Refusal, match=cause):
        typed.read(size, layout)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("c3", "C3"),
        ("D2:C3", "C2 D2 C3 D3"),
        ("a1 to b1; e 5 and A1", "A1 B1 E5"),
        ("A1 - A2 B1", "A1 A2 B1"),
        ("B1:C2 east, a1 s", "C1|D1 C2|D2 A1|A2"),
    ],
)
def test_squares_to_paint_as_typed(text, named):
    places = painting.places_named(Terrain(columns=6, rows=6), text)
    assert " ".join("|".join(map(str, painting.squares_of(place))) for place in places) == named


@pytest.mark.parametrize(
    ("name", "pixels", "size", "grid", "remark"),
    [
        ("cave_30x20.png", (300, 200), "", (30, 20), "name"),
        ("cave_30x20.png", (300, 200), "12", (12, 8), "stop no one"),
        ("cave_1920x1080.png", (300, 200), "", (24, 16), "guess"),
        ("cave.png", (700, 560), "", (10, 8), "guess"),
        ("cave.png", (300, 200), "10x20", (10, 20), "stretched"),
    ],
)
def test_a_pictures_grid(name, pixels, size, grid, remark):
    found = reading.read(name, picture(pixels), size)
    assert (found.terrain.columns, found.terrain.rows) == grid
    assert remark in " ".join(found.remarks)


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P")]
)
def test_a_background_is_shrunk_and_keeps_its_colour(kind, mode):
    Image.new("RGB", (2400, 120), "red").convert(mode).save(out := io.BytesIO(), kind)
    stored = Image.open(io.BytesIO(pictures.background(out.getvalue(), "It").data))
    assert stored.size == (2000, 100)
    assert math.dist(stored.getpixel((9, 9)), (255, 0, 0)) < 10


def test_deep_grey_is_not_bleached():
    stored = Image.open(io.BytesIO(pictures.background(picture(mode="I;16", colour=32_896), "It").data))
    assert stored.getpixel((9, 9)) == (128, 128, 128)


def test_a_photo_is_turned_upright():
    (exif := Image.Exif())[0x0112] = 6
    (photo := Image.new("RGB", (300, 200), "blue")).paste("red", (0, 0, 150, 200))
    photo.save(out := io.BytesIO(), "JPEG", exif=exif)
    found = pictures.background(out.getvalue(), "It")
    assert (found.width, found.height) == (200, 300)
    assert Image.open(io.BytesIO(found.data)).getpixel((190, 10))[0] > 200


def test_a_token_is_the_middle_of_its_picture():
    (wide := Image.new("RGB", (900, 300), "blue")).paste("red", (280, 0, 620, 300))
    wide.save(out := io.BytesIO(), "PNG")
    token = Image.open(io.BytesIO(pictures.token(out.getvalue(), "It")))
    assert token.size == (128, 128)
    assert token.getpixel((0, 0))[0] > 200 < token.getpixel((127, 127))[0]


BAD = {
    "empty": b"",
    "damaged": picture()[:90],
    "40 megapixels": picture((7000, 6000), mode="1", colour=0),
    "neither a picture": b"%PDF-1.4",
    "stops before its end": vtt()[:200],
    "`resolution.map_size.x` is missing": vtt(resolution={}),
    "1 to 100": vtt(size=(101, 3)),
    "`line_of_sight.0.1.y` should be a number": vtt([(0, 0), (1, math.nan)]),
    "`portals.0.bounds`": vtt(portals=[{}]),
    "file is not a PNG": vtt(image="aGVsbG8="),
    "too many walls": vtt([(0, 0), (100, 100)] * 1000, size=(100, 100)),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(Refusal, match=cause):
        reading.read("map", BAD[cause])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces it")
def test_memory_is_capped_only_while_a_file_is_read():
    script = """
from bot.errors import Refusal
from bot.importers.memory import MAX_MEMORY, capped
try:
    capped(bytes, MAX_MEMORY * 2)
except Refusal as refusal:
    print(refusal, len(bytes(MAX_MEMORY * 2)) > 0)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("Make it smaller. True\n")


def test_walls_and_doors_lie_between_squares():
    portals = [
        {"bounds": points((12, 21), (12, 22)), "closed": True},
        {"bounds": points((12, 22.7), (12, 23.4)), "closed": False},  # it meets no row of centres
    ]
    lines = [(12, 20), (12, 21)], [(12, 22), (12, 22.7)], [(12, 23.4), (12, 24)]
    objects = [points((14, 21), (15, 21))]
    data = vtt(*lines, origin=(10, 20), portals=portals, objects_line_of_sight=objects, lights=[{}, {}])
    found = reading.read("a.dd2vtt", data)
    assert edges(found.terrain) == {"B1|C1": "#", "B2|C2": "+", "B3|C3": "#", "B4|C4": "/", "E1|E2": "#"}
    assert "Not used: its 2 lights" in " ".join(found.remarks)


def test_a_picture_of_part_of_a_square_stays_in_line_with_the_walls():
    found = reading.read("a.uvtt", vtt(size=(1.5, 1)))
    assert (found.terrain.columns, Image.open(io.BytesIO(found.picture)).size) == (2, (400, 200))


@pytest.mark.parametrize("seed", range(40))
def test_a_room_is_sealed_even_where_its_walls_run_through_centres(seed):
    chance = random.Random(seed)
    corners = [
        tuple(round((7.5 + reach * way(turn * math.pi / 4)) * 2) / 2 for way in (math.cos, math.sin))
        for turn in range(0, 8, 1 + seed % 2)
        for reach in [chance.choice([2, 3, 5, 6])]
    ]
    terrain = reading.read("a.uvtt", vtt([*corners, corners[0]], size=(15, 15), image="")).terrain
    reached = [Square(7, 7)]
    for square in reached:
        ways = (edge for edge in painting.edges_of(terrain, square) if terrain.between(*edge) == ".")
        reached += {each for edge in ways for each in edge if each not in reached}
    assert len(reached) > 3
    assert Square(0, 0) not in reached
