"""13th Age, first edition."""

from bot.combat.system import System
from bot.systems.thirteenth_age.sheets import ThirteenthAgeSheets

SYSTEM = System(
    key="13th-age",
    title="13th Age",
    example="class fighter, level 2, str 18, con 16, dex 12, wis 14, armor heavy, weapon d10",
    sheets=ThirteenthAgeSheets,
)
