"""A power's `Level 21:` lines, where they give its damage or healing anew."""

import re

from bot.combat.abilities.ability import Tier
from bot.importers.books.drafts import Draft
from bot.importers.books.wording import AMOUNT, TYPES, formula, pattern

_LEVEL = re.compile(r"[.;]? ?\bLevel (\d\d?): ?")
_ANEW = pattern(
    rf"(?:increases? (?:damage )?to )?(?P<amount>{AMOUNT})(?: (?P<type>{TYPES})| \[flux\])?(?: damage)?"
    r"(?:(?:,? and|,) (?P<rest>.*))?"
)
_DICE = pattern(rf"(?P<count>\d{{0,3}})d(?P<die>\d+|W)\b(?P<bonus>.*?)(?: (?P<type>{TYPES}))?")
_RECOVERY = "recovery + "


def add_scale(draft: Draft, label: str, text: str) -> bool:
    """Only where each line has more of the power's own dice, and so can mean nothing else."""
    action, others = draft.action, re.sub(r"(?m)\bLevel \d+:.*", "", draft.source)
    usual = _DICE.fullmatch(action.damage or action.heal.removeprefix(_RECOVERY))
    if not usual or action.scale or len(re.findall(rf"(?i)d{usual['die']}\b", others)) != 1:
        return False
    _, *pieces = _LEVEL.split(f"{label}: {text}".rstrip(". "))
    tiers, left = [], []
    for level, words in zip(pieces[::2], pieces[1::2], strict=True):
        found = _ANEW.fullmatch(words)
        amount = _amount(found, usual, adds=not action.damage and action.heal.startswith(_RECOVERY)) if found else ""
        if not (found and amount):
            return False
        tiers.append(Tier("level", int(level), amount))
        if found["rest"] and found["rest"] not in others:
            left.append(f"Level {level}: {found['rest']}.")
    action.scale = "; ".join(map(str, tiers))
    draft.left += left
    return bool(tiers)


def _amount(line: re.Match[str], usual: re.Match[str], *, adds: bool) -> str:
    """Dice alone keep the usual modifier. With `adds`, it is only what the line has beyond the usual."""
    dice = _DICE.fullmatch(formula(line["amount"]))
    if not dice or dice["die"].lower() != usual["die"].lower() or "," in usual["bonus"]:
        return ""
    if dice["bonus"].replace(" ", "") not in ("", usual["bonus"].replace(" ", "")):
        return ""
    more = int(dice["count"] or 1) - int(usual["count"] or 1)
    if more < 1 or (line["type"] and line["type"].lower() != usual["type"]):
        return ""
    return f"+{more}d{dice['die']}" if adds else f"{dice['count']}d{dice['die']}{usual['bonus']}"
