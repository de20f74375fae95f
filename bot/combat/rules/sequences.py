"""An action that is made of others: `does:Claw, Claw, Bite`."""

from bot.combat.action_use import Use
from bot.combat.rules import aiming
from bot.combat.scene import Scene
from bot.errors import Refusal
from bot.markup import code, plural


def parts_of(scene: Scene, use: Use) -> list[Use]:
    """The actions pair with the targets in order, and the last target takes the rest.

    One that harms no one is used on the actor, and takes no target. An area at the end takes all that are left.
    """
    actor, targets, parts = use.actor, list(use.targets), list[Use]()
    assert actor
    aimed: list[Use] = []
    for action in scene.actions.done_by(actor, use.ability):
        part = scene.actions.prepare(actor, action, [actor], use.mods)
        part.paid, part.depth, part.foe, part.ally = True, use.depth + 1, use.foe, use.ally
        part.traits |= use.traits
        part.secret = use.secret
        scene.uses.require_use(actor, part.ability)
        parts.append(part)
        if part.ability.is_aimed or any(aiming.harms(scene, step) for step in part.ability.steps):
            aimed.append(part)
    aimed = aimed or parts
    for number, part in enumerate(aimed):
        part.targets = [targets[min(number, len(targets) - 1)]]
    if len(targets) > len(aimed):
        last = aimed[-1].ability
        if not (last.area or last.save or last.does or "area" in last.traits or not last.is_aimed):
            name = code(use.ability.name)
            raise Refusal(f"{name} has {plural(len(aimed), 'action')} to aim, and that is {len(targets)} targets.")
        aimed[-1].targets = targets[len(aimed) - 1 :]
    aimed[0].extra = use.extra
    use.extra = ""
    return parts
