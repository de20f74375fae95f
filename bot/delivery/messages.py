"""A `Reply` in discord.py's terms."""

import io
from typing import Any

import discord
from discord import ui

from bot.markup import clip
from bot.views.reply import MESSAGE, Form, Picture, Reply

_ROWS, _IN_A_ROW = 5, 5
EPHEMERAL = discord.MessageFlags(ephemeral=True).value


def view_of(reply: Reply) -> ui.View | None:
    """Stopped, so that the library keeps nothing: presses are routed by their ids alone."""
    if not (reply.buttons or reply.menus):
        return None
    view = ui.View(timeout=None)
    for button in reply.buttons[: (_ROWS - len(reply.menus)) * _IN_A_ROW]:
        view.add_item(
            ui.Button(
                label=clip(button.label, 80), custom_id=button.payload.id, style=discord.ButtonStyle[button.style]
            )
        )
    for menu in reply.menus:
        options = [discord.SelectOption(label=clip(label, 100), value=value) for value, label in menu.options.items()]
        if options:
            view.add_item(
                ui.Select(
                    custom_id=menu.payload.id, placeholder=menu.placeholder, options=options, max_values=menu.maximum
                )
            )
        else:
            view.add_item(ui.RoleSelect(custom_id=menu.payload.id, placeholder=menu.placeholder))
    view.stop()
    return view


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.payload.id)
    for field in form.inputs:
        style = discord.TextStyle.long if field.long else discord.TextStyle.short
        example = clip(field.example, 100) or None
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.id, style=style, default=field.value or None, placeholder=example
        )
        modal.add_item(ui.Label(text=field.label, component=box))
    modal.stop()
    return modal


def _files(reply: Reply) -> list[discord.File]:
    alt = reply.file.alt if isinstance(reply.file, Picture) else None
    return [discord.File(io.BytesIO(reply.file[1]), reply.file[0], description=alt)] if reply.file else []


def to_send(reply: Reply) -> dict[str, Any]:
    arguments: dict[str, Any] = {"content": clip(reply.text, MESSAGE)}
    if view := view_of(reply):
        arguments["view"] = view
    if reply.file:
        arguments["files"] = _files(reply)
    if reply.ping:
        users = [discord.Object(user) for user in reply.ping]
        arguments["allowed_mentions"] = discord.AllowedMentions(everyone=False, roles=False, users=users)
    return arguments


def to_payload(reply: Reply) -> dict[str, Any]:
    """As JSON, for a reply with no file."""
    payload: dict[str, Any] = {"content": clip(reply.text, MESSAGE), "flags": EPHEMERAL if reply.private else 0}
    payload["allowed_mentions"] = {"parse": [], "users": reply.ping} if reply.ping else {"parse": []}
    if reply.menus:
        payload["components"] = (view_of(reply) or ui.View()).to_components()
    elif reply.buttons:
        buttons = [
            {
                "type": 2,
                "label": clip(b.label, 80),
                "custom_id": b.payload.id,
                "style": discord.ButtonStyle[b.style].value,
            }
            for b in reply.buttons[: _ROWS * _IN_A_ROW]
        ]
        rows = range(0, len(buttons), _IN_A_ROW)
        payload["components"] = [{"type": 1, "components": buttons[at : at + _IN_A_ROW]} for at in rows]
    return payload


def to_edit(reply: Reply, *, keep_files: bool = False) -> dict[str, Any]:
    """An edit pings no one."""
    arguments = {"content": clip(reply.text, MESSAGE), "view": view_of(reply)}
    files = {} if keep_files else {"attachments": _files(reply)}
    return arguments | files | {"allowed_mentions": discord.AllowedMentions.none()}
