"""An NPC's spells. All are listed in a note; those with an attack roll or a save become actions too."""

import re
from collections import Counter

from bot.combat.stat_block import Action
from bot.importers.building import Builder
from bot.importers.foundry_pf2e.items import Item
from bot.importers.foundry_pf2e.markup import DICE, words_of
from bot.importers.foundry_pf2e.outcomes import Outcome, damages
from bot.importers.foundry_pf2e.saves import read_save
from bot.importers.nodes import Node
from bot.markup import escape

_SAVES = ("fortitude", "reflex", "will")
_SUM = re.compile(r"(?:(\d{1,3})d(\d{1,3}))?([+-]?\d{1,4})?")
_MAX_RANK = 10


def add_spells(builder: Builder, items: list[Item]) -> None:
    entries = [item for item in items if item.type == "spellcastingEntry"][:20]
    spells = [item for item in items if item.type == "spell"]
    if best := max(entries, key=lambda entry: entry["spelldc.dc"].whole or 0, default=None):
        dc, attack = _numbers(best)
        builder.optional(
            ", ".join(([f"spell dc {dc}"] if dc else []) + ([f"spell attack {attack:+d}"] if attack else []))
        )
    for entry in entries:
        _add_entry(builder, entry, [spell for spell in spells if spell["location.value"].text == entry.id])
    known = {entry.id for entry in entries}
    if others := [spell.name for spell in spells if spell["location.value"].text not in known]:
        builder.note("Rituals and other spells", ", ".join(others))


def _numbers(entry: Item) -> tuple[int, int]:
    return entry["spelldc.dc"].whole or 0, entry["spelldc.value"].whole or 0


def _add_entry(builder: Builder, entry: Item, spells: list[Item]) -> None:
    kind, (dc, attack) = entry["prepared.value"].text, _numbers(entry)
    prepared = Counter(
        (slot["id"].text, int(key[4:]))
        for key, slots in entry["slots"].pairs
        if re.fullmatch(r"slot([1-9]|10)", key)
        for slot in slots["prepared"].members[:20]
    )
    listed: dict[int, list[str]] = {}
    for spell in spells:
        cantrip = "cantrip" in spell.traits
        castings = {rank: f"{count}/day" for (spell_id, rank), count in prepared.items() if spell_id == spell.id}
        if cantrip or not castings:
            castings = {_rank(builder, entry, spell): "" if cantrip else _uses(kind, spell)}
        for rank, uses in castings.items():
            listed.setdefault(0 if cantrip else rank, []).append(spell.name + (f" ({uses})" if "/" in uses else ""))
            if action := _action(builder, spell, rank, dc, attack):
                name = spell.name.partition(" (")[0][:50]
                action.name, action.uses = f"{name} (rank {rank})" if builder.creature.action(name) else name, uses
                builder.action(action, spell.text)
    lines = [(f"DC {dc}" if dc else "") + (f", attack {attack:+d}" if attack else "")]
    for rank in sorted(listed, reverse=True):
        slots = entry[f"slots.slot{rank}.max"].whole if kind == "spontaneous" and rank else 0
        lines.append(
            f"{f'Rank {rank}' if rank else 'Cantrips'}{f' ({slots} slots)' if slots else ''}: {', '.join(listed[rank])}"
        )
    builder.note(entry.name, "\n".join(lines))
    if kind == "spontaneous":
        builder.remark(f"{escape(entry.name)}: its slots are not counted.")
    if kind == "focus" and "focus" not in builder.creature.pools:
        builder.optional("focus 1")
        builder.remark("The file gives no Focus Points, so it has 1.")


def _rank(builder: Builder, entry: Item, spell: Item) -> int:
    rank = spell["location.heightenedLevel"].whole or spell["level.value"].whole or 1
    if "cantrip" in spell.traits or entry["prepared.value"].text == "focus":
        chosen = spell["location.autoHeightenLevel"].whole or entry["autoHeightenLevel.value"].whole
        rank = chosen or (builder.scene.number(builder.creature, "level") + 1) // 2
    return max(1, min(rank, _MAX_RANK))


def _uses(kind: str, spell: Item) -> str:
    if kind == "innate" and not re.search(r"\b(at will|constant)\b", words_of(spell.name)):
        return f"{spell['location.uses.max'].whole or 1}/day"
    return "1 focus" if kind == "focus" else ""


def _action(builder: Builder, spell: Item, rank: int, dc: int, attack: int) -> Action | None:
    time, text = spell["time.value"].text, spell.text.lower()
    cost = {"1": "1 action", "2": "2 actions", "3": "3 actions", "reaction": "reaction", "free": "free"}.get(time)
    # A spell whose actions vary does something else with each.
    if not cost:
        return None
    traits = ", ".join(["spell", *spell.traits, *(["area"] if spell["area.value"] else []), cost])
    hurt = _damage(builder, spell, rank)
    action = Action(name=spell.name, traits=traits, text=f"Rank {rank}.\n{spell.text}")
    save = spell.system.first("defense.save.statistic", "save.value").text
    if "attack" in spell.traits:
        action.to_hit, action.damage = f"{attack:+d}", " + ".join(hurt.damage)
        return action if attack and (hurt or "\nsuccess" in text) else None
    if save not in _SAVES or not dc:
        return None
    outcome = read_save(text, bool(spell.system.first("defense.save.basic", "save.basic")), hurt)
    # Dice in the spell's words are those of its lowest rank.
    if rank > (spell["level.value"].whole or 1) and "heightened" in text:
        for degree in outcome.degrees.values():
            degree.damage = []
            degree.effects = {name: effect for name, effect in degree.effects.items() if "persistent" not in name}
    action.save, action.dc, action.damage, action.effect = save, str(dc), outcome.damage, outcome.effect
    return action


def _damage(builder: Builder, spell: Item, rank: int) -> Outcome:
    """At that rank. Nothing if some of its damage is only for certain targets."""
    rolls, heightening = spell.system.first("damage.value", "damage"), spell["heightening"]
    base = [roll for roll in rolls.members if _is_plain_damage(roll)]
    if len(base) > 1 and not any(len(run.damage) == len(base) for run in damages(spell.text.lower())):
        return Outcome()
    for step in range(1, rank + 1):
        rolls = heightening[f"levels.{step}"].first("damage.value", "damage") or rolls
    interval = heightening["interval"].whole
    steps = max(0, rank - (spell["level.value"].whole or 1)) // interval if interval and interval > 0 else 0
    hurt = Outcome()
    for key, roll in rolls.pairs[:10]:
        if _is_plain_damage(roll):
            ability = spell["ability.value"].text or "cha"
            modifier = builder.scene.number(builder.creature, ability) if roll["applyMod"] else 0
            dice = _heightened(roll.first("formula", "value").text, heightening[f"damage.{key}"].text, steps, modifier)
            if not dice:
                return Outcome()
            hurt.add_damage(dice, None, words_of(roll.first("type.value", "type").text[:30]).replace("untyped", ""))
    return hurt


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
