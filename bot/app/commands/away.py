"""A player who cannot take their turns for a while."""

import re
from datetime import UTC, datetime

from bot.app.command import Command
from bot.app.context import CommandContext
from bot.app.unit_of_work import skip_absent_players
from bot.combat.events.setup import CameBack, WentAway
from bot.errors import Refusal
from bot.markup import code
from bot.names import fold
from bot.store.models import Away

_SECONDS = {"m": 60, "h": 3_600, "d": 86_400, "w": 604_800}
_SPAN = re.compile(
    r"(?:in |for )?(\d{1,4}(?:\.\d+)?|an?) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
BACK = ("back", "now", "off", "no", "none")


def moment(text: str, now: float) -> float:
    """A day means its start, in UTC."""
    words, today = fold(text), datetime.fromtimestamp(now, UTC)
    if found := _SPAN.fullmatch("1 day" if words == "tomorrow" else words):
        return now + (1 if found[1][0] == "a" else float(found[1])) * _SECONDS[found[2][0]]
    for index, day in enumerate(_WEEKDAYS):
        if len(words) > 2 and day.startswith(words):
            return now - now % 86_400 + ((index - today.weekday() - 1) % 7 + 1) * 86_400
    try:
        named = datetime.fromisoformat(text)
    except ValueError:
        raise Refusal(
            f"I cannot read {code(text)} as a time. Try `3 days`, `friday`, `2031-05-04` or `back`."
        ) from None
    return named.replace(tzinfo=named.tzinfo or UTC).timestamp()


class GoAway(Command, stored_as="GoAway"):
    runs_the_fight = True
    until: str = ""
    proxy: int = 0

    async def run(self, context: CommandContext) -> None:
        user, settings = context.caller.user, context.settings
        was_away = context.rights.away(user)
        settings.away = {
            each: away for each, away in settings.away.items() if each != user and context.rights.away(each)
        }
        if fold(self.until) in BACK or (was_away and not self.until and not self.proxy):
            return context.scene.emit(CameBack(user))
        if self.proxy == user:
            raise Refusal("A `proxy` is another member, who plays your characters while you are away.")
        until = moment(self.until, context.now) if self.until else None
        if until is not None and until <= context.now:
            raise Refusal(f"{code(self.until)} is in the past. `/away until:back` ends your absence.")
        settings.away[user] = Away(until=until, proxy=self.proxy)
        context.scene.emit(WentAway(user, until, self.proxy))
        return skip_absent_players(context)
