"""Makes backgrounds and token art of uploaded pictures. Only their pixels are kept."""

import io
import warnings
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from bot.errors import Refusal

MAX_PIXELS = 40_000_000
BACKGROUND_SIDE, TOKEN_SIDE = 2_000, 128

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
_BEHIND = (40, 42, 46)  # what is transparent in a background
_QUARTER_TURNS = (5, 6, 7, 8)  # of EXIF's orientations


class Background(NamedTuple):
    data: bytes
    width: int  # as it was uploaded, once upright
    height: int


def recognises(data: bytes) -> bool:
    return data.startswith(_STARTS) or data[8:12] == b"WEBP"


def background(data: bytes, what: str, covers: tuple[float, float] = (1, 1)) -> Background:
    """`what` names it in a refusal. It is padded if it `covers` only part of the grid's width and height."""
    picture, size = _shrunk(data, what, BACKGROUND_SIDE)
    whole = Image.new("RGB", (round(picture.width / covers[0]), round(picture.height / covers[1])), _BEHIND)
    whole.paste(picture, mask=picture)
    whole.thumbnail((BACKGROUND_SIDE, BACKGROUND_SIDE))
    whole.save(out := io.BytesIO(), "JPEG", quality=85)
    return Background(out.getvalue(), *size)


def token(data: bytes, what: str) -> bytes:
    picture, _ = _shrunk(data, what, TOKEN_SIDE * 8)
    square = ImageOps.fit(picture, (TOKEN_SIDE, TOKEN_SIDE), Image.Resampling.LANCZOS)
    square.info.clear()
    square.save(out := io.BytesIO(), "WEBP", quality=90)
    return out.getvalue()


def _shrunk(data: bytes, what: str, side: int) -> tuple[Image.Image, tuple[int, int]]:
    """Upright and in RGBA, with the size that it had. Of an animation, the first frame."""
    if not recognises(data):
        raise Refusal(f"{what} is {'not a PNG, JPEG, WebP or GIF picture. Save it as one' if data else 'empty'}.")
    try:
        with warnings.catch_warnings(action="ignore"):
            return _decoded(Image.open(io.BytesIO(data), formats=_FORMATS), what, side)
    except Image.DecompressionBombError:
        raise Refusal(f"{what} has far more than the limit of 40 megapixels. Make it smaller.") from None
    except (Refusal, MemoryError):
        raise
    except (UnidentifiedImageError, OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError):
        raise Refusal(f"{what} is damaged or cut short. Save it again, and upload that.") from None


def _decoded(picture: Image.Image, what: str, side: int) -> tuple[Image.Image, tuple[int, int]]:
    width, height = picture.size
    if width * height > MAX_PIXELS:
        raise Refusal(f"{what} is {width:,} by {height:,} pixels; the limit is 40 megapixels. Make it smaller.")
    picture.draft(None, (side, side))
    picture.load()  # a PNG's EXIF may follow its pixels
    turned = picture.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
    if picture.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        picture = picture.point(lambda value: value / 257).convert("L")
    if picture.mode not in ("RGB", "RGBA") or "transparency" in picture.info:
        picture = picture.convert("RGBA")
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    return ImageOps.exif_transpose(picture).convert("RGBA"), (height, width) if turned else (width, height)
