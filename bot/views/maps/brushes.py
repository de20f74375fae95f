"""What all parts of a map's picture are drawn with."""

import io
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from bot.markup import clip
from bot.views.charts import FAINT, GROUND
from bot.views.maps.initials import latin

FLOOR, DARK, GOLD = "#ebe4d3", "#14161b", "#ffd23f"
SMOOTH = 3  # Pillow's shapes have jagged edges, so they are drawn this much larger and shrunk


@lru_cache(128)
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(size, 4))


def write(
    draw: ImageDraw.ImageDraw, at: tuple[float, float], text: str, size: float, colour: str, room: float = 0
) -> None:
    """Centred and bold, and smaller if it is wider than `room`."""
    if room and (width := font(round(size)).getlength(text)) > room:
        size *= room / width
    baseline = at[0], at[1] + size * 0.36
    draw.text(baseline, text, colour, font(round(size)), "ms", stroke_width=size / 40, stroke_fill=colour)


def plain(text: str, maximum: int) -> str:
    return latin(clip(text, maximum)).strip() or "?"


def opened(data: bytes | None) -> Image.Image | None:
    """None if it is missing or damaged."""
    try:
        image = Image.open(io.BytesIO(data or b""))
        image.load()
    except (OSError, ValueError, SyntaxError):
        return None
    if image.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", image.size, FLOOR), image.convert("RGBA")).convert("RGB")
    return image if image.mode == "RGB" else image.convert("RGB")


def captioned(image: Image.Image, notes: Sequence[tuple[str, str]]) -> Image.Image:
    """With notes underneath, each a text and the colour of its swatch, if it has one."""
    if not notes:
        return image
    size, room = max(18, image.width // 38), max(image.width, 420)
    x, y, places = size, 0, []
    for text, colour in notes:
        width = round(font(size).getlength(text) + size * (2.4 if colour else 1))
        if x > size and x + width > room:
            x, y = size, y + size * 3 // 2
        places.append((x, image.height + y))
        x += width
    taller = Image.new("RGB", (room, image.height + y + size * 7 // 4), GROUND)
    taller.paste(image)
    draw = ImageDraw.Draw(taller)
    for (x, y), (text, colour) in zip(places, notes, strict=True):
        if colour:
            draw.rounded_rectangle((x, y + size * 0.1, x + size, y + size * 1.1), size // 5, colour)
        draw.text((x + (size * 1.4 if colour else 0), y), text, FAINT, font(size))
    return taller
