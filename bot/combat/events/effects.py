"""Effects that come and go."""

from bot.combat.effects import Effect, Title
from bot.combat.events import Event, Who


class EffectGained(Event, stored_as="effect gained"):
    who: Who
    effect: Effect
    source: Who | None = None
    replaced: Effect | None = None
    clock: Who | None = None  # whose turns count it down


class EffectResisted(Event, stored_as="effect resisted"):
    who: Who
    effect: Title


class EffectOutdone(Event, stored_as="effect outdone"):
    """The creature has a stronger one already."""

    who: Who
    stronger: Title


class EffectsEnded(Event, stored_as="effects ended"):
    who: Who
    effects: list[Title]


class EffectsSustained(Event, stored_as="effects sustained"):
    who: Who
    effects: list[Title]
