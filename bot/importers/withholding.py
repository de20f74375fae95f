"""What a player's export may hold of the effects on their character."""

from bot.combat.creature import Creature
from bot.combat.effects import Effect
from bot.combat.state import State, States
from bot.names import MAX_NAME
from bot.systems.orcus.state import Feint, GrantedSave
from bot.systems.pf2e.state import Course, StageCondition, Suffocation
from bot.systems.thirteenth_age.state import Grab

# Any other state is withheld, so that a new kind is secret until it is listed here.
_OPEN: tuple[type[State], ...] = (StageCondition, Suffocation, Feint, GrantedSave, Grab)


def for_player(creature: Creature) -> tuple[list[Effect], list[str]]:
    """The effects as the player knows them, and the names of those that lost something."""
    known = [_known(effect, creature.system) for effect in creature.effects]
    changed = (shown.name for shown, effect in zip(known, creature.effects, strict=True) if shown != effect)
    return known, list(dict.fromkeys(changed))


def _known(effect: Effect, game: str) -> Effect:
    # A corruption on the usual terms stores none, so it is told by its name.
    if effect.state.get(Course) or (game, effect.name) == ("5td", "corruption"):
        # A label, since under its own name it would run on a default DC.
        stage = f"stage {effect.value}" if effect.value else "onset"
        return Effect(name=f"{stage} of {effect.name}"[:MAX_NAME].strip(), duration=effect.duration)
    shown = effect.copy_with(state=States(*filter(None, map(effect.state.get, _OPEN))))
    # What follows a monster's effect is not told until it happens.
    return shown if effect.source.startswith("sheet/") else shown.copy_with(aftereffects=[], failed_save=[])
