"""A game's own moves, and reactions to a roll that has been made."""

from bot.app import finding, other_fights, permitted, timeline
from bot.app.audience import audience_named
from bot.app.command import joined
from bot.app.commands.acting import Attack, Check, Save, Use
from bot.app.commands.roster import Join
from bot.app.context import CommandContext
from bot.app.results import CommandResult, token_of
from bot.app.unit_of_work import UnitOfWork, WorkCommand
from bot.combat.creature import Creature
from bot.combat.events.history import Amended, OfferTaken
from bot.combat.named_dice import Offer, Spend
from bot.combat.rules.checks import FORGOTTEN
from bot.combat.system import Move, MoveUse
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold, pick
from bot.store.models import CommandRun


class Do(WorkCommand, stored_as="Do"):
    needs_standing = True
    move: str
    target: str = ""
    value: str = ""
    mod: str = ""
    by: str = ""
    offer: str = ""  # the token of the button that it came from
    secret: str = ""

    def _move(self, context: CommandContext) -> Move:
        game = context.game
        move = pick(self.move, game.move_named, f"move in {game.title}")
        if move.gm_only:
            context.rights.require_gm(f"use {code(move.name)}")
        return move

    async def run(self, context: CommandContext) -> None:
        context.reply.audience = audience_named(self.secret)
        move, actor = self._move(context), await finding.actor(context, self.by)
        targets = await finding.targets(context, self.target, fallen=move.fallen) if self.target else []
        if move.targets == "own":
            context.rights.require_control(*targets)
        elif move.targets == "other" and not targets:
            raise Refusal(f"{code(move.name)} needs a `target`.")
        if move.targets == "other":
            await permitted.require_may_affect(context, targets)
        assert move.run
        mods = context.scene.checks.mods(self.mod, actor or next(iter(targets), None), move.words)
        as_gm = context.rights.is_gm and not await other_fights.any_claimed(context, targets or filter(None, [actor]))
        move.run(context.scene, MoveUse(actor, targets, self.value, mods, as_gm))

    async def perform(self, work: UnitOfWork) -> CommandResult:
        context = await work.look()
        move = self._move(context)
        if move.run:
            return await work.play(work.draft(self), self)
        if self.secret:
            raise Refusal(
                f"{code(move.name)} answers an earlier roll, and is as secret as that was. Leave out `secret`."
            )
        creature = await finding.require_actor(context, self.by or self.target)
        runs = await timeline.recent(work)
        for run in timeline.still_open(context, runs):
            offers = [offer for offer in run.offers if (offer.move, offer.creature) == (move.name, creature.id)]
            if offer := self._chosen(offers):
                return await _take(work, runs, run, offer, creature)
        raise Refusal(f"{creature} has no roll or hit in the last round that {code(move.name)} can answer.")

    def _chosen(self, offers: list[Offer]) -> Offer | None:
        """The newest that is open, or else the newest, to say why it is not."""
        key = fold(self.value)
        named = [offer for offer in offers if fold(offer.value).startswith(key) or offer.move.startswith(key)]
        if offers and not named:
            pick(self.value, {offer.value or offer.move: offer for offer in offers}, "choice for that roll")
        return min(reversed(named), key=lambda offer: bool(offer.closed), default=None)


async def _take(
    work: UnitOfWork, runs: list[CommandRun], run: CommandRun, offer: Offer, creature: Creature
) -> CommandResult:
    if offer.closed:
        raise Refusal(offer.closed)
    amended = run.copy_with(spends=[*run.spends, offer.spend()])
    result = await timeline.amend(work, runs, run, amended, OfferTaken(creature.who, offer.move))
    result.reply_privately |= creature.hidden
    return result


class TakeOffer(WorkCommand):
    """A press of a button on a result."""

    run_id: int
    token: str

    async def perform(self, work: UnitOfWork) -> CommandResult:
        context, runs = await work.look(), await timeline.recent(work)
        taken = any(run.options.get("offer") == self.token for run in runs)
        for run in timeline.still_open(context, runs):
            for offer in run.offers if run.id == self.run_id and not taken else ():
                if token_of(run, offer) == self.token and (
                    creature := await context.records.fetch(offer.creature, Creature)
                ):
                    context.rights.require_control(creature)
                    if context.game.move_named[offer.move].run:
                        return await Do(offer.move, "", offer.value, "", creature.id, self.token).perform(work)
                    return await _take(work, runs, run, offer, creature)
        raise Refusal("That chance has been taken, undone, or is more than a round old, so nothing changed.")


class Amend(WorkCommand):
    mod: str = ""
    extra: str = ""
    action: str = ""

    async def perform(self, work: UnitOfWork) -> CommandResult:
        if not (self.mod or self.extra or self.action):
            raise Refusal("Say what you forgot: `mod:+2`, `extra:1d6 fire`, or the right `action`.")
        context, runs = await work.look(), await timeline.recent(work)
        for run in timeline.still_open(context, runs):
            command = timeline.command_of(run)
            mine = run.caller.user == context.caller.user and run.faces
            if mine and isinstance(command, Attack | Use | Check | Save | Do | Join):
                context.actor = actor = context.scene.creatures.get(run.actor)
                amended = run.copy_with(options=run.options | await self._changes(context, command))
                work.reply_privately = bool(actor and not actor.character)
                heading = Amended(list(filter(None, (self.mod, self.extra, self.action))), actor.who if actor else None)
                return await timeline.amend(work, runs, run, amended, heading)
            if isinstance(command, Attack | Use | Check | Save) and (spend := await self._own_part(context, run)):
                amended = run.copy_with(spends=[*run.spends, spend])
                return await timeline.amend(work, runs, run, amended, Amended([self.mod]))
        raise Refusal("You have no attack, check or save in the last round to amend. A plain `/roll` cannot be.")

    async def _own_part(self, context: CommandContext, run: CommandRun) -> Spend | None:
        """A modifier for the caller's character alone, in a save or check that someone else asked for."""
        for key, roll in run.asked.items() if run.audience == "table" and not (self.extra or self.action) else ():
            if (creature := await context.records.fetch(key, Creature)) and context.rights.plays(creature):
                return Spend(move=FORGOTTEN, creature=key, roll=roll, value=self.mod)
        return None

    async def _changes(
        self, context: CommandContext, command: Attack | Use | Check | Save | Do | Join
    ) -> dict[str, str]:
        changes = {"mod": joined(command.mod, self.mod)}
        if self.extra:
            if not isinstance(command, Attack | Use | Save):
                raise Refusal("Your last roll dealt no damage, so it takes no `extra`.")
            changes["extra"] = joined(command.extra, self.extra, by=" + ")
        if self.action:
            if not isinstance(command, Attack | Use):
                raise Refusal("Your last roll was not an attack or an action, so it takes no `action`.")
            action = context.scene.actions.named(await finding.require_actor(context, command.by), self.action)
            if action.to_hit or action.save:
                changes |= {"action": action.name} | (
                    {"to_hit": "", "damage": ""} if isinstance(command, Attack) else {}
                )
            else:
                changes["riders"] = joined(command.riders, action.name, by="\n")
        return changes
