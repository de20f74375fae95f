"""What one member may do and see in one channel."""

from dataclasses import dataclass
from functools import cached_property

from bot.combat.creature import Creature
from bot.combat.fight import ChannelState, Fight
from bot.errors import Refusal
from bot.store.models import Away, Caller, LogEntry, Settings


@dataclass
class Rights:
    caller: Caller
    settings: Settings
    channel: ChannelState
    now: float
    acted_as_gm: bool = False  # the command needed a right that players lack

    @property
    def fight(self) -> Fight | None:
        return self.channel.fight

    @cached_property
    def server_gm(self) -> bool:
        role = self.settings.gm_role
        return role in (*self.caller.roles, self.caller.server) if role else self.caller.manager

    @property
    def is_gm(self) -> bool:
        return self.server_gm or (self.fight is not None and self.fight.gm == self.caller.user)

    def require_gm(self, what: str) -> None:
        if not self.is_gm:
            whose = f"Ask <@{self.fight.gm}>, who runs this fight." if self.fight else "`/config gm` sets who is one."
            raise Refusal(f"Only a GM can {what}. {whose}")
        self.acted_as_gm = True

    def require_server_gm(self, what: str) -> None:
        if not (self.server_gm or self.caller.manager):
            role = f"<@&{self.settings.gm_role}> or " if self.settings.gm_role else ""
            raise Refusal(f"Only the server's GMs can {what}: those with {role}Manage Server.")

    def away(self, user: int) -> Away | None:
        away = self.settings.away.get(user)
        return away if away and (away.until is None or away.until > self.now) else None

    def player_of(self, creature: Creature) -> int:
        """Who is expected to play it now."""
        if not creature.is_players:
            return self.fight.gm if self.fight else creature.owner
        away = self.away(creature.owner)
        return away.proxy if away and away.proxy else creature.owner

    def plays(self, creature: Creature) -> bool:
        """Whether it is the caller's own, as monsters are a GM's."""
        return self._is_player_of(creature) if creature.is_players and not creature.borrowed else self.is_gm

    def _is_player_of(self, creature: Creature) -> bool:
        return self.caller.user in (creature.owner, self.player_of(creature))

    def commands(self, creature: Creature) -> bool:
        """A player may have a GM's monster that they summoned use its own actions, and no more."""
        return self.controls(creature) or (creature.borrowed and self._is_player_of(creature))

    def require_command(self, *creatures: Creature) -> None:
        self.require_control(*(creature for creature in creatures if not self.commands(creature)))

    def controls(self, creature: Creature) -> bool:
        """A fight's GM has a say over those who are in it, and over no one else."""
        return (
            self.server_gm
            or self.plays(creature)
            or (self.is_gm and self.fight is not None and self.fight.slot(creature.id) is not None)
        )

    def require_control(self, *creatures: Creature) -> None:
        for creature in creatures:
            if creature.borrowed and self.commands(creature) and not self.controls(creature):
                raise Refusal(
                    f"{creature} is the GM's monster, so you can only have it use its own actions, as they are."
                )
            if not self.controls(creature):
                who = f"<@{creature.owner}> or a GM" if creature.is_players and not creature.borrowed else "a GM"
                raise Refusal(f"Only {who} can do that for {creature}.")

    def sees(self, creature: Creature) -> bool:
        return not creature.hidden or self.is_gm

    def is_gm_of(self, entry: LogEntry) -> bool:
        """A fight's starter is GM of that fight only, and stays so when it is over."""
        return self.server_gm or self.caller.user == entry.gm
