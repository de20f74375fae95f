"""Maps what phones and PDFs produce to plain characters, one for one, so that positions hold.

NFKC would do most of this, but it also turns `1d6²` into `1d62`.
"""

_PLAIN = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys(map(ord, "‐‑‒–—―−﹣➖"), ord("-")),
    **dict.fromkeys(map(ord, "×✕✖∗⋅"), ord("*")),
    **dict.fromkeys(map(ord, "÷∕⁄➗"), ord("/")),
    **dict.fromkeys(map(ord, "‘’"), ord("'")),
    **dict.fromkeys(map(ord, "“”"), ord('"')),
    **dict.fromkeys(map(ord, "\t\r\u00a0\u1680\u202f\u205f\u2060\u3000\ufeff\ufe0f"), ord(" ")),
    **dict.fromkeys(range(0x2000, 0x2010), ord(" ")),
    ord("➕"): ord("+"),
}


def plain(text: str) -> str:
    return text if text.isascii() and text.isprintable() else text.translate(_PLAIN)
