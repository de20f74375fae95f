"""Rolls, and what was added to them."""

from bot.combat.events import rolls as events
from bot.markup import code, escape, listing
from bot.wording.reader import Reader, sentence, words


def term(term: events.Term, reader: Reader) -> str:
    label = escape(term.label or term.type) + (f" ({reader.part(term.note)})" if term.note else "")
    if term.dice:
        return f"+ {term.dice} {escape(term.label)}".rstrip()
    if term.working:
        return f"+ {term.working}"
    size = f"{'-' if term.amount < 0 else '+'} {abs(term.amount)}"
    if term.levels:
        size = f"{'adv' if term.levels > 0 else 'dis'}{f' {abs(term.levels)}' if abs(term.levels) > 1 else ''}"
    elif term.ranks:
        size = f"{term.ranks:+d} rank"
    return f"{size} {label}".rstrip()


def working(modifiers: events.Modifiers, reader: Reader) -> str:
    """It starts with a space and a sign."""
    added = [t for t in modifiers.counted if t.dice or (not (t.levels or t.ranks) and (t.amount or t.label or t.note))]
    return "".join([f" {term(each, reader)}" for each in added]).replace(" + -", " - ")


def remarks(modifiers: events.Modifiers, reader: Reader) -> str:
    """What the working does not show: where advantage came from, and what did not stack."""
    found = [term(each, reader) for each in modifiers.counted if (each.levels or each.ranks) and each.label]
    found += [f"{term(each, reader)} does not stack" for each in modifiers.beaten]
    return f" ({', '.join(found)})" if found else ""


def outcome(name: str) -> str:
    return f"**{name.capitalize()}**"


def attempt(event: events.Rolled, reader: Reader) -> str:
    """Who tried what."""
    return f"{reader.name(event.who)} {reader.part(event.purpose)}"


def stat_title(stat: str) -> str:
    return escape(stat.upper() if len(stat) == 2 else stat.title())


sentence(events.NotOnSheet, "not on the sheet")
sentence(events.SaveAgainst, "saves against {effect}")
sentence(events.DeathSave, "makes a death save")
sentence(events.Initiative, "rolls initiative")
sentence(events.CoupDeGrace, "coup de grace")


@words.register
def _(fact: events.Attack, reader: Reader) -> str:
    target = f" {reader.name(fact.target)}" if fact.target else ""
    return f"attacks{target}{f' with {escape(fact.action)}' if fact.action else ''}"


@words.register
def _(fact: events.StatCheck, reader: Reader) -> str:
    return f"rolls {escape(fact.stat)}{f' against {reader.name(fact.target)}' if fact.target else ''}"


@words.register
def _(fact: events.Save, reader: Reader) -> str:
    return f"saves with {escape(fact.stat)}" if fact.stat else "makes a save"


@words.register
def _(fact: events.Against, reader: Reader) -> str:
    """It starts with a space, unless the reader may not know it."""
    if not reader.knows(fact.owner):
        return ""
    if not fact.defence:
        return f" vs {fact.number}"
    added = working(fact.modifiers, reader)
    detail = f" ({fact.base}{added}){remarks(fact.modifiers, reader)}" if added else ""
    return f" vs {stat_title(fact.defence)} {fact.number}{detail}"


@words.register
def _(event: events.CheckRolled, reader: Reader) -> str:
    total = f"🎲 = **{event.total}**"
    if reader.knows(event.who):
        total = f"{event.die}{working(event.modifiers, reader)} = **{event.total}**{remarks(event.modifiers, reader)}"
    result = f"{reader.part(event.against)} → {outcome(event.outcome)}" if event.against else ""
    return f"{attempt(event, reader)}: {total}{result}"


@words.register
def _(event: events.CheckSettled, reader: Reader) -> str:
    return f"{attempt(event, reader)}: {reader.part(event.cause)} → {outcome(event.outcome)}"


@words.register
def _(event: events.DiceRolled, reader: Reader) -> list[str]:
    if event.who is None:
        return [f"🎲 {event.text}"]
    if event.stats and not reader.knows(event.who):
        return [f"🎲 {reader.name(event.who)}: {' '.join(f'= **{total}**' for total in event.totals)}"]
    lines = [f"🎲 {reader.name(event.who)}: {event.text}"]
    if event.diceless and event.who.character:
        check = code(f"/check stat:{event.stats[0]} by:{event.who.name}", 200)
        lines.append(f"-# No dice were rolled. For a check, use {check}.")
    return lines


@words.register
def _(event: events.WaitingForRolls, reader: Reader) -> str:
    asked = listing(escape(stat) or "a save" for stat in event.stats)
    return f"🎲 Waiting for {reader.names(event.creatures)} to roll {asked}."
