"""Finds the effects that a creature has put on anyone, without searching the whole fight each time."""

from collections.abc import Mapping

from bot.combat.creature import Creature
from bot.combat.effects import Effect

Borne = tuple[Creature, Effect]
"""An effect, with its bearer."""


class Sources:
    """It must be told of new effects. Those that have ended are weeded out as they are asked for."""

    def __init__(self, creatures: Mapping[str, Creature]) -> None:
        self._places = {id(creature): place for place, creature in enumerate(creatures.values())}
        self._by_source: dict[str, list[Borne]] = {}
        for bearer in creatures.values():
            for effect in bearer.effects:
                self.note(bearer, effect)

    def note(self, bearer: Creature, effect: Effect) -> None:
        if effect.source not in ("", bearer.id) and id(bearer) in self._places:
            self._by_source.setdefault(effect.source, []).append((bearer, effect))

    def on_or_from(self, creature: Creature) -> list[Borne]:
        """Its own effects and those that it has put on others, by bearer and then oldest first."""
        own = [(creature, effect) for effect in creature.effects]
        if not (given := self._by_source.get(creature.id)):
            return own
        given[:] = [(bearer, effect) for bearer, effect in given if id(effect) in map(id, bearer.effects)]
        return sorted(own + given, key=lambda borne: self._places.get(id(borne[0]), 0))
