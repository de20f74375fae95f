"""What a game keeps track of on a creature, an effect, a fight or a channel."""

from copy import deepcopy
from typing import Any, TypeVar

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from bot.combat.model import Variant


class State(Variant):
    """Each game declares its own, in its folder."""

    def phrase(self) -> str:
        """The words that give an effect this state, if any do."""
        return ""


S = TypeVar("S", bound=State)


class States:
    """At most one state of each kind. One that is all defaults is the same as none, and is not stored."""

    __slots__ = ("_held",)

    def __init__(self, *states: State) -> None:
        self._held: dict[type[State], Any] = {type(state): state for state in states}

    def of(self, kind: type[S]) -> S:
        """To read or change. It starts with its defaults."""
        state: S = self._held.get(kind) or self._held.setdefault(kind, kind())
        return state

    def get(self, kind: type[S]) -> S | None:
        """For a kind that has no defaults."""
        return self._held.get(kind)

    def put(self, state: State) -> None:
        self._held[type(state)] = state

    def remove(self, kind: type[State]) -> None:
        self._held.pop(kind, None)

    def phrase(self) -> str:
        return "".join(state.phrase() for state in self._held.values())

    def copy(self) -> "States":
        return States(*map(deepcopy, self._held.values())) if self._held else States()

    def stored(self, exclude_defaults: bool = True) -> dict[str, Any]:
        stored = {state.stored_name: state.stored_fields(exclude_defaults) for state in self._held.values()}
        return _without_empty(stored) if exclude_defaults else stored

    def __bool__(self) -> bool:
        return bool(self._held and self.stored())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, States):
            return False
        return not (self._held or other._held) or self.stored() == other.stored()

    def __repr__(self) -> str:
        return f"States({', '.join(map(repr, self._held.values()))})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        stored = core_schema.plain_serializer_function_ser_schema(
            lambda states, info: states.stored(info.exclude_defaults), info_arg=True
        )
        return core_schema.no_info_plain_validator_function(cls._from_stored, serialization=stored)

    @classmethod
    def _from_stored(cls, value: object) -> "States":
        if isinstance(value, States):
            return value
        if not isinstance(value, dict):
            raise ValueError("states are stored by name")
        return cls(*(State.from_stored(name, fields) for name, fields in value.items()))


def _without_empty(data: dict[str, Any]) -> dict[str, Any]:
    inner = ((key, _without_empty(value) if isinstance(value, dict) else value) for key, value in data.items())
    return {key: value for key, value in inner if value != {}}
