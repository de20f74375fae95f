"""Reads a reaction whose trigger and effect can both be run. Any other is used by hand."""

import re
from dataclasses import replace

from bot.combat.abilities.triggers import Trigger
from bot.combat.stat_block import Action
from bot.dice.damage_types import DAMAGE_TYPES
from bot.importers.building import Builder
from bot.importers.foundry_pf2e.voice import in_first_person

_PARTS = re.compile(r"(?:frequency ([^\n]+)\n)?trigger ([^\n]+?)[.;]?\neffect ([^\n]+?)\.?")
_ATTACK = r"an? (?:(?P<means>melee|ranged) )?attack"
_TYPE = "|".join(sorted(DAMAGE_TYPES))
_FOE = r"(?:a creature|an enemy|a foe)"
_TRIGGERS = {
    rf"me is targeted (?:with|by) {_ATTACK}": Trigger("me", "is attacked"),
    rf"{_FOE} targets me with {_ATTACK}": Trigger("me", "is attacked"),
    rf"{_FOE} adjacent to me targets (?:it|them) with {_ATTACK}": Trigger("foe", "attacks", "me", near="adjacent"),
    rf"me is hit (?:or critically hit )?(?:with|by) {_ATTACK}": Trigger("me", "is hit"),
    rf"me is critically hit (?:with|by) {_ATTACK}": Trigger("me", "is critically hit"),
    rf"me (?:takes|would take) (?:(?P<means>(?:{_TYPE})(?: or (?:{_TYPE}))?) )?damage": Trigger("me", "is damaged"),
    rf"{_FOE} within reach of my \w+ attacks one of my allies": Trigger("foe", "attacks", "an ally", near="in reach"),
    rf"{_FOE} ends its turn adjacent to me": Trigger("foe", "ends a turn", near="adjacent"),
}
_STRIKE = re.compile(r"me makes an? ([\w' -]{1,60}) strike against the (?:triggering creature|creature|attacker)")
# Words that only describe it may come first: `me curls up, gaining`.
_GAINS = r"me (?:gains|(?P<how>[a-z ]{1,100}), gaining)"
_AGAINST_IT = r"against the triggering (?:attack|damage)"
_GUARDS = {
    rf"{_GAINS} a (?P<size>\+\d (?:circumstance|status)) bonus to (?:its |their )?ac {_AGAINST_IT}": "{} ac",
    rf"{_GAINS} resistance (?P<size>\d{{1,2}}) to (?:all damage {_AGAINST_IT}|the triggering damage)": "resist all {}",
}
_MORE_THAN_DESCRIPTION = re.compile(r"\b(step|stride|strike|move|teleport|leap|fl[iy]|drop|raise|use|cast|if|and)")


def read_reaction(builder: Builder, action: Action) -> Action | None:
    """The action, with its `when` and what it does in place of its text."""
    parts = _PARTS.fullmatch(in_first_person(builder.creature.name, action.text))
    if not parts or (parts[1] and not action.uses) or not (trigger := _trigger(parts[2])):
        return None
    reaction = action.copy_with(when=str(trigger), text="")
    if (named := _STRIKE.fullmatch(parts[3])) and (strike := builder.creature.action(named[1])) and strike.to_hit:
        reaction.does = strike.name
    else:
        reaction.effect = _guard(parts[3])
    return reaction if (reaction.does or reaction.effect) and not builder.fault(reaction) else None


def _trigger(words: str) -> Trigger | None:
    for pattern, trigger in _TRIGGERS.items():
        if found := re.fullmatch(pattern, words):
            means = found.groupdict().get("means")
            return replace(trigger, means=tuple(means.split(" or "))) if means else trigger
    return None


def _guard(words: str) -> str:
    for pattern, phrase in _GUARDS.items():
        if (found := re.fullmatch(pattern, words)) and not _MORE_THAN_DESCRIPTION.search(found["how"] or ""):
            return phrase.format(found["size"])
    return ""
