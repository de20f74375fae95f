import io
import zipfile

import pytest

from bot.errors import Refusal
from bot.importers.files import MAX_ENTRIES, MAX_FILE, unpack


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def test_a_plain_file_is_its_own_entry():
    assert unpack("wrong.zip", b"name,hp") == [("wrong.zip", b"name,hp")]


def test_a_zip_gives_its_files_without_the_clutter():
    entries = {"pack/": "", "pack/a.json": "1", "__MACOSX/pack/._a.json": "x", ".DS_Store": "x", "b.csv": "2"}
    assert unpack("no-extension", zipped(entries)) == [("pack/a.json", b"1"), ("b.csv", b"2")]


def test_the_limit_on_entries_is_exact():
    assert len(unpack("a.zip", zipped(dict.fromkeys(map(str, range(MAX_ENTRIES)), ""), zipfile.ZIP_STORED))) == 5000
    with pytest.raises(Refusal, match="more than 5,000 files"):
        unpack("a.zip", zipped(dict.fromkeys(map(str, range(MAX_ENTRIES + 1)), ""), zipfile.ZIP_STORED))


def patched(data, offset, value):
    """Changes a field of the last entry's record in the directory."""
    at = data.rindex(b"PK\x01\x02") + offset
    return data[:at] + value + data[at + len(value) :]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: bytes(MAX_FILE + 1), "10 MiB a file"),
        (lambda: zipped({"big": bytes(MAX_FILE + 1)}), "`big` is over the limit"),
        (lambda: patched(zipped({"a": "x"}), 24, (101 * 2**20).to_bytes(4, "little")), "more than 100 MiB"),
        (lambda: patched(zipped({"a": bytes(10**6)}), 24, (5).to_bytes(4, "little")), "damaged zip"),
        (lambda: patched(zipped({"a": "x"}), 8, b"\x01"), "password"),
        (lambda: zipped({"a": "x"}, zipfile.ZIP_BZIP2), "unusual compression"),
        (lambda: zipped({"a": "x" * 500})[:40], "damaged zip"),
        (lambda: zipped({}), "no files"),
        (lambda: zipped({"xl/workbook.xml": ""}), "Excel workbook. Save the sheet as CSV"),
    ],
)
def test_refusals(make, words):
    with pytest.raises(Refusal, match=words):
        unpack("upload.zip", make())
