"""A channel and its fight, as they are stored."""

from pydantic import Field

from bot.combat.creature import Pool
from bot.combat.model import Model
from bot.combat.state import States

MAX_COMBATANTS = 200
PARTY, FOES = "party", "foes"


class InitiativeSlot(Model):
    """A creature's position in the order."""

    id: str
    initiative: int
    side: str = FOES
    zone: str = ""
    shares: str = ""  # the creature whose turn it shares
    delayed: bool = False
    ready: str = ""  # the trigger of a readied action
    turn_open: bool = False  # its turn has had its start but not its end
    dealt: int = 0  # damage, for the summary


class Fight(Model):
    """Whose turn it is follows from three lists, so that no change to the order can skip or repeat a turn."""

    id: str
    system: str
    gm: int
    name: str = ""
    blocks: bool = False  # neighbouring allies act in any order
    round: int = 0
    turn: int = 0  # goes up whenever `acting` changes, so that a button can tell that it is stale
    order: list[InitiativeSlot] = Field(default_factory=list)
    acting: list[str] = Field(default_factory=list)
    waiting: list[str] = Field(default_factory=list)  # yet to act this round
    resuming: list[str] = Field(default_factory=list)  # back from a delay, and up next
    gone: list[str] = Field(default_factory=list)  # left after their turn this round, so coming back gives no other
    counters: dict[str, int] = Field(default_factory=dict)  # a game's public dials
    pools: dict[str, Pool] = Field(default_factory=dict)  # shared by several creatures
    state: States = Field(default_factory=States)

    def slot(self, creature_id: str) -> InitiativeSlot | None:
        for slot in self.order:
            if slot.id == creature_id:
                return slot
        return None


class ChannelState(Model):
    """What a channel remembers, in and out of a fight."""

    fight: Fight | None = None
    party: list[str] = Field(default_factory=list)
    system: str = ""  # in place of the server's game
    state: States = Field(default_factory=States)
