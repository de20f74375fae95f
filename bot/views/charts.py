"""Bar charts as PNG. They have their own dark ground and large type, so they read on a phone in either theme."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.markup import clip

WIDTH, HEIGHT = 900, 560
GROUND, GRID, INK, FAINT = "#23262d", "#3d424d", "#f2f3f5", "#b9bec8"
BLUE, ORANGE, GREY = "#56b4e9", "#f0a830", "#7c8494"  # apart for colour-blind readers too
_LEFT, _RIGHT, _TOP, _BOTTOM = 104, 28, 124, 62


class Bar(NamedTuple):
    label: str
    share: float
    colour: str = BLUE


class _Canvas:
    def __init__(self, title: str, subtitle: str, height: int = HEIGHT) -> None:
        self.image = Image.new("RGB", (WIDTH, height), GROUND)
        self.draw = ImageDraw.Draw(self.image)
        self.text(28, 22, clip(title, 42), 38, INK, "la")
        self.text(28, 70, clip(subtitle, 62), 27, FAINT, "la")

    def text(self, x: float, y: float, text: str, size: int, colour: str, anchor: str) -> None:
        # The built-in font has little beyond ASCII.
        plain = text.replace("…", "...").replace("×", "x").encode("ascii", "replace").decode()
        self.draw.text((x, y), plain, colour, ImageFont.load_default(size), anchor)

    def png(self) -> bytes:
        out = io.BytesIO()
        self.image.save(out, "PNG")
        return out.getvalue()


def columns(title: str, subtitle: str, bars: Sequence[Bar], rule: float = 0) -> bytes:
    """Upright bars, with a line across at the share `rule`."""
    canvas, floor = _Canvas(title, subtitle), HEIGHT - _BOTTOM
    tallest = max(rule, *(bar.share for bar in bars), 0.001)
    step = next(s for s in (0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25) if tallest <= 4.001 * s)
    ticks = int(tallest / step - 1e-9) + 1
    scale, width = (floor - _TOP - 10) / (ticks * step), (WIDTH - _LEFT - _RIGHT) / len(bars)
    for tick in range(ticks + 1):
        y = floor - tick * step * scale
        canvas.draw.line((_LEFT, y, WIDTH - _RIGHT, y), GRID, 2)
        canvas.text(_LEFT - 10, y, f"{tick * step * 100:g}%", 26, FAINT, "rm")
    every = next(n for n in (1, 2, 5, 10, 20, 50, 1000) if n * width >= 16 * max(len(bar.label) for bar in bars) + 6)
    for index, bar in enumerate(bars):
        x, gap = _LEFT + index * width, max(1, width * 0.08)
        if bar.share:
            canvas.draw.rectangle((x + gap, floor - max(2, bar.share * scale), x + width - gap, floor), bar.colour)
        if index % every == 0:
            canvas.text(x + width / 2, floor + 12, bar.label, 26, INK, "ma")
    if rule:
        canvas.draw.line((_LEFT, floor - rule * scale, WIDTH - _RIGHT, floor - rule * scale), ORANGE, 4)
    return canvas.png()


def rows(title: str, subtitle: str, bars: Sequence[Bar]) -> bytes:
    """Lying bars, each a share of the whole width."""
    canvas, left = _Canvas(title, subtitle, _TOP + 52 * len(bars) + 20), 350
    span = WIDTH - left - 120
    for index, bar in enumerate(bars):
        y = _TOP + 52 * index
        canvas.text(left - 16, y + 20, bar.label, 27, INK, "rm")
        canvas.draw.rectangle((left, y + 2, left + span, y + 38), GRID)
        if bar.share:
            canvas.draw.rectangle((left, y + 2, left + max(2, span * bar.share), y + 38), bar.colour)
        canvas.text(WIDTH - _RIGHT, y + 20, f"{bar.share:.0%}", 27, INK, "rm")
    return canvas.png()
