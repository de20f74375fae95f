"""Characters and monsters."""

from typing import Annotated, Literal

from pydantic import Field

from bot.combat import narration
from bot.combat.effects import Effect, Resistance
from bot.combat.model import Memo, Model, stored_as
from bot.markup import escape
from bot.names import fold

MAX_ACTIONS = 200
MAX_STATS = 300

Stat = int | str
Status = Literal["up", "dying", "down", "dead"]


class Pool(Model):
    """A counter. It refills when what `per` names comes round: `encounter` or `daily`."""

    value: int
    maximum: Annotated[int | None, stored_as("most")] = None
    per: str = ""

    def __str__(self) -> str:
        return str(self.value) if self.maximum is None else f"{self.value}/{self.maximum}"


class Action(Model):
    """An attack, power or spell. Each field is a phrase as `/action set` takes it, read when it is used."""

    name: str
    to_hit: str = ""
    vs: str = ""
    save: str = ""
    dc: str = ""
    damage: str = ""
    miss: str = ""
    heal: str = ""
    effect: str = ""
    always: str = ""
    traits: str = ""
    uses: str = ""
    text: str = ""  # what is not automated
    imported: bool = False  # so the next import may replace it


class Creature(Model):
    id: str = ""
    name: str
    system: str
    character: bool = False
    owner: int = 0  # who plays the character, or saved the monster
    # As typed: "+4" is a modifier and 18 a score; other text is dice or a word. The game derives the rest.
    stats: dict[str, Stat] = Field(default_factory=dict)
    resistances: list[Resistance] = Field(default_factory=list)
    actions: list[Action] = Field(default_factory=list)
    notes: dict[str, str] = Field(default_factory=dict)  # abilities that are only read

    hp: int = 0
    temp_hp: int = 0
    status: Status = "up"
    effects: list[Effect] = Field(default_factory=list)
    pools: dict[str, Pool] = Field(default_factory=dict)
    spent: dict[str, int] = Field(default_factory=dict)  # uses, by folded action name
    waits: dict[str, int] = Field(default_factory=dict)  # turns until a spent action is back
    memo: Memo = Field(default_factory=dict)

    group: str = ""  # the name that a monster's copies share
    hidden: bool = False

    def __str__(self) -> str:
        return narration.HIDDEN + escape(self.name) if self.hidden else escape(self.name)

    def secret(self, full: str, public: str = "") -> str:
        """Text that gives away this creature's numbers, and what players read instead if it is a monster."""
        return full if self.character else narration.secret(full, public)

    @property
    def in_play(self) -> bool:
        """Whether it gets turns. A fallen character still does; a fallen monster does not."""
        return self.status != "dead" and (self.character or self.status != "down")

    def effect(self, name: str) -> Effect | None:
        """The effect of that name with the highest value."""
        return max((e for e in self.effects if e.name == name), key=lambda e: e.value or 0, default=None)

    def action(self, name: str) -> Action | None:
        return next((action for action in self.actions if fold(action.name) == fold(name)), None)

    def count(self, name: str) -> int:
        """A number from the memo, or 0."""
        value = self.memo.get(name, 0)
        return value if isinstance(value, int) else 0
