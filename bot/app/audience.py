"""Who a result is for. What each of them may read of it is decided in the views."""

from dataclasses import dataclass, field

from bot.combat.events import Fact
from bot.combat.events.setup import Advice
from bot.errors import Refusal
from bot.markup import code
from bot.names import matches
from bot.store.models import Audience

SECRETS: dict[Audience, str] = {"me": "only you see it", "gm": "you and the GMs see it", "blind": "only GMs see it"}


@dataclass
class ReplyOptions:
    """Commands set these as they run."""

    audience: Audience = "table"
    privately: bool = False  # its options hold a secret, and anyone can read those of a public reply
    remarks: list[Fact] = field(default_factory=list)  # for the caller alone
    ask_for_game: bool = False  # something was made by the default rules, since none is chosen
    edits: tuple[str, str, str] | None = None  # for a button to the form: `action` or `feature`, whose id, its name

    def advise(self, text: str) -> None:
        self.remarks.append(Advice(text))


def audience_named(secret: str) -> Audience:
    if not secret:
        return "table"
    found = matches(secret, SECRETS)
    for audience in SECRETS:
        if found == [audience]:
            return audience
    raise Refusal(f"`secret` is `me`, `gm` or `blind`, not {code(secret)}.")
