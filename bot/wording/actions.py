"""Actions, their uses, and pools."""

from bot.combat.events import actions as events
from bot.markup import escape
from bot.wording.reader import Reader, sentence, words

sentence(events.ActionUsed, "{who} uses {action}.")
sentence(events.RiderAdded, "{who} adds {action}.")
sentence(events.ActedWhileHindered, "⚠️ {who} is {hindrance} and should not be able to act.")
sentence(events.UseRestored, "{who} can use {action} again.", secret=True)


@words.register
def _(event: events.TextNotRun, reader: Reader) -> str:
    return reader.secret(event.who, f"-# {escape(event.text)}") if reader.sees(event.who) else ""


@words.register
def _(event: events.RechargeRolled, reader: Reader) -> str:
    outcome = "recharges" if event.recharged else "does not recharge"
    return reader.secret(event.who, f"{reader.name(event.who)}: {escape(event.action)} {outcome}, {event.working}.")


@words.register
def _(event: events.PoolSet, reader: Reader) -> str:
    line = f"{reader.name(event.who)}: {escape(event.name)} **{event.pool}**{' (the most)' if event.capped else ''}"
    return reader.secret(event.who, line)
