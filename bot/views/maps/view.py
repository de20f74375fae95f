"""A map as one reader may know it. It is all that the drawing and the words are given, so they can leak nothing."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.combat.creature import Status
from bot.combat.grid.squares import Space, Square
from bot.combat.grid.terrain import Terrain


class Token(NamedTuple):
    name: str
    initials: str
    side: str
    health: str = ""  # as the tracker words it
    share: float | None = None  # of its health bar; None if it has no HP
    status: Status = "up"
    acting: bool = False
    unseen: bool = False  # by players, so this is a GM's view
    picture: str = ""


class Overlay(NamedTuple):
    kind: Literal["aura", "zone", "area"]
    name: str
    bearer: str
    squares: tuple[Square, ...]


class Frame(NamedTuple):
    """The part of a grid that is drawn."""

    columns: range
    rows: range

    def has(self, square: Square) -> bool:
        return square.column in self.columns and square.row in self.rows

    @property
    def squares(self) -> list[Square]:
        return [Square(column, row) for row in self.rows for column in self.columns]

    def __str__(self) -> str:
        return f"{Square(self.columns[0], self.rows[0])} to {Square(self.columns[-1], self.rows[-1])}"


@dataclass(frozen=True)
class GridView:
    terrain: Terrain  # for players, bare floor under fog
    frame: Frame
    placed: tuple[tuple[Token, Space], ...]
    unplaced: tuple[str, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    sees_through_fog: bool = False

    @property
    def is_cropped(self) -> bool:
        return (len(self.frame.columns), len(self.frame.rows)) != (self.terrain.columns, self.terrain.rows)

    @property
    def pictures(self) -> set[str]:
        return {self.terrain.picture, *(token.picture for token, _ in self.placed)} - {""}


class Region(NamedTuple):
    name: str
    tokens: tuple[Token, ...]


@dataclass(frozen=True)
class RegionsView:
    regions: tuple[Region, ...]
    links: tuple[tuple[int, int], ...]  # indexes of `regions`
    unplaced: tuple[str, ...] = ()

    @property
    def pictures(self) -> set[str]:
        return {token.picture for region in self.regions for token in region.tokens} - {""}


MapView = GridView | RegionsView
