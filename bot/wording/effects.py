"""Effects, and how long they last."""

from bot.combat.effects import Duration, Effect, Title
from bot.combat.events import effects as events
from bot.markup import escape, plural
from bot.wording.reader import Reader, sentence, words


def title(title: Title) -> str:
    if title.damage:
        return escape(f"persistent {title.damage} {title.damage_type}".strip())
    return escape(title.name if title.value is None else f"{title.name} {title.value}")


def time_left(duration: Duration) -> str:
    match duration.kind:
        case "save":
            return "save ends" if duration.save == "normal" else f"{duration.save} save ends"
        case "rounds":
            return plural(duration.turns, "round") if duration.turns < 100 else f"{duration.turns // 10} min"
        case "turn":
            whose = "source's " if duration.clock == "source" else ""
            turn = ("turn", "next turn")[duration.turns] if duration.turns < 2 else f"next {duration.turns} turns"
            return f"{duration.edge} of {whose}{turn}"
    return {"open": "", "sustained": "sustained", "fight": "end of fight"}[duration.kind]


def brief(effect: Effect, *, with_numbers: bool = False) -> str:
    """Its title, and what is left of its duration."""
    text, does = title(effect.title), ", ".join(map(str, [*effect.changes, *effect.resistances]))
    if with_numbers and does not in ("", effect.name):
        text += f": {escape(does)}"
    return f"{text} ({left})" if (left := time_left(effect.duration)) else text


words.register(Title, lambda fact, reader: title(fact))
sentence(events.EffectOutdone, "{who} already has {stronger}, which is stronger.")
sentence(events.EffectsEnded, "{who} loses {effects}.")
sentence(events.EffectsSustained, "{who} keeps up {effects}.")


@words.register
def _(event: events.EffectGained, reader: Reader) -> str:
    """Players know the numbers of what they inflict, and not of what else a monster gains."""
    known = reader.knows(event.who) or (event.source is not None and event.source.character)
    return f"{reader.name(event.who)} gains {brief(event.effect, with_numbers=known)}."


@words.register
def _(event: events.EffectResisted, reader: Reader) -> str:
    cause = reader.secret(event.who, " (immune)")
    return f"{reader.name(event.who)} is not affected by {reader.part(event.effect)}{cause}."
