"""An attack's chances, with nothing rolled and nothing changed."""

from bot.app import secrecy
from bot.app.commands.acting import Attack
from bot.app.context import CommandContext
from bot.dice import percent
from bot.markup import escape


async def preview(context: CommandContext, attack: Attack) -> list[str]:
    scene, use = context.scene, await attack.cleaned().prepare(context)
    action, lines = use.action, []
    for target in {target.id: target for target in use.targets}.values():
        open_to_caller = target.character or secrecy.numbers_shown(context)
        if action.to_hit:
            check = scene.actions.attack_check(use, target)
            lines.append(f"{use.actor} against {target}: {scene.checks.preview(check)}")
        elif action.save:
            check = scene.actions.save_check(use, target)
            lines.append(f"{target} saves with {escape(action.save)} against {escape(action.dc) or 'the usual number'}")
        else:
            lines.append(f"{use.actor} needs no roll against {target}.")
            continue
        if open_to_caller:
            lines.append(" · ".join(f"**{name}** {percent(p)}" for name, p in scene.checks.chances(check).items()))
    if formulas := scene.actions.damage_formulas(use):
        bonuses = scene.checks.stack(scene.actions.damage_modifiers(use)).counted
        more = "".join(f" + {escape(str(bonus.dice))}" if bonus.dice else f" {bonus}" for bonus in bonuses)
        rolled = " + ".join(map(str, formulas)).replace("[", " ").replace("]", "")
        lines.append(f"Damage: {escape(rolled)}{more}")
    return secrecy.for_caller(context, [*lines, "-# A preview: nothing was rolled."])
