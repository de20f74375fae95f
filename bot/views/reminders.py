"""Reminders for play by post."""

from bot.app.context import CommandContext
from bot.markup import escape, listing
from bot.store.formats.buttons import (
    OpenListing,
)
from bot.views import tracker
from bot.views.reply import Button, Reply


def reminder(context: CommandContext, sent: int) -> Reply | None:
    """First to whoever is up, then to the GM, who is not told twice of their own turn."""
    fight, acting = context.scene.require_fight(), context.scene.acting
    players = list(dict.fromkeys(map(context.rights.player_of, acting)))[:20]
    if not acting or (sent and players == [fight.gm]):
        return None
    names = listing((escape(creature.name) for creature in acting if not creature.hidden), maximum=6) or "the GM"
    buttons = [*tracker.buttons(context)[:2], Button("Recap", OpenListing("recap"))]
    if sent:
        text = f"⏰ <@{fight.gm}> The fight is still waiting for **{names}**. **Next turn** passes over them."
        return Reply(text, buttons=buttons, ping=[fight.gm])
    calls = " ".join(f"<@{player}>" for player in players)
    return Reply(f"⏰ {calls} The fight is waiting for **{names}**.", buttons=buttons, ping=players)
