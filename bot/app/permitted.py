"""Rights that are checked on what a command did, so that no command, move or game can forget them."""

import re
from collections.abc import Iterable, Sequence

from bot.app import other_fights
from bot.app.command import Command
from bot.app.context import CommandContext
from bot.combat.check import Check
from bot.combat.creature import Creature
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold
from bot.store import history
from bot.store.models import Changes
from bot.store.records import kind_of

_SEARCHED = 300  # entries of the history
_MAX_LEVELS = 3  # with many more, the die is as good as known


async def require_may_affect(context: CommandContext, creatures: Sequence[Creature]) -> None:
    """Commands that may harm or help ask this before they roll, so that the answer does not depend on the dice."""
    if not context.allowed_before:
        _require_in_the_open(context, creatures)
        await other_fights.require_changeable(context, creatures)


async def require_allowed(context: CommandContext, command: Command, changes: Changes) -> None:
    """Of a command that has been run, and is not yet stored."""
    _require_no_secret_numbers(context, context.scene.reactions.by_players)
    if context.rights.server_gm or context.allowed_before:
        return
    if not (command.runs_the_fight or context.rights.is_gm):
        _require_no_secret_numbers(context, context.scene.checked)
    creatures, records = context.scene.creatures, context.records
    changed = [creatures[key] for key, (before, after) in changes.items() if before and after and key in creatures]
    if not command.setup and context.reply.audience != "table":
        # A monster is renamed when a character takes its name, which is not this command's doing.
        earlier = {c.id: records.parse(c.id, changes[c.id][0]) for c in changed}
        _require_in_the_open(
            context, [c for c in changed if (old := earlier[c.id]) and old.copy_with(name=c.name) != c]
        )
    for sheet in (creature for creature in changed if kind_of(creature.id) == "sheet"):
        if not command.runs_the_fight:
            check = other_fights.require_gm_over if context.rights.acted_as_gm else other_fights.require_changeable
            await check(context, [sheet])
        if context.rights.is_gm and isinstance(old := records.parse(sheet.id, changes[sheet.id][0]), Creature):
            if context.rights.acted_as_gm and old.status == "dead" != sheet.status:
                await _require_may_raise(context, sheet)
            if command.passes_turn and sheet.owner == context.caller.user and _condition(old) != _condition(sheet):
                await other_fights.require_gm_over(context, [sheet])  # or spare turns would wear its effects off


def _condition(creature: Creature) -> object:
    return creature.hp, creature.status, creature.effects, creature.spent


def _require_in_the_open(context: CommandContext, creatures: Iterable[Creature]) -> None:
    if context.reply.audience in ("me", "gm", "blind") and not all(map(context.rights.controls, creatures)):
        raise Refusal("A secret roll can change only your own sheet. Leave out `secret`, or ask a GM.")


async def _require_may_raise(context: CommandContext, sheet: Creature) -> None:
    """Anyone can start a fight, so its GM raises their own character only if it died there."""
    if not context.rights.plays(sheet):
        return
    for entry in await history.newest(context.records.database, context.caller, _SEARCHED, changes=True):
        if context.fight and entry.fight == context.fight.id and sheet.id in entry.changes:
            earlier = await context.records.parse_stored(sheet.id, entry.changes[sheet.id][0])
            if isinstance(earlier, Creature) and earlier.status != "dead":
                return
    raise Refusal(f"{sheet} did not die in this fight, so it takes another GM to raise them.")


def _require_no_secret_numbers(context: CommandContext, checks: Iterable[Check]) -> None:
    """A total less a d20 gives a number away, and so do a few outcomes against it."""
    if "open-numbers" in context.scene.switches:
        return
    scene = context.scene
    for check in checks:
        if not (roller := check.actor).character:
            if check.stat and not is_open_bonus(context, roller, check.stat):
                raise Refusal(
                    f"Only a GM can have a monster roll {code(check.stat)}. Name a save, a skill or an ability."
                )
            if abs(sum(change.levels for change in check.mods.changes)) > _MAX_LEVELS:
                raise Refusal(f"Only a GM can give a monster more than {_MAX_LEVELS} levels of `adv` or `dis`.")
            for word in check.mods.words:
                if word not in scene.system.circumstance_named and scene.sheets.canonical(word) in scene.numbers(
                    roller
                ):
                    raise Refusal(f"Only a GM can add {code(word)} to a monster's roll. Give `mod` a number.")
        if check.target and not check.target.character and not _is_defence(context, check.target, check.defence):
            raise Refusal(f"Only a GM can roll against a monster's {code(check.defence)}. Name a defence or a skill.")


def _is_defence(context: CommandContext, monster: Creature, stat: str) -> bool:
    usual = stat in ("", *context.scene.sheets.defences) or stat.startswith("passive ") or stat.endswith(" dc")
    if usual or stat in (numbers := context.scene.numbers(monster)):
        return usual or is_open_bonus(context, monster, stat)
    # A game may take a phrase here, such as `defense adv`.
    named = [name for name in numbers if re.search(rf"\b{re.escape(name)}\b", fold(stat))]
    return all(_is_defence(context, monster, name) for name in named)


def is_open_bonus(context: CommandContext, monster: Creature, stat: str) -> bool:
    """One that the game rolls, or a custom one that was typed with a sign or as dice."""
    sheets = context.scene.sheets
    if stat in sheets.abilities:
        return True
    rollable = stat in context.scene.checks.rollable(monster) and not stat.endswith(" dc")
    return rollable and (
        stat.removesuffix(" save") in (*sheets.known, *sheets.abilities) or not isinstance(monster.stats.get(stat), int)
    )
