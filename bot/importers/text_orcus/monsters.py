"""An Orcus stat block."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.combat.stat_block import Action
from bot.errors import Refusal
from bot.importers.books.drafts import Draft
from bot.importers.books.lines import is_title
from bot.importers.books.outcomes import Voice
from bot.importers.books.wording import pattern
from bot.importers.building import Builder
from bot.importers.results import Imported
from bot.importers.text_orcus import attacks, numbers
from bot.importers.text_orcus.attacks import GAME, VERSUS

FORMAT = "Orcus stat block"

_WORD = r"(?:mook|minion|standard|elite|boss|solo|archer|blocker|skulker|spoiler|striker|wrecker|stalker|trap|hazard)"
HEADER = pattern(
    rf"(?:(?P<name>[^\W\d][^.:]{{0,60}}?),? )??level (?P<level>\d\d?)(?P<kind>(?: {_WORD}){{1,4}})"
    r"(?: \(leader\))?(?: \(?(?:xp )?(?P<xp>\d[\d,]{0,8})(?: xp)?\)?)?"
)
_ACTIONS = r"standard|move|swift|minor|free|reaction|counter|immediate|opportunity|no action|at-will|encounter|daily"
_TITLE = re.compile(
    r"(?P<symbol>[^\w\s(\"']{1,3} ?){0,2}(?P<name>[^\W_a-z][^()●•]{0,70}?)"
    rf"(?: \((?P<usage>(?i:{_ACTIONS})\b(?:[^()]|\([^()]{{0,40}}\)){{0,200}})\))?"
    r"(?: ?[●•?·] ?(?P<tags>[\w ,]{1,100}))?"
)
_SYMBOLS = {"‡": "melee", "†": "melee", "⚔": "melee", "⤢": "ranged", "↗": "ranged", "∢": "near", "⋇": "far"}
_AURA = re.compile(r"(?P<name>[^\W_a-z][^:.]{0,70}?(?: [Aa]ura \d+| \d+(?=:))|Aura \d+):? ?(?P<text>.*)")
_ROLL = pattern(rf"(?<![\w+])(?<!level )(?P<bonus>[+-] ?\d{{1,3}}){VERSUS}")
_REFRESH = pattern(r"\b(?:refresh|recharge):? ([1-6])(?:\+|(?:(?:, ?| ?- ?| )[1-6])*)")
_PLAIN_USAGE = pattern(r"standard|at-will|encounter|daily|[, ]")


@dataclass
class _Power:
    name: str
    text: str = ""
    symbol: str = ""
    usage: str = ""  # empty for a trait or an aura
    tags: str = ""


def read(name: str, lines: Sequence[str]) -> Imported:
    header = HEADER.fullmatch(lines[0])
    assert header
    if re.search(r"(?i)trap|hazard", header["kind"]):
        raise Refusal("It is a trap, not a monster. Add it to a fight with `/init add` and `stats`.")
    builder, voice = Builder(GAME, name, FORMAT), Voice.of(GAME, name)
    stats, powers = _sections(lines[1:])
    numbers.give(builder, int(header["level"]), header["kind"], header["xp"], stats)
    for power in powers:
        if not power.usage:
            builder.note(power.name, power.text)
        for draft in _drafts(builder, power, voice):
            draft.store(builder)
    if not builder.creature.actions and builder.scene.actions.built_in(builder.creature):
        builder.remark("It has no attack of its own, so it has the usual ones for its level and role.")
    return builder.finish()


def _sections(lines: Sequence[str]) -> tuple[list[str], list[_Power]]:
    """Its lines of stats, and its auras, powers and traits. A wrapped line is joined to the one before."""
    stats: list[str] = []
    powers: list[_Power] = []
    counted = titled = in_stats = False  # its HP have been passed; so has a power's title; the last line was a stat
    for at, line in enumerate(lines):
        title = _TITLE.fullmatch(line)
        finished = in_stats or not powers or powers[-1].text.endswith((".", "!", ")", '"', *"0123456789"))
        labelled = numbers.LABEL.match(line.lstrip(", ")) and not (in_stats and stats[-1].endswith(" target"))
        if labelled and not titled:
            stats.append(line.lstrip(", "))
            counted, in_stats = counted or re.search(r"\bHP\b", line) is not None, True
        elif in_stats and stats[-1].endswith((",", ";", ":", " and", " target")) and not (title and title["usage"]):
            stats[-1] += f" {line}"
        elif counted and not titled and not (title and title["usage"]) and (aura := _AURA.fullmatch(line)):
            powers.append(_Power(aura["name"], aura["text"]))
            in_stats = False
        elif title and (title["usage"] or (counted and finished and at + 1 < len(lines) and _names_trait(title))):
            powers.append(_Power(title["name"], "", line[0], title["usage"] or "", title["tags"] or ""))
            titled, in_stats = True, False
        elif in_stats and not (counted and line[0].isupper() and len(line) > 40):
            stats[-1] += f" {line}"
        elif not counted and not powers:
            stats.append(line)
        elif powers and not in_stats:
            powers[-1].text = f"{powers[-1].text} {line}".strip()
        else:
            powers.append(_Power("Note", line))
            in_stats = False
    return stats, powers


def _names_trait(title: re.Match[str]) -> bool:
    return is_title(title["name"]) and not re.search(r"[:;]|\d|\. ", title["name"])


def _roll(text: str) -> tuple[re.Match[str], str] | None:
    return (found, found["bonus"].replace(" ", "")) if (found := _ROLL.search(text)) else None


def _drafts(builder: Builder, power: _Power, voice: Voice) -> Iterator[Draft]:
    (_, opening), *parts = attacks.labelled(power.text)
    reach = attacks.range_of(opening) or _SYMBOLS.get(power.symbol, "")
    name = power.name
    if builder.creature.action(name) and reach:
        name = attacks.suffixed(name, reach)
    traits = attacks.traits(reach, weapon="weapon" in power.tags.lower())
    draft = Draft(Action(name=name, traits=traits), voice, f"({power.usage}) {power.text}")
    _limit(draft, power.usage)
    if not attacks.add_attack(draft, opening, _roll) and opening:
        aim = re.match(r"(?i)(?:reach|melee|ranged|near|far) [\w /]{1,40}; ", opening)
        draft.asides += [aim[0].strip("; ")] if aim else []
        draft.effect(opening[aim.end() if aim else 0 :], label="")
    drafts = attacks.add_parts(draft, parts, _roll)
    # A trait is a note, but an attack in it can still be rolled.
    yield from drafts if power.usage else (rolled for rolled in drafts if rolled.action.to_hit)


def _limit(draft: Draft, usage: str) -> None:
    words = usage.lower()
    if refresh := _REFRESH.search(words):
        draft.action.uses = "recharge 6" if refresh[1] == "6" else f"recharge {refresh[1]}-6"
    elif period := re.search(r"(?:^|, )(?:([2-9])/)?(encounter|daily|day)\b", words):
        draft.action.uses = (f"{period[1]}/" if period[1] else "") + period[2].replace("day", "daily")
    elif re.search(r"refresh|recharge", words):
        draft.action.uses = "encounter"
    if rest := _PLAIN_USAGE.sub("", _REFRESH.sub("", words)):
        (draft.left if re.search(r"refresh|recharge|once|when", rest) else draft.asides).append(f"({usage})")
