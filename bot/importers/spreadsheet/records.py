"""One creature's part of a table, whichever way the table runs."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Cell(NamedTuple):
    label: str  # its heading, as written; empty if it has none
    text: str
    counted: bool = False  # it was given as a current and a maximum number


@dataclass
class Record:
    place: str  # "Row 3"
    name: str
    cells: list[Cell] = field(default_factory=list)
    labelled: bool = True  # the table says that this is its name, and it is not just a title
    fault: str = ""  # why none of it can be trusted
