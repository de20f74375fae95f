"""Damage, healing and falling."""

from collections.abc import Sequence

from bot.combat.events import Fact
from bot.combat.events import health as events
from bot.markup import escape
from bot.wording.reader import Reader, dotted, sentence, sentences, words

_MULTIPLES = {(1, 2): "halved", (2, 1): "doubled", (3, 1): "tripled"}
_WITHHELD = "…"


def _worked_out(steps: Sequence[Fact], reader: Reader) -> tuple[str, list[str]]:
    """The sum, and what was then done to all of it."""
    working, changes = "", list[str]()
    for step in steps:
        if not isinstance(step, events.Part):
            changes.append(reader.part(step))
        elif working or changes:
            earlier = f"({', '.join([working, *changes])})" if changes else working
            working, changes = f"{earlier} + {reader.part(step)}".replace(" + -", " - "), []
        else:
            working = reader.part(step)
    return working, changes


sentence(events.Maximised, "maximum")
sentence(events.Hardness, "hardness {amount}")
sentence(events.Staggered, "{who} is staggered.")
sentence(events.DeathSaveFailed, "{who}: {failures} failed death saves.")
sentence(events.FailedDeathSaves, "{failures} failed death saves")
sentence(events.NotDying, "{who} is not dying, so there is nothing to stabilize.")
sentence(events.Rallied, "{who} rallies.")
sentences(events.DamageWasted, "cause", {"dead": "{who} is already dead.", "no hp": "{who} has no HP to lose."})


@words.register
def _(fact: events.Gauge, reader: Reader) -> str:
    if not fact.maximum:
        return ""
    temporary = f" +{fact.temp_hp} temp" if fact.temp_hp else ""
    return reader.secret(fact.who, f"{fact.hp}/{fact.maximum} HP{temporary}", fact.word)


@words.register
def _(fact: events.Part, reader: Reader) -> str:
    return reader.secret(fact.owner, f"{fact.working} {escape(fact.label)}".rstrip(), _WITHHELD)


@words.register
def _(fact: events.RecoveryRoll, reader: Reader) -> str:
    return reader.secret(fact.owner, fact.working, "a recovery")


@words.register
def _(fact: events.Scaled, reader: Reader) -> str:
    multiple = _MULTIPLES.get((fact.numerator, fact.denominator), f"×{fact.numerator}")
    return f"{multiple} ({escape(fact.condition)})" if fact.condition else multiple


@words.register
def _(fact: events.Resisted, reader: Reader) -> str:
    return escape(str(fact.resistance))


@words.register
def _(fact: events.Harm, reader: Reader) -> str:
    several = len(fact.amounts) > 1
    kind = f"({', '.join(f'{n} {k}'.strip() for k, n in fact.amounts.items())})" if several else "".join(fact.amounts)
    working, changes = _worked_out(fact.steps, reader)
    shown = ""
    if (changes or any(sign in working for sign in "(+-×/")) and (fact.persistent or reader.knows(fact.source)):
        rolled = working if several or not kind else working.removesuffix(f" {escape(kind)}")
        shown = f"{', '.join(filter(None, [rolled, *changes]))} = ".replace(", ×", " ×")
    total = max(0, sum(fact.amounts.values()))
    return f"{shown}**{total}** {'persistent ' if fact.persistent else ''}{escape(kind) or 'damage'}"


@words.register
def _(event: events.DamageTaken, reader: Reader) -> str:
    line = f"{reader.name(event.who)} takes {reader.part(event.harm)}"
    if event.defences and reader.knows(event.who):
        line += f" → {event.taken} ({', '.join(map(reader.part, event.defences))})"
    return dotted(line, reader.part(event.health))


@words.register
def _(event: events.Healed, reader: Reader) -> str:
    name, health, steps = reader.name(event.who), reader.part(event.health), event.steps
    if not reader.knows(event.who) and any(isinstance(step, events.ShareOfMaximum) for step in steps):
        return dotted(f"{name} heals", health)
    working, changes = _worked_out(steps, reader)
    plain = len(steps) == 1 and isinstance(steps[0], events.Part) and steps[0].working == str(event.total)
    shown = "" if plain or working in ("", _WITHHELD) else f"{', '.join([working, *changes])} = "
    return dotted(f"{name} heals {shown}**{event.total}**", health)


@words.register
def _(event: events.Regenerated, reader: Reader) -> str:
    verb = "regenerates" if event.stat == "regen" else "heals"
    amount = reader.secret(event.who, f" {event.amount}")
    return dotted(f"{reader.name(event.who)} {verb}{amount}", reader.part(event.health))


@words.register
def _(event: events.HpCorrected, reader: Reader) -> str:
    return dotted(reader.name(event.health.who), reader.part(event.health))


@words.register
def _(event: events.StatusChanged, reader: Reader) -> str:
    return f"{reader.name(event.who)} is {'back up' if event.status == 'up' else event.status}."


@words.register
def _(event: events.RecoveriesSpent, reader: Reader) -> str:
    what = "a recovery" if event.count == 1 else f"{event.count} recoveries"
    return f"{reader.name(event.who)} spends {what}{reader.secret(event.who, f' ({event.left} left)')}."


@words.register
def _(fact: events.SpendRecovery, reader: Reader) -> str:
    return f"Spend a recovery ({fact.who.name})"


@words.register
def _(event: events.Rested, reader: Reader) -> str:
    return dotted(f"💤 {reader.name(event.who)} rests ({event.rest})", reader.part(event.health))
