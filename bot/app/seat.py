"""One member at one channel's table: what is loaded for them, and what they may do."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self
from zlib import crc32

from bot.combat.creature import Creature
from bot.combat.fight import Fight, Table
from bot.combat.named_dice import NamedDice, Spend
from bot.combat.scene import Scene
from bot.combat.system import System
from bot.dice import SYSTEM_DICE
from bot.errors import Refusal
from bot.store.models import Audience, Away, Caller, Macro, Macros, Member, Settings
from bot.store.records import Records, kind_of, parse
from bot.systems import DEFAULT, GAMES

SWITCHES = {
    "open-numbers": "Players see monsters' HP, defences and bonuses.",
    "players-roll": "Saves and death saves wait for the player to press Roll.",
}


def personal_macros(user: int) -> str:
    return f"macros/{user}"


class Seat:
    def __init__(self, records: Records, caller: Caller, now: float, origin: int = 0) -> None:
        self.records, self.caller, self.now, self.origin = records, caller, now, origin
        self.settings = records.ensure("settings", Settings)
        self.member = records.ensure(f"member/{caller.user}", Member)
        self.table = records.ensure(f"channel/{caller.channel}", Table)
        self.scene: Scene
        # How the result is told. Commands set these.
        self.audience: Audience = "table"
        self.discreet = False  # its options hold a secret, and anyone can read those of a public reply
        self.remarks: list[str] = []  # for the caller alone
        self.actor: Creature | None = None  # who acts; set beforehand when a command is run again
        self._made = 0

    @classmethod
    async def take(
        cls,
        records: Records,
        caller: Caller,
        now: float,
        origin: int = 0,
        dice: NamedDice | None = None,
        spends: Sequence[Spend] = (),
    ) -> Self:
        keys = ["settings", "macros", f"member/{caller.user}", f"channel/{caller.channel}"]
        await records.load([*keys, f"channel/{caller.parent}"] if caller.parent else keys, personal_macros(caller.user))
        seat = cls(records, caller, now, origin)
        fight = seat.table.fight
        placed = [place.id for place in fight.order] if fight else []
        ids = [*placed, *seat.table.party, *filter(None, [seat._sheet_id])]
        await records.load(ids)
        creatures = {key: creature for key in ids if (creature := records.get(key, Creature))}
        macros = {name: macro.dice for name, macro in seat.macros(foreign=True).items()}
        switches = frozenset(seat.settings.switches)
        dice = dice or NamedDice(SYSTEM_DICE)
        seat.scene = Scene(seat._game_in_play(), seat.table, creatures, dice, GAMES, switches, macros, spends)
        seat.scene.loosen()
        if gone := set(placed).difference(creatures):  # a sheet whose making was undone elsewhere
            seat.scene.order.forget(gone)
        return seat

    def put_back(self) -> None:
        """Keeps those who entered the fight, and lets go of monsters that left it."""
        placed = {place.id for place in self.fight.order} if self.fight else set()
        for key, creature in self.scene.creatures.items():
            if kind_of(key) == "combatant":
                self.records.put(key, creature) if key in placed else self.records.delete(key)

    def new_id(self, kind: str) -> str:
        """The same each time that this command is run."""
        self._made += 1
        return f"{kind}/{self.origin:x}.{self._made}"

    # The game

    @property
    def fight(self) -> Fight | None:
        return self.table.fight

    @property
    def turn(self) -> str:
        """Names the present turn; empty with no fight."""
        fight = self.fight  # an amendment can change who is up, and not how many turns have passed
        return f"{fight.id}:{fight.turn}.{crc32(' '.join(fight.acting).encode()):x}" if fight else ""

    def need_same_fight(self, fight: str) -> None:
        if self.fight is None or self.fight.id != fight:
            raise Refusal("That button is from a fight that is over, so nothing changed.")

    @property
    def channel_game(self) -> System:
        """As configured: a thread inherits from its channel, a channel from its server."""
        parent = self.records.get(f"channel/{self.caller.parent}", Table)
        return GAMES.get(self.table.system or (parent.system if parent else "") or self.settings.system, DEFAULT)

    def _game_in_play(self) -> System:
        if self.fight:
            return GAMES.get(self.fight.system, DEFAULT)
        game = self.channel_game
        return GAMES.get(self.sheet.system, game) if game.plain and self.sheet else game

    def suits(self, creature: Creature) -> bool:
        own, game = GAMES.get(creature.system, DEFAULT), self.scene.system
        return own is game or own.plain or game.plain

    def scene_of(self, creature: Creature) -> Scene:
        """Where its own game's rules apply, to edit or show it."""
        scene, own = self.scene, GAMES.get(creature.system, DEFAULT)
        if own is scene.system or own.plain:
            return scene
        other = Scene(own, Table(), {creature.id: creature}, scene.dice, GAMES, scene.switches, scene.macros)
        other.lines = scene.lines
        return other

    # The caller

    @property
    def _sheet_id(self) -> str:
        here = self.member.here
        return here.get(self.caller.channel) or here.get(self.caller.parent) or self.member.active

    @property
    def sheet(self) -> Creature | None:
        """The active one."""
        sheet = self.records.get(self._sheet_id, Creature)
        return sheet if sheet and sheet.owner == self.caller.user else None

    def macros(self, *, foreign: bool = False) -> dict[str, Macro]:
        """The server's, under the caller's own. Those made in another server are `foreign`, and yield to both."""
        local = {name: macro for name, macro in self.own_macros.items() if macro.home == self.caller.server}
        return (self.own_macros if foreign else {}) | self.server_macros | local

    @cached_property
    def own_macros(self) -> dict[str, Macro]:
        return self._macros(personal_macros(self.caller.user))

    @cached_property
    def server_macros(self) -> dict[str, Macro]:
        return self._macros("macros")

    def _macros(self, key: str) -> dict[str, Macro]:
        macros = parse(key, text) if (text := self.records.text(key)) else None
        return macros.named if isinstance(macros, Macros) else {}

    # Rights

    @cached_property
    def server_gm(self) -> bool:
        role = self.settings.gm_role
        return role in (*self.caller.roles, self.caller.server) if role else self.caller.manager

    @property
    def is_gm(self) -> bool:
        return self.server_gm or (self.fight is not None and self.fight.gm == self.caller.user)

    def need_gm(self, what: str) -> None:
        if not self.is_gm:
            whose = f"Ask <@{self.fight.gm}>, who runs this fight." if self.fight else "`/config gm` sets who is one."
            raise Refusal(f"Only a GM can {what}. {whose}")

    def need_server_gm(self, what: str) -> None:
        if not (self.server_gm or self.caller.manager):
            role = f"<@&{self.settings.gm_role}> or " if self.settings.gm_role else ""
            raise Refusal(f"Only the server's GMs can {what}: those with {role}Manage Server.")

    def away(self, user: int) -> Away | None:
        away = self.settings.away.get(user)
        return away if away and (away.until is None or away.until > self.now) else None

    def player_of(self, creature: Creature) -> int:
        """Who is expected to play it now."""
        if not creature.character:
            return self.fight.gm if self.fight else creature.owner
        away = self.away(creature.owner)
        return away.proxy if away and away.proxy else creature.owner

    def plays(self, creature: Creature) -> bool:
        """Whether it is the caller's own, as monsters are a GM's."""
        return self.caller.user in (creature.owner, self.player_of(creature)) if creature.character else self.is_gm

    def controls(self, creature: Creature) -> bool:
        """A fight's GM has a say over those who are in it, and over no one else."""
        return self.server_gm or self.plays(creature) or (self.is_gm and self.scene.place(creature) is not None)

    def need_control(self, *creatures: Creature) -> None:
        for creature in creatures:
            if not self.controls(creature):
                who = f"<@{creature.owner}> or a GM" if creature.character else "a GM"
                raise Refusal(f"Only {who} can do that for {creature}.")

    def sees(self, creature: Creature) -> bool:
        return not creature.hidden or self.is_gm
