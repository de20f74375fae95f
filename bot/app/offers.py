"""The offers that are still open in a channel, and taking one."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.app import finding, permitted, timeline
from bot.app.context import CommandContext
from bot.app.results import CommandResult, token_of
from bot.app.unit_of_work import UnitOfWork
from bot.combat.creature import Creature
from bot.combat.events.history import OfferTaken
from bot.combat.named_dice import Offer
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold
from bot.store import history
from bot.store.models import CommandRun

_SEARCHED = 100  # entries of the history, for a listing


class Standing(NamedTuple):
    run: CommandRun
    offer: Offer
    creature: Creature

    def is_open_to(self, creature: Creature, name: str) -> bool:
        return not self.offer.closed and self.creature.id == creature.id and fold(self.offer.name) == fold(name)


def standing(context: CommandContext, runs: Sequence[CommandRun]) -> list[Standing]:
    """Those of the last round that the caller could take or be told about, newest first. Some may be closed."""
    rights, user = context.rights, context.caller.user
    pressed = {run.options.get("offer") for run in runs}
    return [
        Standing(run, offer, creature)
        for run in timeline.still_open(context, runs)
        if run.audience == "table" or rights.is_gm_of(run) or (run.caller.user == user and run.audience != "blind")
        for offer in reversed(run.offers)
        if (creature := context.records.get(offer.creature, Creature)) and rights.commands(creature)
        if token_of(run, offer) not in pressed
    ]


async def open_now(context: CommandContext) -> list[Standing]:
    runs = timeline.runs_of(await history.newest(context.records.database, context.caller, _SEARCHED))
    return [each for each in standing(context, runs) if not each.offer.closed]


async def take(work: UnitOfWork, runs: list[CommandRun], chosen: Standing, target: str = "") -> CommandResult:
    """Runs its command again with the choice made. `target` is ids."""
    run, offer, creature = chosen
    if offer.closed:
        raise Refusal(offer.closed)
    amended = run.copy_with(spends=[*run.spends, offer.spend(target)])
    result = await timeline.amend(work, runs, run, amended, OfferTaken(creature.who, offer.name))
    result.reply_privately |= creature.hidden
    return result


async def take_aimed(
    work: UnitOfWork, context: CommandContext, runs: list[CommandRun], among: Sequence[Standing], target: str
) -> CommandResult:
    """The newest. A `target` picks the offer that is about them, or else aims the newest at them."""
    if not target:
        return await take(work, runs, among[0])
    targets = await finding.targets(context, target, repeats=True)
    alike = [each for each in among if each.offer.name == among[0].offer.name]
    if about := next((each for each in alike if [each.offer.about] == [c.id for c in targets]), None):
        return await take(work, runs, about, targets[0].id if about.offer.aims else "")
    if not among[0].offer.aims:
        raise Refusal(f"{code(among[0].offer.name)} cannot be aimed at that `target`. Leave it out.")
    await permitted.require_may_affect(context, targets)
    return await take(work, runs, among[0], ",".join(creature.id for creature in targets))


def for_caller(context: CommandContext, found: Sequence[Standing], who: Creature | None) -> list[Standing]:
    """Those of one creature; or else of the caller's own. To a GM an aura's offer is its victim's as well."""
    rights, creatures = context.rights, context.scene.creatures

    def is_for(each: Standing) -> bool:
        victim = creatures.get(each.offer.about) if rights.is_gm and each.offer.roll.startswith("turn ") else None
        if who:
            return who.id in (each.creature.id, victim and victim.id)
        return rights.plays(each.creature) or (each.creature.borrowed and not rights.is_gm) or victim is not None

    return list(filter(is_for, found))
