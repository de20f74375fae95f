"""The macros that one member can roll in one server."""

from functools import cached_property

from bot.store.models import Caller, Macro, Macros
from bot.store.records import Records, parse


def personal_macros(user: int) -> str:
    return f"macros/{user}"


class AvailableMacros:
    def __init__(self, records: Records, caller: Caller) -> None:
        self._records, self._caller = records, caller

    def in_effect(self, *, foreign: bool = False) -> dict[str, Macro]:
        """The server's, under the caller's own. Those made in another server are `foreign`, and yield to both."""
        local = {name: macro for name, macro in self.own.items() if macro.home == self._caller.server}
        return (self.own if foreign else {}) | self.of_server | local

    @cached_property
    def own(self) -> dict[str, Macro]:
        return self._read(personal_macros(self._caller.user))

    @cached_property
    def of_server(self) -> dict[str, Macro]:
        return self._read("macros")

    def _read(self, key: str) -> dict[str, Macro]:
        macros = parse(key, text) if (text := self._records.text(key)) else None
        return macros.named if isinstance(macros, Macros) else {}
