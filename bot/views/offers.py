"""Buttons for offers. A monster's are only ever put on a message that a GM alone can read."""

from collections.abc import Iterable

from bot.app import offers
from bot.app.context import CommandContext
from bot.app.results import OpenOffer, token_of
from bot.combat.named_dice import REACT
from bot.store.formats.buttons import TakeOffer
from bot.views import readers
from bot.views.reply import Button
from bot.wording import Reader

MAX_OFFERS = 12


def buttons(open_offers: Iterable[OpenOffer], reader: Reader) -> list[Button]:
    """Of several offers on one run with the same label, the newest."""
    found = {}
    for run_id, token, offer, creature, one_of_several in open_offers:
        label = (
            reader.part(offer.label) if offer.label else offer.name if offer.move == REACT else offer.move.capitalize()
        )
        if label and one_of_several and creature.name not in label:
            label += f": {creature.name}"
        if label:
            found[run_id, label] = Button(label, TakeOffer(run_id, token), "success")
    return list({button.payload.id: button for button in found.values()}.values())[:MAX_OFFERS]


async def of_monsters(context: CommandContext, run_ids: Iterable[int] | None = None) -> list[Button]:
    """For a GM: those that are still open, of these runs or else of all, newest first."""
    if not context.rights.is_gm:
        return []
    wanted = None if run_ids is None else set(run_ids)
    found = [
        OpenOffer(run.id, token_of(run, offer), offer, creature, True)
        for run, offer, creature in await offers.open_now(context)
        if not creature.is_players and (wanted is None or run.id in wanted)
    ]
    newest = {button.label: button for each in reversed(found) for button in buttons([each], readers.caller(context))}
    return list(reversed(newest.values()))[:MAX_OFFERS]
