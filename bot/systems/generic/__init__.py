"""Any other d20 game: the engine's default rules, and a few moves."""

from bot.combat.system import System
from bot.systems.generic.features import FEATURES
from bot.systems.generic.moves import MOVES, RESTS
from bot.systems.generic.sheets import GenericSheets

SYSTEM = System(
    key="generic",
    title="Generic d20",
    example="level 3, str 16, dex 14, hp 24, ac 16, weapon 1d8, stealth +7",
    plain=True,
    sheets=GenericSheets,
    feature_table=FEATURES,
    moves=MOVES,
    rests=RESTS,
)
