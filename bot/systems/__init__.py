"""The games. A new one is a folder here and a line in `GAMES`."""

from bot.combat.system import System
from bot.names import pick
from bot.systems import generic

GAMES: dict[str, System] = {game.key: game for game in (generic.SYSTEM,)}
DEFAULT = generic.SYSTEM


def game_named(typed: str) -> System:
    return pick(
        typed, {name: game for game in GAMES.values() for name in (game.key, game.title, *game.aliases)}, "game"
    )
