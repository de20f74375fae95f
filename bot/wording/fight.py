"""A fight's start and end, who is in it, and their turns."""

from bot.combat.events import fight as events
from bot.markup import escape, plural
from bot.wording.effects import brief
from bot.wording.reader import Reader, dotted, sentence, words
from bot.wording.setup import health_and_defences

sentence(
    events.AwaitingCombatants, "-# Players press **Join** on the tracker. The GM uses `/init add`, then **Next turn**."
)
sentence(events.Left, "{who} leaves the fight.")
sentence(events.InitiativeMoved, "{who} moves to **{initiative}**.")
sentence(events.TurnBegan, "▶️ **{creatures}**")
sentence(events.TurnSkipped, "{who} is away, so the turn passes.")
sentence(events.Delayed, "{who} delays.")
sentence(events.DelayEnded, "{who} stops delaying, and is up next.")
sentence(events.ReadiedActionTaken, "{who} takes the readied action.")
sentence(events.Defeated, "Defeated: {creatures}.")
sentence(events.MostDamage, "Most damage: {who}, with {dealt}.")


@words.register
def _(event: events.FightStarted, reader: Reader) -> str:
    return f"⚔️ **{escape(event.name) or 'A fight'}** begins ({event.game})."


@words.register
def _(event: events.MonsterInitiative, reader: Reader) -> list[str]:
    return reader.lines(event.children) if reader.knows(event.who) else []


@words.register
def _(event: events.MonstersJoined, reader: Reader) -> str:
    name = reader.name(event.who)
    joining = f"{name} joins" if event.count == 1 else f"{name} to {event.last_number} join"
    numbers = reader.secret(event.who, f" ({health_and_defences(event.summary, reader) or 'no HP'})")
    return f"{joining} at **{event.initiative}**{', hidden' if event.who.hidden else ''}{numbers}."


@words.register
def _(event: events.Joined, reader: Reader) -> str:
    beside = f", with {reader.name(event.shares)}" if event.shares else ""
    return f"{reader.name(event.who)} joins at **{event.initiative}**{beside}."


@words.register
def _(event: events.VisibilityChanged, reader: Reader) -> str:
    return f"{reader.name(event.who)} {'is hidden' if event.who.hidden else 'appears'}."


@words.register
def _(event: events.CombatantChanged, reader: Reader) -> str:
    line = dotted(f"{reader.name(event.who)}: {escape(event.typed)}", reader.part(event.summary))
    return reader.secret(event.who, line)


@words.register
def _(event: events.ZoneEntered, reader: Reader) -> str:
    return f"{reader.name(event.who)} is in {escape(event.zone) or 'no zone'}."


@words.register
def _(event: events.Readied, reader: Reader) -> str:
    return f"{reader.name(event.who)} readies an action{reader.secret(event.who, f': {escape(event.trigger)}')}."


@words.register
def _(event: events.FightEnded, reader: Reader) -> str:
    return f"🏁 **{escape(event.name) or 'The fight'}** is over, after {plural(event.rounds, 'round')}."


@words.register
def _(event: events.CameThrough, reader: Reader) -> str:
    status = "" if event.status == "up" else event.status
    return dotted(reader.name(event.who), reader.part(event.health), status, *map(brief, event.effects))
