"""Stats. Any check or DC is typed as its total (`fort +9`, `spell dc 21`) or as a rank (`fort expert`)."""

import re
from collections.abc import Mapping

from bot.combat.creature import Creature, Pool
from bot.combat.rules.sheets import ABILITIES, Numbers, Sheets, whole
from bot.combat.stat_block import Stat
from bot.errors import Refusal
from bot.markup import code
from bot.systems.pf2e import void_healing
from bot.systems.pf2e.tables import KEY_ABILITIES, MENTAL_ABILITIES, RANKS, SAVES, SHIELDS, SKILLS, proficiency

HERO_POINTS = "hero points"
_RUNES = ("potency", "striking", "resilient")
_SPEEDS = ("swim", "fly", "climb", "burrow")
_SHIELD_STATS = ("shield ac", "shield hardness", "shield hp", "shield bt")
# `warfare lore`, `innate spell dc`, `arcane spell attack`, and `stealth item` for an item bonus.
_FAMILIES = (" lore", " dc", " spell attack", " item")
_WEAPON = re.compile(r"1?(d\d+.*)")


def is_lore(stat: str) -> bool:
    return stat == "lore" or stat.endswith(" lore")


def is_skill(stat: str) -> bool:
    return stat in SKILLS or is_lore(stat)


def ability_of(numbers: Mapping[str, Stat], stat: str) -> str:
    """The ability that a stat adds; empty for a custom one."""
    if stat in KEY_ABILITIES or stat in ABILITIES:
        return KEY_ABILITIES.get(stat, stat)
    if is_lore(stat):
        return "int"
    if stat in ("attack", "unarmed"):
        return "dex" if stat == "unarmed" and whole(numbers, "dex") > whole(numbers, "str") else "str"
    if stat == "class dc" or "spell" in stat:
        among = ABILITIES if stat == "class dc" else MENTAL_ABILITIES
        key = str(numbers.get("key"))
        return key if key in among else max(among, key=lambda ability: whole(numbers, ability))
    return ""


def item_bonus(numbers: Mapping[str, Stat], stat: str) -> int:
    """The item bonus that is part of a stat."""
    rune = "resilient" if stat in SAVES else {"attack": "potency", "ac": "armor"}.get(stat, "")
    return max(whole(numbers, rune), whole(numbers, f"{stat} item"))


def _total(numbers: Numbers, stat: str, rank: str) -> int:
    total = proficiency(rank, whole(numbers, "level", 1)) + item_bonus(numbers, stat)
    if stat == "ac":
        return 10 + min(whole(numbers, "dex"), whole(numbers, "dex cap", 99)) + total
    return total + whole(numbers, ability_of(numbers, stat)) + (10 if stat.endswith(" dc") else 0)


class PathfinderSheets(Sheets):
    aliases = {
        **Sheets.aliases,
        **dict.fromkeys(("hero point", "hero"), HERO_POINTS),
        **dict.fromkeys(("key ability", "key attribute"), "key"),
        **dict.fromkeys(("spellcasting", "spell attack roll", "spell attacks"), "spell attack"),
        **dict.fromkeys(("bt", "broken threshold", "shield broken threshold"), "shield bt"),
        **{f"{speed} speed": speed for speed in _SPEEDS},
        **dict.fromkeys(void_healing.NAMES, void_healing.VOID_HEALING),
        "perc": "perception",
        "strike": "attack",
        "shield bonus": "shield ac",
    }
    whole_numbers = (
        *Sheets.whole_numbers,
        *("fast healing", "actions", "armor", "dex cap", "damage bonus"),
        *(*_RUNES, *_SPEEDS, *_SHIELD_STATS),
    )
    known = (
        *("weapon", "init", "attack", "unarmed", "shield", "lore", "spell attack", "spell dc", "class dc"),
        *KEY_ABILITIES,
    )
    choices = {
        "shield": tuple(SHIELDS),
        "key": ABILITIES,
        "init": ("perception", *SKILLS),
        "significant": ("yes", "no"),  # a monster that uses the dying rules
        void_healing.VOID_HEALING: ("yes", "no"),
    }
    ranks = tuple(RANKS)
    pool_stats = {"shield hp": "", "focus": "daily", "focus points": "daily"}
    counters = {HERO_POINTS: Pool(value=1, maximum=3)}
    levelled = ("hp", "ac", "attack", "spell attack", "spell dc", "class dc", *KEY_ABILITIES)

    @classmethod
    def derive(cls, numbers: Numbers, character: bool) -> None:
        # Every character is at least trained in these, which counts once there is a level to add.
        least = "trained" if character and "level" in numbers else "untrained"
        for stat in (*SAVES, "perception", *(("ac", "unarmed") if character else ())):
            numbers.setdefault(stat, least)
        if "weapon" in numbers:
            numbers.setdefault("attack", least)
        for skill in SKILLS:
            numbers.setdefault(skill, "untrained")
        for stat, value in list(numbers.items()):
            if isinstance(value, str) and value in RANKS:
                numbers[stat] = _total(numbers, stat, value)
        if isinstance(attack := numbers.get("spell attack"), int):
            numbers.setdefault("spell dc", 10 + attack)
        elif isinstance(dc := numbers.get("spell dc"), int):
            numbers.setdefault("spell attack", dc - 10)
        initiative = numbers.get("init", "perception")
        numbers["init"] = numbers.get(str(initiative), initiative)
        if (striking := whole(numbers, "striking")) and (die := _WEAPON.fullmatch(str(numbers.get("weapon")))):
            numbers["weapon dice"] = f"{1 + striking}{die[1]}"
        cls._derive_shield(numbers)

    @staticmethod
    def _derive_shield(numbers: Numbers) -> None:
        if shield := SHIELDS.get(str(numbers.get("shield"))):
            for stat, value in zip(_SHIELD_STATS, shield, strict=False):
                numbers.setdefault(stat, value)
        if "shield" in numbers or any(stat in numbers for stat in _SHIELD_STATS):
            numbers.setdefault("shield ac", whole(numbers, "shield", 2))
        if "shield hp" in numbers:
            numbers.setdefault("shield bt", whole(numbers, "shield hp") // 2)

    def validate(self, creature: Creature) -> None:
        numbers = self.scene.numbers(creature)
        levels = (0, 20) if creature.character else (-1, 30)
        for stat, (least, maximum) in {"level": levels, "actions": (0, 9), **dict.fromkeys(_RUNES, (0, 4))}.items():
            if not least <= whole(numbers, stat, least) <= maximum:
                raise Refusal(f"{code(stat)} goes from {least} to {maximum} in this game.")
        if creature.stats.get("weapon") in RANKS:
            raise Refusal("`weapon` takes dice, such as `weapon 1d8`. Its rank is `attack expert`.")

    def shorthand(self, words: str) -> Mapping[str, str]:
        kind = words.removesuffix(" shield")
        if kind in SHIELDS:
            return {"shield": kind}
        stat = self.canonical(words)
        return {stat: "yes"} if stat in ("significant", void_healing.VOID_HEALING) else {}

    def canonical(self, name: str) -> str:
        if name.startswith("lore ") and name.split()[-1] not in (*RANKS, "none", "auto"):
            return f"{name[5:]} lore"
        stem, _, suffix = name.rpartition(" ")
        if suffix in ("save", "item") and (save := self.aliases.get(stem, stem)) in SAVES:
            return save if suffix == "save" else f"{save} item"
        return super().canonical(name)

    def is_known(self, name: str) -> bool:
        return name.endswith(_FAMILIES) or super().is_known(name)

    def lookup(self, creature: Creature, name: str, damage: bool) -> Stat | None:
        """Rolls may also use a rank (`Dex+expert`) and any check's DC (`athletics dc`)."""
        numbers, stat = self.scene.numbers(creature), self.canonical(name)
        if name in RANKS:
            return proficiency(name, whole(numbers, "level", 1))
        if stat == "attack" and isinstance(bonus := numbers.get(stat), int):
            return bonus  # effects on attacks are added by the attack roll
        if stat.endswith(" dc") and stat not in numbers:
            modifier = numbers.get(self.canonical(stat.removesuffix(" dc")))
            return 10 + modifier if isinstance(modifier, int) else None
        return super().lookup(creature, name, damage)
