"""Damage, healing and corrections."""

from dataclasses import dataclass, replace

from bot.app import finding
from bot.app.command import Command
from bot.app.seat import Seat
from bot.combat.creature import Creature
from bot.combat.editing import edit
from bot.combat.phrases import text as phrases
from bot.dice.damage_types import DAMAGE_TYPES
from bot.errors import Refusal
from bot.markup import code
from bot.names import misspelt


@dataclass(frozen=True)
class Damage(Command):
    target: str
    amount: str
    traits: str = ""
    by: str = ""

    async def run(self, seat: Seat) -> None:
        health, targets = seat.scene.health, await finding.targets(seat, self.target, repeats=True)
        source = await finding.actor(seat, self.by, any_game=True)
        if self.amount.startswith(("-", "−")) and health.formula(self.amount, source).single.has_dice is False:
            raise Refusal("Damage cannot be negative. To give HP back, use `/heal`, or `/undo` the mistake.")
        damage = health.rolled(self.amount, "damage", source, phrases.traits(self.traits))
        for kind in set(damage.amounts) - DAMAGE_TYPES:
            if near := misspelt(kind, DAMAGE_TYPES):
                seat.remarks.append(f"That was {code(kind)} damage. If you meant {code(near)}, `/undo` it.")
        for target in targets:
            health.damage(target, replace(damage, amounts=dict(damage.amounts), notes=list(damage.notes)))


@dataclass(frozen=True)
class Heal(Command):
    target: str
    amount: str
    by: str = ""

    async def run(self, seat: Seat) -> None:
        targets, healer = await finding.targets(seat, self.target), await finding.actor(seat, self.by, any_game=True)
        if self.amount.startswith(("-", "−")):
            raise Refusal("Healing cannot be negative. To take HP away, use `/damage`.")
        seat.scene.health.need_healable(*targets)
        for target in targets:
            seat.scene.health.heal_by(target, self.amount, healer)


@dataclass(frozen=True)
class SetHp(Command):
    target: str
    set: str = ""
    max: str = ""
    temp: str = ""

    async def run(self, seat: Seat) -> None:
        targets = await finding.targets(seat, self.target, fallen=True)
        if not (self.set or self.max or self.temp):
            raise Refusal("Say what to change: `set:12`, `max:30` or `temp:5`. `/init show` lists everyone's health.")
        seat.need_control(*targets)
        seat.discreet |= not all(target.character for target in targets)
        for target in targets:
            await self._correct(seat, target)

    async def _correct(self, seat: Seat, target: Creature) -> None:
        scene, said = seat.scene, len(seat.scene.lines)
        if target.status == "dead" and self.set:
            seat.need_gm("raise the dead")
        if self.max:
            if target.character:
                await finding.own_sheet(seat, target.name)
            edit(seat.scene_of(target), target, f"hp {self._amount(seat, self.max, 'max', target)}")
        if not (most := scene.health.max_hp(target)):
            raise Refusal(f"{target} has no HP. Give them some with `max`.")
        if self.set:
            hp = self._amount(seat, self.set, "set", target) + (target.hp if self.set.startswith("+") else 0)
            if hp > most:
                seat.remarks.append(f"{target} has at most {most} HP; `max` raises that.")
            scene.health.set_hp(target, hp)
        if self.temp:
            if (amount := self._amount(seat, self.temp, "temp", target)) < 0:
                raise Refusal("Temporary HP cannot be negative. `temp:0` takes them away.")
            scene.health.grant_temporary(target, amount)
        scene.lines.insert(said, f"{target} · {scene.health.gauge(target)}")

    def _amount(self, seat: Seat, text: str, option: str, target: Creature) -> int:
        formula = seat.scene.formula(text, target)
        return phrases.whole(str(formula.roll_one(seat.scene.dice.shared(option)).total))
