"""Damage, healing and corrections."""

from dataclasses import replace

from bot.app import finding, permitted
from bot.app.command import Command
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.events.health import HpCorrected
from bot.combat.phrases import text as phrases
from bot.combat.phrases.abilities import temporary_hp
from bot.dice.damage_types import DAMAGE_TYPES
from bot.errors import Refusal
from bot.markup import code
from bot.names import misspelt


class Damage(Command, stored_as="Damage"):
    target: str
    amount: str
    traits: str = ""
    by: str = ""

    async def run(self, context: CommandContext) -> None:
        health, targets = context.scene.health, await finding.targets(context, self.target, repeats=True)
        source = await finding.actor(context, self.by, any_game=True)
        if self.amount.startswith(("-", "−")) and health.formula(self.amount, source).single.has_dice is False:
            raise Refusal("Damage cannot be negative. To give HP back, use `/heal`, or `/undo` the mistake.")
        await permitted.require_may_affect(context, targets)
        damage = health.rolled(self.amount, "damage", source, phrases.traits(self.traits))
        for kind in set(damage.amounts) - DAMAGE_TYPES:
            if near := misspelt(kind, DAMAGE_TYPES):
                context.reply.advise(f"That was {code(kind)} damage. If you meant {code(near)}, `/undo` it.")
        for target in targets:
            health.damage(target, replace(damage, amounts=dict(damage.amounts)))


class Heal(Command, stored_as="Heal"):
    target: str
    amount: str
    by: str = ""

    async def run(self, context: CommandContext) -> None:
        targets, healer = (
            await finding.targets(context, self.target),
            await finding.actor(context, self.by, any_game=True),
        )
        if self.amount.startswith(("-", "−")):
            raise Refusal("Healing cannot be negative. To take HP away, use `/damage`.")
        context.scene.health.require_healable(*targets)
        await permitted.require_may_affect(context, targets)
        health, temporary = context.scene.health, temporary_hp(self.amount)
        for target in targets:
            health.grant_temporary_by(target, temporary, healer) if temporary else health.heal_by(
                target, self.amount, healer
            )


class SetHp(Command, stored_as="SetHp"):
    target: str
    set: str = ""
    max: str = ""
    temp: str = ""

    async def run(self, context: CommandContext) -> None:
        targets = await finding.targets(context, self.target, fallen=True)
        if not (self.set or self.max or self.temp):
            raise Refusal("Say what to change: `set:12`, `max:30` or `temp:5`. `/init show` lists everyone's health.")
        context.rights.require_control(*targets)
        context.reply.privately |= not all(target.character for target in targets)
        for target in targets:
            with context.scene.log.collecting() as followed:
                self._correct(context, target)
            context.scene.emit(HpCorrected(context.scene.health.gauge(target), children=followed))

    def _correct(self, context: CommandContext, target: Creature) -> None:
        scene = context.scene
        if target.status == "dead" and self.set:
            context.rights.require_gm("raise the dead")
        if self.max:
            if target.character:
                finding.require_own_sheet(context, target)
            edit(context.scene_of(target), target, f"hp {self._amount(context, self.max, 'max', target)}")
        if not (maximum := scene.health.max_hp(target)):
            raise Refusal(f"{target} has no HP. Give them some with `max`.")
        if self.set:
            hp = self._amount(context, self.set, "set", target) + (target.hp if self.set.startswith("+") else 0)
            if hp > maximum:
                context.reply.advise(f"{target} has at most {maximum} HP; `max` raises that.")
            scene.health.set_hp(target, hp)
        if self.temp:
            if (amount := self._amount(context, self.temp, "temp", target)) < 0:
                raise Refusal("Temporary HP cannot be negative. `temp:0` takes them away.")
            scene.health.grant_temporary(target, amount)

    def _amount(self, context: CommandContext, text: str, option: str, target: Creature) -> int:
        formula = context.scene.formula(text, target)
        return phrases.whole(str(formula.roll_one(context.scene.dice.shared(option)).total))
