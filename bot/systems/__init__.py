"""The games. A new one is a folder here whose `__init__.py` defines `SYSTEM`."""

from importlib import import_module
from pkgutil import iter_modules

from bot.combat.system import System
from bot.names import pick
from bot.systems.generic import SYSTEM as DEFAULT

_MODULES = [import_module(f"{__name__}.{folder.name}") for folder in iter_modules(__path__)]
GAMES: dict[str, System] = {DEFAULT.key: DEFAULT} | {module.SYSTEM.key: module.SYSTEM for module in _MODULES}

__all__ = ["DEFAULT", "GAMES", "game_named"]


def game_named(typed: str) -> System:
    return pick(
        typed, {name: game for game in GAMES.values() for name in (game.key, game.title, *game.aliases)}, "game"
    )
