"""Undoes what a spreadsheet does to a value."""

import re
import unicodedata
from datetime import date, timedelta
from decimal import Decimal

from bot.dice.characters import plain

_BLANK = ("", "-", "--", "n/a", "none", "null")
_WRAPPED = re.compile(r"""="(.*)"|'([+=-].*|[0-9][0-9/]*)""")
_DECIMAL = re.compile(r"[+-]?[0-9]{1,9}(?:[.,]0{1,15}|(?:[.,][0-9]{1,15})?[eE]\+?0?[0-9])")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[ ,.']\d{3})+")
_NEGATIVE = re.compile(r"\((\d+)\)|(\d+)-")
_JOINED = re.compile("[^\u200c\u200d\ufe0f]+")
_VULGAR = re.compile("[¼-¾⅐-⅞]")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)}|m[aä]r|mai|okt|dez|ene|abr|ago|dic|f[eé]v|avr|ao[uû]|d[eé]c|gen)[a-zé]{{0,6}}\.?"
_DATE = re.compile(
    r"(?:\d{4}[-/.](\d\d?)[-/.](\d\d?)"
    r"|(\d\d?)[-/.](\d\d?)[-/.](?:\d{4}|\d\d)"
    rf"|(\d\d?)[-/. ]{{1,2}}({_MONTH})(?:[-/, ]{{1,2}}\d{{2,4}})?"
    rf"|({_MONTH})[-/ ](\d\d?)(?:[-/, ]{{1,2}}\d{{2,4}})?)"
    r"(?:[ t]\d\d?:\d\d[\d:. apmz]{0,12})?"
)
_DAY_ZERO = date(1899, 12, 30)  # a date in a cell that is formatted as a number counts days from here
_DAY_COUNTS = range(36_526, 73_051)  # this century
_PARTS = (2, 3, 4, 6, 8)
_DECIMAL_PARTS = {"5": 2, "33": 3, "333": 3, "25": 4, "125": 8, "13": 8}


def clean(text: str) -> str:
    # Joiners are part of a name, in emoji and in some scripts.
    text = _JOINED.sub(lambda run: plain(run[0]), text).strip()
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
    if _DECIMAL.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
        return f"{int(number):{'+' if text[0] == '+' else ''}d}"
    if negative := _NEGATIVE.fullmatch(text):
        return f"-{negative[1] or negative[2]}"
    return re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) else "" if text.lower() in _BLANK else text


def is_number(cell: str) -> bool:
    """Whether it starts as a number or dice do."""
    return re.match(r"[+-]? ?[dD]?\d|[¼-¾⅐-⅞]", cell) is not None


def is_date(cell: str) -> bool:
    return _DATE.fullmatch(cell.lower()) is not None


def fraction(cell: str) -> str:
    """`1/4`, for that, `¼` and `0.25`. Empty for anything else."""
    if _VULGAR.fullmatch(cell):
        return plain(unicodedata.normalize("NFKC", cell))
    if (decimal := re.fullmatch(r"0?[.,](\d+?)0*", cell)) and decimal[1] in _DECIMAL_PARTS:
        return f"1/{_DECIMAL_PARTS[decimal[1]]}"
    found = re.fullmatch(r"(?:0 )?1 ?/ ?([0-9])", cell)
    return f"1/{found[1]}" if found and int(found[1]) in _PARTS else ""


def fraction_behind_date(cell: str) -> str:
    """`1/4` becomes the 4th of January or the 1st of April. Either way it can be told, since no one writes `4/1`."""
    if re.fullmatch("[0-9]{5}", cell) and int(cell) in _DAY_COUNTS:
        cell = str(_DAY_ZERO + timedelta(int(cell)))
    if not (found := _DATE.fullmatch(cell.lower())):
        return ""
    parts = [part for part in found.groups() if part]
    low, high = sorted(int(p) if p.isdigit() else _MONTHS.index(p[:3]) + 1 if p[:3] in _MONTHS else 0 for p in parts)
    return f"1/{high}" if low == 1 and high in _PARTS else ""
