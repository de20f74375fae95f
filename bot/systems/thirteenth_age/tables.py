"""The book's tables."""

from typing import NamedTuple


class Class(NamedTuple):
    hp: int
    light_ac: int
    heavy_ac: int
    heavy_penalty: int  # to attacks
    pd: int
    md: int
    recovery_die: int
    recoveries: int = 8


class Baseline(NamedTuple):
    hp: int
    damage: int
    mook_hp: int
    mook_damage: int
    fear_threshold: int


CLASSES = {
    "barbarian": Class(7, 12, 13, -2, 11, 10, 10),
    "bard": Class(7, 12, 13, -2, 10, 11, 8),
    "chaos mage": Class(6, 10, 11, -2, 10, 11, 6),
    "cleric": Class(7, 12, 14, 0, 11, 11, 8),
    "commander": Class(7, 12, 14, -2, 10, 12, 8),
    "druid": Class(6, 10, 14, -2, 11, 11, 6),
    "fighter": Class(8, 13, 15, 0, 10, 10, 10, recoveries=9),
    "monk": Class(7, 11, 12, -4, 11, 11, 8),
    "necromancer": Class(6, 10, 11, -2, 10, 11, 6),
    "occultist": Class(6, 11, 13, -2, 10, 11, 6),
    "paladin": Class(8, 12, 16, 0, 10, 12, 10),
    "ranger": Class(7, 14, 15, -2, 11, 10, 8),
    "rogue": Class(6, 12, 13, -2, 12, 10, 8),
    "sorcerer": Class(6, 10, 11, -2, 11, 10, 6),
    "wizard": Class(6, 10, 11, -2, 10, 12, 6),
}
HP_MULTIPLIER = dict(enumerate((3, 4, 5, 6, 8, 10, 12, 16, 20, 24), 1))

BASELINES = {
    0: Baseline(20, 4, 5, 3, 7),
    1: Baseline(27, 5, 7, 4, 9),
    2: Baseline(36, 7, 9, 5, 12),
    3: Baseline(45, 10, 11, 6, 15),
    4: Baseline(54, 14, 14, 7, 18),
    5: Baseline(72, 18, 18, 9, 24),
    6: Baseline(90, 21, 23, 12, 30),
    7: Baseline(108, 28, 27, 18, 36),
    8: Baseline(144, 38, 36, 23, 48),
    9: Baseline(180, 50, 45, 31, 60),
    10: Baseline(216, 58, 54, 37, 72),
    11: Baseline(288, 70, 72, 46, 96),
    12: Baseline(360, 90, 90, 60, 120),
    13: Baseline(432, 110, 108, 74, 144),
    14: Baseline(576, 135, 144, 90, 192),
}
STRENGTHS = {"normal": 1, "large": 2, "double-strength": 2, "huge": 3, "triple-strength": 3}
# Hit points and damage at the levels where a large monster is not exactly twice a normal one.
UNEVEN_LARGE = {0: (41, 9), 3: (90, 21)}
ROLES = ("archer", "blocker", "caster", "leader", "mook", "spoiler", "troop", "wrecker")

SAVES = {"easy": 6, "normal": 11, "hard": 16}


def ability_multiplier(level: int) -> int:
    """How many times an ability modifier counts in damage and recoveries."""
    return 1 + (level >= 5) + (level >= 8)
