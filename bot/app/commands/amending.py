"""Resolving a roll again, with what was forgotten."""

import re

from bot.app import finding, timeline
from bot.app.command import Command, joined
from bot.app.commands.acting import Attack, Check, Save, Use
from bot.app.commands.moves import Do
from bot.app.commands.roster import Join
from bot.app.context import CommandContext
from bot.app.results import CommandResult
from bot.app.unit_of_work import UnitOfWork, WorkCommand
from bot.combat.creature import Creature
from bot.combat.events.history import Amended
from bot.combat.named_dice import Spend
from bot.combat.phrases.text import clean
from bot.combat.rules.checks import DEFENDED, FORGOTTEN
from bot.errors import Refusal
from bot.markup import code
from bot.store.models import CommandRun

_STEPS = {"up": "+1", "better": "+1", "down": "-1", "worse": "-1"}
Rolling = Attack | Use | Check | Save | Do | Join


class Amend(WorkCommand):
    mod: str = ""
    extra: str = ""
    action: str = ""
    degree: str = ""
    by: str = ""

    def _mods(self) -> str:
        if not self.degree:
            return self.mod
        steps = re.sub(r" ?(degree|step)s?$| ", "", clean(self.degree))
        if not re.fullmatch("[+-]?[1-3]", steps := _STEPS.get(steps, steps)):
            raise Refusal(
                f"`degree` is `+1` for a step better or `-1` for a step worse, up to 3. Not {code(self.degree)}."
            )
        return joined(self.mod, f"{int(steps):+d} degree")

    async def perform(self, work: UnitOfWork) -> CommandResult:
        if not (self.mod or self.extra or self.action or self.degree):
            raise Refusal("Say what you forgot: `mod:+2`, `extra:1d6 fire`, `degree:+1`, or the right `action`.")
        context, runs, mods = await work.look(), await timeline.recent(work), self._mods()
        who = await finding.require_actor(context, self.by, borrowed=True) if self.by else None
        defences = "|".join(("defen[cs]es?", *context.scene.sheets.defences))
        for_defence = bool(re.search(rf"\d (\w+ )?(to )?({defences})\b", clean(self.mod)))
        mods = re.sub(rf"(?i) (to )?({defences})\b", "", mods) if for_defence else mods
        added = list(filter(None, (mods, self.extra, self.action)))
        for run in timeline.still_open(context, runs):
            command, own = timeline.command_of(run), run.caller.user == context.caller.user
            if not (run.audience == "table" or own or context.rights.is_gm_of(run)):
                continue
            own = (run.actor == who.id if who else own) and not for_defence
            if run.faces and own and isinstance(command, Rolling):
                context.actor = actor = context.scene.creatures.get(run.actor)
                amended = run.copy_with(options=run.options | await self._changes(context, command, mods))
                work.reply_privately = bool(actor and not actor.character)
                return await timeline.amend(work, runs, run, amended, Amended(added, actor.who if actor else None))
            found = await self._part_in(context, run, command, who, mods)
            if found and (found[1].move == DEFENDED or not for_defence):
                creature, spend = found
                added = [f"{mods}, in defence"] if spend.move == DEFENDED else added
                work.reply_privately = not creature.character
                amended = run.copy_with(spends=[*run.spends, spend])
                return await timeline.amend(work, runs, run, amended, Amended(added, creature.who))
        whose = f"{who} has" if who else "You have"
        raise Refusal(
            f"{whose} no attack, check, save or defence in the last round to amend. A plain `/roll` cannot be."
        )

    async def _part_in(
        self, context: CommandContext, run: CommandRun, command: Command | None, who: Creature | None, mods: str
    ) -> tuple[Creature, Spend] | None:
        """Modifiers for one creature's roll or defence alone, in a command that is not its own."""
        if self.extra or self.action or not (command and (who or isinstance(command, Attack | Use | Check | Save))):
            return None
        for key, roll in reversed(run.asked.items()):
            creature = await context.records.fetch(key, Creature)
            if creature and (key == who.id if who else creature.character and context.rights.plays(creature)):
                name = roll.removesuffix(f"/{DEFENDED}")
                if name == roll or context.scene.checks.defenders_mods(mods, creature):
                    move = FORGOTTEN if name == roll else DEFENDED
                    return creature, Spend(move=move, creature=key, roll=name, value=mods)
        return None

    async def _changes(self, context: CommandContext, command: Rolling, mods: str) -> dict[str, str]:
        changes = {"mod": joined(command.mod, mods)}
        if self.extra:
            if not isinstance(command, Attack | Use | Save):
                raise Refusal("Your last roll dealt no damage, so it takes no `extra`.")
            changes["extra"] = joined(command.extra, self.extra, by=" + ")
        if self.action:
            if not isinstance(command, Attack | Use):
                raise Refusal("Your last roll was not an attack or an action, so it takes no `action`.")
            actor = await finding.require_actor(context, command.by, borrowed=True)
            action = context.scene.actions.named(actor, self.action)
            if action.to_hit or action.save or action.does:
                changes |= {"action": action.name} | (
                    {"to_hit": "", "damage": ""} if isinstance(command, Attack) else {}
                )
            else:
                changes["riders"] = joined(command.riders, action.name, by="\n")
        return changes
