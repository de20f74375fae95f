"""An attack's chances, with nothing rolled and nothing changed."""

from bot.app.commands.acting import Attack
from bot.app.context import CommandContext
from bot.dice import percent
from bot.markup import escape
from bot.views import readers
from bot.wording import dotted, rolls


async def preview(context: CommandContext, attack: Attack) -> list[str]:
    scene, use, reader = context.scene, await attack.cleaned().prepare(context), readers.caller(context)
    action, lines = use.action, []
    for target in {target.id: target for target in use.targets}.values():
        if action.to_hit:
            check = scene.actions.attack_check(use, target)
            formula, tally = scene.checks.preview(check)
            lines.append(f"{use.actor} against {target}: {escape(str(formula))}{rolls.remarks(tally.unrolled, reader)}")
        elif action.save:
            check = scene.actions.save_check(use, target)
            lines.append(f"{target} saves with {escape(action.save)} against {escape(action.dc) or 'the usual number'}")
        else:
            lines.append(f"{use.actor} needs no roll against {target}.")
            continue
        if reader.knows(target.who) and (chances := scene.checks.chances(check)):
            lines.append(dotted(*(f"{rolls.outcome(name)} {percent(chance)}" for name, chance in chances.items())))
    if formulas := scene.actions.damage_formulas(use):
        bonuses = scene.checks.stack(scene.actions.damage_modifiers(use)).counted
        more = [f"+ {escape(str(bonus.dice))}" if bonus.dice else rolls.term(bonus.term(), reader) for bonus in bonuses]
        rolled = " + ".join(map(str, formulas)).replace("[", " ").replace("]", "")
        lines.append(" ".join(["Damage:", escape(rolled), *more]))
    return [*lines, "-# A preview: nothing was rolled."]
