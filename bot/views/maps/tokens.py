"""A creature's token. The party's are round, foes' are square, and other sides' have six corners."""

from functools import lru_cache
from zlib import crc32

from PIL import Image, ImageDraw, ImageOps

from bot.combat.fight import FOES, PARTY
from bot.views.maps.brushes import DARK, GOLD, SMOOTH, opened, write
from bot.views.maps.view import Token

_SIDES = {PARTY: "#1565c0", FOES: "#c0331b"}
_OTHER_SIDES = ("#1b7a4b", "#7b3fb5", "#8a6212", "#0e7480")
_FALLEN, _DEAD, _WHITE = "#555a66", "#8b8d93", "#ffffff"
_HALO = 0.2  # how far the mark of whoever is up stands out, in widths of a token of one square


def put(image: Image.Image, token: Token, art: bytes | None, centre: tuple[float, float], width: float) -> None:
    sprite = _sprite(token._replace(name="", health=""), art, max(8, round(width)))
    image.paste(sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)), sprite)


def _shape(draw: ImageDraw.ImageDraw, side: str, middle: float, radius: float, colour: str | int) -> None:
    box = (middle - radius, middle - radius, middle + radius, middle + radius)
    if side == PARTY:
        draw.ellipse(box, colour)
    elif side == FOES:
        draw.rounded_rectangle(box, radius * 0.22, colour)
    else:
        draw.regular_polygon((middle, middle, radius * 1.1), 6, 30, colour)


@lru_cache(256)
def _sprite(token: Token, art: bytes | None, width: int) -> Image.Image:
    smooth = SMOOTH if width < 100 else 2
    halo = round(min(width, 60) * _HALO)
    image = Image.new("RGBA", ((width + 2 * halo + 2) * smooth,) * 2)
    draw, middle, radius = ImageDraw.Draw(image), image.width / 2, width * smooth / 2
    line = max(1.2, min(width, 80) / 26) * smooth
    own = _SIDES.get(token.side) or _OTHER_SIDES[crc32(token.side.encode(errors="replace")) % len(_OTHER_SIDES)]
    dead, standing = token.status == "dead", token.status == "up"
    if token.acting:
        _shape(draw, token.side, middle, radius + halo * smooth * 0.85, DARK)
        _shape(draw, token.side, middle, radius + halo * smooth * 0.85 - line * 0.7, GOLD)
    elif not dead:  # to stand out from a dark picture
        _shape(draw, token.side, middle, radius + line, _WHITE)
    _shape(draw, token.side, middle, radius, _FALLEN if dead else DARK)
    _shape(draw, token.side, middle, radius - line * 0.7, _DEAD if dead else own)
    inner = radius - line * 2.6
    if portrait := opened(art) if art else None:
        mask = Image.new("L", (round(inner * 2),) * 2)
        _shape(ImageDraw.Draw(mask), token.side, inner, inner, 255)
        portrait = ImageOps.fit(portrait if standing else portrait.convert("L"), mask.size)
        image.paste(portrait, (round(middle - inner),) * 2, mask)
    elif not (standing or dead):
        _shape(draw, token.side, middle, inner, _FALLEN)
    if not standing:
        _strike_out(draw, middle, radius * 0.72, line, dead)
    barred = token.share is not None and not dead
    if not portrait:
        size = min(radius * 1.4, radius * 0.8 + 14 * smooth)
        room = radius * (1.72 if token.side == FOES else 1.6)
        write(draw, (middle, middle - radius * 0.13 * barred), token.initials, size, _WHITE, room)
    elif number := token.initials.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.?"):
        _number(draw, number, middle, radius, min(radius * 0.5, 16 * smooth))  # copies have the same art
    if barred:
        _health_bar(draw, token.share or 0, middle, radius, line)
    if token.unseen:
        _mark_unseen(draw, token.side, middle, radius, line)
    sprite = image.reduce(smooth)
    if dead or token.unseen:
        sprite.putalpha(sprite.getchannel("A").point(lambda alpha: alpha * 0.75))
    return sprite


def _strike_out(draw: ImageDraw.ImageDraw, middle: float, reach: float, line: float, dead: bool) -> None:
    """Once for the fallen, and twice for the dead."""
    low, high = middle - reach, middle + reach
    draw.line((low, high, high, low), DARK if dead else "#ff5a4a", round(line * 2))
    if dead:
        draw.line((low, low, high, high), DARK, round(line * 2))


def _number(draw: ImageDraw.ImageDraw, number: str, middle: float, radius: float, size: float) -> None:
    centre = middle + radius - size * 0.8, middle - radius + size * 0.8
    draw.circle(centre, size, DARK)
    write(draw, centre, number, size * 1.8, _WHITE, size * 1.7)


def _health_bar(draw: ImageDraw.ImageDraw, share: float, middle: float, radius: float, line: float) -> None:
    left, right, bottom = middle - radius * 0.9, middle + radius * 0.9, middle + radius
    top, edge = bottom - line * 5, line * 0.8
    draw.rounded_rectangle((left, top, right, bottom), line * 1.5, DARK)
    if share:
        colour = "#4fdc7b" if share > 0.5 else "#ffc53d" if share > 0.25 else "#ff6b5e"
        end = left + edge + max(line, (right - left - 2 * edge) * share)
        draw.rounded_rectangle((left + edge, top + edge, end, bottom - edge), line * 0.8, colour)


def _mark_unseen(draw: ImageDraw.ImageDraw, side: str, middle: float, radius: float, line: float) -> None:
    """A dashed ring."""
    reach = radius + line * (3.6 if side == FOES else 2.6)
    for angle in range(0, 360, 30):
        box = (middle - reach, middle - reach, middle + reach, middle + reach)
        draw.arc(box, angle - 10, angle + 10, "#b026ff", round(line * 2.6))
