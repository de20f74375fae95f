"""A spell's damage at each rank."""

import re

from bot.combat.abilities.ability import Heightening, Scaling, Tier
from bot.combat.stat_block import Action
from bot.errors import Refusal
from bot.importers.building import Builder
from bot.importers.foundry_pf2e.items import Item
from bot.importers.foundry_pf2e.markup import DICE, words_of
from bot.importers.foundry_pf2e.outcomes import Outcome, damages
from bot.importers.nodes import Node

MAX_RANK = 10
_SUM = re.compile(r"(?:(\d{1,3})d(\d{1,3}))?([+-]?\d{1,4})?")


def damage_at(builder: Builder, spell: Item, rank: int) -> Outcome:
    """Nothing if some of its damage is only for certain targets."""
    rolls, heightening = _rolls(spell), spell["heightening"]
    base = [roll for roll in rolls.members if _is_plain_damage(roll)]
    if len(base) > 1 and not any(len(run.damage) == len(base) for run in damages(spell.text.lower())):
        return Outcome()
    for step in range(1, rank + 1):
        rolls = heightening[f"levels.{step}"].first("damage.value", "damage") or rolls
    hurt, steps = Outcome(), spell.steps_to(rank)
    for key, roll in rolls.pairs[:10]:
        if _is_plain_damage(roll):
            ability = spell["ability.value"].text or "cha"
            modifier = builder.scene.number(builder.creature, ability) if roll["applyMod"] else 0
            dice = _heightened(roll.first("formula", "value").text, heightening[f"damage.{key}"].text, steps, modifier)
            if not dice:
                return Outcome()
            hurt.add_damage(dice, None, _kind(roll))
    return hurt


def scaled(builder: Builder, spell: Item, action: Action, rank: int) -> Action:
    """The action, whose damage is that of `rank`, with its heightening. Unless asked, it still rolls that damage."""
    lowest = spell.lowest_rank
    by_rank = {each: " + ".join(damage_at(builder, spell, each).damage) for each in range(lowest, MAX_RANK + 1)}
    if len(set(by_rank.values())) < 2 or not all(by_rank.values()) or by_rank[max(rank, lowest)] != action.damage:
        return action
    actions = builder.scene.actions
    try:
        unasked = min(actions.own_rank(builder.creature, actions.read(builder.creature, action)), MAX_RANK + 1)
    except Refusal:
        return action
    damage, scaling = by_rank[lowest], _by_steps(spell) or _by_tiers(by_rank)
    if by_rank.get(max(unasked, lowest)) != action.damage:
        if unasked >= lowest:
            return action  # it would heighten itself to another rank than the monster's
        # A rank that is asked for counts from the spell's lowest, and not from the monster's.
        damage, scaling = action.damage, (Tier("rank", lowest, damage), *scaling)
    return action.copy_with(damage=damage, scale="; ".join(map(str, scaling)))


def _by_steps(spell: Item) -> Scaling:
    """Empty unless each step adds the same."""
    heightening, parts = spell["heightening"], list[Heightening]()
    if any(level["damage"] for level in heightening["levels"].members):
        return ()
    for index, (key, roll) in enumerate(pair for pair in _rolls(spell).pairs[:10] if _is_plain_damage(pair[1])):
        if more := heightening[f"damage.{key}"].text.replace(" ", "").lstrip("+"):
            if not re.fullmatch(DICE, more) or (index and not _kind(roll)):
                return ()
            # What has no type joins the first roll.
            amount = f"{more} {_kind(roll)}" if index else more
            parts.append(Heightening("rank", spell.lowest_rank, amount, heightening["interval"].whole or 1))
    return tuple(parts)


def _by_tiers(by_rank: dict[int, str]) -> Scaling:
    return tuple(Tier("rank", rank, dice) for rank, dice in by_rank.items() if dice != by_rank.get(rank - 1, dice))


def _rolls(spell: Item) -> Node:
    return spell.system.first("damage.value", "damage")


def _kind(roll: Node) -> str:
    return words_of(roll.first("type.value", "type").text[:30]).replace("untyped", "")


def _is_plain_damage(roll: Node) -> bool:
    special = roll["category"] or roll["type.subtype"] or roll.first("type.value", "type").text in ("bleed", "healing")
    return not special and "healing" not in roll["kinds"].words


def _heightened(formula: str, each: str, steps: int, modifier: int) -> str:
    base, more = _SUM.fullmatch(formula.replace(" ", "")), _SUM.fullmatch(each.replace(" ", "") if steps else "")
    if not (base and base[0] and more) or (base[2] and more[2] and base[2] != more[2]):
        return ""
    count = int(base[1] or 0) + steps * int(more[1] or 0)
    flat = int(base[3] or 0) + steps * int(more[3] or 0) + modifier
    dice = f"{count}d{base[2] or more[2]}{f'{flat:+d}' if flat else ''}" if count else str(flat)
    return dice if re.fullmatch(DICE, dice) else ""
