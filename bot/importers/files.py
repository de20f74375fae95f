"""Opens a zip, within limits."""

import io
import zipfile
import zlib

from bot.errors import Refusal
from bot.markup import code

MIB = 1024 * 1024
MAX_FILE = 10 * MIB
MAX_UNPACKED = 100 * MIB
MAX_ENTRIES = 5_000

_ENTRY_MARK = b"PK\x01\x02"
_CLUTTER = ("thumbs.db", "desktop.ini")
# Office files are zips too.
_DOCUMENTS = {
    "xl/workbook.xml": "an Excel workbook. Save the sheet as CSV, and import that",
    "word/document.xml": "a Word document. Save it as plain text, or use `/monster paste`",
    "META-INF/manifest.xml": "an OpenDocument file. Save it as CSV or plain text, and import that",
    "Index/Document.iwa": "a Numbers or Pages file. Export it as CSV or plain text, and import that",
}


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE:
        raise Refusal(f"{code(name)} is over the limit of {MAX_FILE // MIB} MiB a file. Split it, and zip the parts.")


def unpack(name: str, data: bytes) -> list[tuple[str, bytes]]:
    """A zip's entries, or the one file."""
    check_size(name, len(data))
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return [(name, data)]
    # Even listing a huge number of entries is slow. Folders and a Mac's shadow files are entries too.
    if data.count(_ENTRY_MARK) > MAX_ENTRIES * 4:
        raise _too_many(name)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return [(entry.filename, _extract(archive, entry)) for entry in _entries(name, archive)]
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise Refusal(f"{code(name)} is a damaged zip. Make it again, or import the files one by one.") from None


def _too_many(name: str) -> Refusal:
    return Refusal(f"{code(name)} holds more than {MAX_ENTRIES:,} files, which is the limit. Split it.")


def _entries(name: str, archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    entries = [entry for entry in archive.infolist() if not _is_clutter(entry.filename)]
    if len(entries) > MAX_ENTRIES:
        raise _too_many(name)
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED:
        raise Refusal(f"{code(name)} unpacks to more than {MAX_UNPACKED // MIB} MiB, which is the limit. Split it.")
    if not entries:
        raise Refusal(f"{code(name)} is a zip with no files in it.")
    for entry in entries:
        if entry.filename in _DOCUMENTS:
            raise Refusal(f"{code(name)} is {_DOCUMENTS[entry.filename]}.")
        check_size(entry.filename, entry.file_size)
        if entry.flag_bits & 1:
            raise Refusal(f"{code(name)} has a password. Zip the files again without one.")
        # The other methods cannot be stopped at the size that the entry declares.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal(f"{code(name)} uses an unusual compression. Zip the files again with the usual one, Deflate.")
    return entries


def _is_clutter(path: str) -> bool:
    *folders, last = path.replace("\\", "/").lower().split("/")
    return not last or last.startswith(".") or last in _CLUTTER or bool({"__macosx", ".git"} & set(folders))


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)
