"""Turns a file into text, however it was saved."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from bot.errors import Refusal
from bot.markup import code

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COPY_OUT = "Copy the stat block's text into `/monster paste`, or into a text file."
_NOT_TEXT = {
    (b"%PDF-",): f"a PDF. {_COPY_OUT}",
    (b"{\\rtf",): "rich text (RTF). Save it as plain text.",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): f"a picture. {_COPY_OUT}",
    (b"\xd0\xcf\x11\xe0",): "an old Excel or Word file. Save it as CSV or plain text.",
    (b"PK\x03\x04", b"PK\x05\x06"): "a zip or an office file inside a zip. Import it by itself.",
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ"): "an archive, but not a zip. Unpack it, or zip its files.",
    (b"SQLite format 3",): "a database. To move sheets and monsters, use `/sheet export` and `/monster export`.",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Bytes that are not UTF-8 are taken as Windows-1252, one by one, so that a file that mixes the two is read too.
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_FENCE = re.compile(r"\A\s*```[\w-]*\n")


class Decoded(NamedTuple):
    text: str  # with `\n` line ends, and without the code fence of a chat message
    guess: str  # markdown: what was assumed, if the file did not make its encoding plain


def decode(data: bytes) -> Decoded:
    for starts, what in _NOT_TEXT.items():
        if data.startswith(starts):
            raise Refusal(f"That is {what}")
    if data[8:12] == b"WEBP" or data[4:12] == b"ftypheic":
        raise Refusal(f"That is a picture. {_COPY_OUT}")
    text, guessed = _characters(data)
    text = _COLOUR.sub("", text).replace("\ufeff", "").rstrip("\x00\x1a")
    if len(_CONTROL.findall(text[:4000])) > 2 + len(text[:4000]) // 100:
        raise Refusal("That is not a text file. Import JSON, YAML, CSV, a stat block as text, or a zip of these.")
    text = _CONTROL.sub(" ", text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if (fence := _FENCE.match(text)) and text.rstrip().endswith("```") and text.count("```") == 2:
        text = text[fence.end() :].rstrip().removesuffix("```")
    if not text.strip():
        raise Refusal("That file is empty.")
    return Decoded(text, _guess(text, guessed) if guessed else "")


def _guess(text: str, encoding: str) -> str:
    odd = re.search(r"[^\x00-\x7f\s]", text)
    word = re.search(rf"\w*{re.escape(odd[0])}\w*", text[max(0, odd.start() - 20) : odd.end() + 20]) if odd else None
    example = f", which gives {code(word[0])}" if word else ""
    return f"The file's encoding was guessed to be {encoding}{example}. If letters look wrong, save it as UTF-8."


def _characters(data: bytes) -> tuple[str, str]:
    """The text, and its encoding if that had to be guessed."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace"), ""
    start = data[:400]
    for zeros, others, encoding in ((start[1::2], start[::2], "utf-16-le"), (start[::2], start[1::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) // 2 > others.count(0):
            return data.decode(encoding, "replace"), "UTF-16"
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("utf-8", "surrogateescape").translate(_WINDOWS), "Windows-1252"
    # UTF-8 that was opened as Windows-1252 and saved again.
    if "â€" in text or "Ã" in text:
        with suppress(UnicodeError):
            return text.removeprefix("\ufeff").encode("cp1252").decode(
                "utf-8"
            ), "UTF-8 that was saved again as Windows-1252"
    return text, ""
