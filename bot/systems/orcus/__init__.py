"""Orcus."""

from bot.combat.system import System
from bot.systems.orcus.sheets import OrcusSheets

SYSTEM = System(
    key="orcus",
    title="Orcus",
    example="class guardian, level 3, str 16, con 14, dex 12, weapon longsword, armor chainmail, athletics trained",
    sheets=OrcusSheets,
)
