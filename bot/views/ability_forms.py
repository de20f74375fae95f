"""Forms for an action and for a feature, and reading what comes back."""

import re

from bot.app import finding
from bot.app.command import Command
from bot.app.commands.actions import SetAction
from bot.app.commands.features import SetFeature
from bot.app.context import CommandContext
from bot.combat.creature import Creature
from bot.combat.stat_block import PHRASES
from bot.errors import Refusal
from bot.markup import code, listing
from bot.names import fold, matches
from bot.store.formats.buttons import AbilityForm, OpenAbilityForm
from bot.views.reply import REFUSED, Button, Form, Input, Reply

_LONGEST_NAME = 45  # so that a button's id stays within Discord's 100
_LONGEST_INPUT = 4_000
_OPTION = re.compile(rf"\s*({'|'.join(PHRASES).replace('_', '[_ ]')})\s*:(.*)", re.IGNORECASE)


def button(label: str, kind: str, owner: str, name: str) -> Button:
    return Button(label, OpenAbilityForm(kind, owner, name[:_LONGEST_NAME]))


def incomplete(cause: str, kind: str, owner: Creature, name: str) -> Reply:
    return Reply(f"{REFUSED} {cause}", private=True, buttons=[button("Open the form", kind, owner.id, name)])


async def reopened(context: CommandContext, payload: OpenAbilityForm) -> Reply:
    """Whoever presses must be able to edit its owner by name."""
    if (saved := await context.records.fetch(payload.owner, Creature)) is None:
        raise Refusal("Its owner is gone, so there is nothing to edit.")
    owner = await finding.stat_block(context, saved.name)
    held = [each.name for each in (owner.actions if payload.kind == "action" else owner.features)]
    held = held if len(payload.name) == _LONGEST_NAME else []
    return form(context, payload.kind, owner, next(iter(matches(payload.name, held)), payload.name))


def form(context: CommandContext, kind: str, owner: Creature, name: str) -> Reply:
    if kind == "action":
        action = owner.action(name)
        lines = [f"{option}: {text}" for option in PHRASES if action and (text := getattr(action, option))]
        body = Input(
            "text", "One option on each line", "\n".join(lines), "to_hit: +7\ndamage: 1d8+4\neffect: prone", True
        )
    else:
        feature, known = owner.feature(name), context.scene_of(owner).system.feature_named.get(fold(name))
        rule = (feature and feature.rule) or (known and known.rule) or ""
        body = Input("text", "Its rules, one on each line", rule.replace("; ", "\n"), "+2 saves vs fear", True)
    if len(body.value) > _LONGEST_INPUT:
        raise Refusal(f"{code(name)} is too long for a form. Change one option at a time with `/{kind} set`.")
    whose = Input("owner", "Whose it is", owner.group or owner.name)
    return Reply(form=Form(AbilityForm(kind), kind.capitalize(), [Input("name", "Name", name), whose, body]))


def submitted(kind: str, typed: dict[str, str]) -> Command:
    """An option that is no longer in the form is cleared."""
    if kind != "action":
        return SetFeature(typed["name"], "; ".join(filter(str.strip, typed["text"].splitlines())), typed["owner"])
    given: dict[str, str] = {}
    option = ""
    for line in filter(str.strip, typed["text"].splitlines()):
        if found := _OPTION.fullmatch(line):
            option, line = found[1].lower().replace(" ", "_"), found[2]
        elif option not in ("effect", "always", "miss", "scale"):
            options = listing(map(code, PHRASES), "or", len(PHRASES))
            raise Refusal(f"{code(line)} does not start with an option and a colon. They are {options}.")
        given[option] = "; ".join(filter(None, [given.get(option), line.strip()]))
    cleared = {option: given.get(option) or "none" for option in PHRASES} if any(given.values()) else {}
    return SetAction(typed["name"], typed["owner"], **cleared)
