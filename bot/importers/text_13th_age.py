"""13th Age stat blocks, as the SRD's tables and the books' columns paste."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.errors import Refusal
from bot.importers.books import monsters_13th_age as monsters
from bot.importers.books.attacks_13th_age import (
    GAME,
    ROLL,
    attack_name,
    belongs_to_attack,
    monster_attack,
    store_attack,
)
from bot.importers.books.lines import MAX_ENTRY_LINES, RECOGNISED_WITHIN, Line, limit_entries, lines_of, name_above
from bot.importers.books.voice import Voice
from bot.importers.books.wording import pattern
from bot.importers.building import Builder
from bot.importers.results import Imported, ImportResult
from bot.markup import code

FORMAT = "13th Age stat block"

_SIZE = r"(?:normal|large|huge|small|tiny|medium|weakling|elite|(?:double|triple)(?:[- ]strength)?|[23]x|x[23])"
_ROLE = r"(?:archer|blocker|caster|leader|mook|spoiler|troop|wrecker|stalker)"
_HEADER = pattern(
    rf"\b(?P<size>(?:{_SIZE}[\s,]{{1,2}}){{0,3}})"
    r"(?:(?P<level>\d\d?) ?(?:st|nd|rd|th)?[\s-]level|level:?\s(?P<after>\d\d?))"
    rf"[\s,]{{1,2}}(?P<role>(?:{_SIZE}\s){{0,2}}{_ROLE}(?:[ /]{_ROLE})?)\b"
    r"(?P<type>\s?[\[(][\w ,/-]{1,40}[\])]|\s[a-z][a-z ,/-]{1,30}(?=\sinitiative))?"
)
_INITIATIVE = pattern(r"\binit(?:iative)?\b:?\s?(?P<bonus>[+-]? ?\d{1,3}\b)?")
_TABLE = re.compile(r"\bAC\s?PD\s?MD\s?HP\s?(?P<numbers>\d{1,12}(?:,\d{3})?(?:\s\d{1,12}(?:,\d{3})?){0,3})")
_PAIR = r"(AC|PD|MD|HP):?\s?(\d{1,6}(?:,\d{3})?)\b"
_PAIRS = pattern(rf"(?:^|(?<=[\s.]))(?:{_PAIR}(?: ?\([^()\n]{{0,40}}\))?[\s,;.]{{0,3}}){{2,4}}")
_LONE_PAIR = pattern(rf"(?m)^{_PAIR}(?: \([^()\n]{{0,40}}\))?$")
_ATTACK = re.compile(rf"(?P<title>(?:\[[^\[\]]{{1,60}}\] ?){{0,3}}(?:[RC] ?: ?)?[^\W_a-z][^:]{{0,80}}?):? ?(?i:{ROLL})")
_LABELLED = re.compile(r"(?P<label>(?:\[|[^\W_a-z])[^:.]{0,70}):(?: |$)(?P<text>.*)")
_INLINE = pattern(r"(?<=[.!]) (?=(?:natural [\w +-]{1,25}|miss|limited use|quick use): )")
_HIGHEST_DEFENCE = 45


def recognises(text: str) -> bool:
    gap = r"[\W_]{0,12}"
    signs = (rf"PD{gap}MD{gap}HP", rf"\b[PM]D{gap}\d", r"vs\.? ?[PM]D\b", r"\d(?:st|nd|rd|th)[\s\u00a0-]level\b")
    opening = text[:RECOGNISED_WITHIN]
    return any(re.search(sign, opening) for sign in signs) and bool(_starts(lines_of(_cells_apart(opening))))


def read(text: str) -> ImportResult:
    lines = lines_of(_cells_apart(text))
    starts = _starts(lines)
    if not starts:
        raise Refusal("I found no 13th Age stat block. One starts with its name, then `2nd level troop`.")
    limit_entries(len(starts))
    floors = [0, *(start.last + 1 for start in starts)]
    named = [s.first if s.name else name_above(lines, s.first, floor) for s, floor in zip(starts, floors, strict=False)]
    ends = [start.first if at is None else at for start, at in zip(starts, named, strict=True)][1:]
    result = ImportResult()
    for start, at, end in zip(starts, named, [*ends, len(lines)], strict=True):
        name = start.name or ("" if at is None else lines[at].text)
        try:
            if not name or name.isdigit():
                raise Refusal("It has no name. Put the name on the line above.")
            rest = [Line(start.rest)] if start.rest else []
            result.creatures.append(_monster(name, start, [*rest, *lines[start.last + 1 : end][:MAX_ENTRY_LINES]]))
        except Refusal as refusal:
            result.skipped.append(f"{code(name or start.kind)}: {refusal}")
    return result


def _cells_apart(text: str) -> str:
    """A table's cells, each on its own line. A tab that starts a line is an indent."""
    return re.sub(r"(?<=[^\s>])[ \u00a0]{0,3}\t[\t ]{0,20}|\|", "\n", text)


@dataclass
class _Start:
    """The size, level, role and type, which may take several lines and share them with other things."""

    first: int
    last: int
    level: int
    kind: str
    types: str
    name: str
    rest: str


def _starts(lines: Sequence[Line]) -> list[_Start]:
    starts: list[_Start] = []
    for at, line in enumerate(lines):
        if "level" not in line.text.lower():
            continue
        low = max(at - 3, starts[-1].last + 1 if starts else 0)
        window = "\n".join(near.text[:300] for near in lines[low : at + 5])
        spans = ((found, low + window.count("\n", 0, found.end())) for found in _HEADER.finditer(window))
        found, last = next(((found, last) for found, last in spans if last >= at), (None, 0))
        if not found:
            continue
        before, after = window[: found.start()], window[found.end() :]
        first = low + before.count("\n")
        name, rest, size = before.rpartition("\n")[2].strip(" ,:-("), after.partition("\n")[0], found["size"]
        if first > at or ((name or rest) and not _INITIATIVE.match(after.lstrip("\n ,;.)"))):
            continue  # a sentence that mentions a level
        level, types = int(found["level"] or found["after"]), " ".join((found["type"] or "").split()).strip("[]()")
        rest = lines[last].text[len(window[: found.end()].rpartition("\n")[2]) :].strip(" ,;.)")
        kind = " ".join(f"{size} level {level} {found['role']}".split())
        starts.append(_Start(first, last, level, kind, types, name, rest))
    return starts


@dataclass
class _Entry:
    """An attack or a trait."""

    title: str
    text: str
    attack: bool = False
    nastier: bool = False
    indent: int = 0
    parts: list[tuple[str, str]] = field(default_factory=list)

    def go_on(self, text: str) -> None:
        if self.parts:
            self.parts[-1] = self.parts[-1][0], f"{self.parts[-1][1]} {text}".strip()
        else:
            self.text = f"{self.text} {text}".strip()


def _monster(name: str, start: _Start, lines: Sequence[Line]) -> Imported:
    builder = Builder(GAME, name, FORMAT)
    body = "\n".join(" " * line.indent + line.text for line in lines)
    body, numbers = _take_defences(builder, body)
    initiative = _INITIATIVE.search(body)
    if initiative and initiative["bonus"]:
        numbers["init"] = int(initiative["bonus"].replace(" ", ""))
        body = f"{body[: initiative.start()]}\n{body[initiative.end() :].lstrip(' ,;.')}"
    monsters.give_numbers(builder, {**numbers, "level": start.level}, start.kind, start.types)
    entries = _entries(body)
    voice = Voice.of(GAME, name, [attack_name(entry.title) for entry in entries if entry.attack])
    for entry in entries:
        if entry.attack:
            draft = monster_attack(entry.title, entry.text, entry.parts, voice)
            draft.left += [f"{monsters.NASTIER}."] if entry.nastier else []
            store_attack(builder, draft)
        else:
            monsters.give_trait(builder, entry.title, entry.text, voice, nastier=entry.nastier)
    monsters.check_attacks(builder)
    return builder.finish()


def _take_defences(builder: Builder, body: str) -> tuple[str, dict[str, int | None]]:
    """The block without its defences or the prose after them, and their numbers."""
    flat = re.sub(r"(?m)^ +(?=\d|AC|PD|MD|HP)", "", body)
    numbers: dict[str, int | None] = {}
    if table := _TABLE.search(flat):
        cells, printed = _columns(table["numbers"]), table["numbers"].split()
        numbers, spans = dict(zip(monsters.DEFENCES, cells, strict=False)), [table.span()]
        if len(cells) > len(printed):
            builder.remark(f"Its defences ran together as {code(table['numbers'])}: check how they were split.")
    else:
        runs = sorted([*_PAIRS.finditer(flat), *_LONE_PAIR.finditer(flat)], key=re.Match.start)
        for run in runs:
            for label, number in re.findall(_PAIR, run[0].upper()):
                numbers.setdefault(label.lower(), int(number.replace(",", "")))
        spans = [run.span() for run in runs]
    if not spans:
        return flat, numbers
    before, after = flat[: spans[0][0]], flat[max(end for _, end in spans) :].strip()
    goes_on = not re.search(f"(?i){ROLL}", before.replace("\n", " ")) or after.lower().startswith("nastier special")
    return (f"{before}\n{after}" if goes_on else before), numbers


def _columns(text: str) -> list[int]:
    """AC, PD, MD and HP, which a lost line break may have joined: `1712 16 34`."""
    cells = text.replace(",", "").split()
    for at in range(3):
        if at < len(cells) < 4 and len(cell := cells[at]) > 2:
            width = 2 if int(cell[:2]) <= _HIGHEST_DEFENCE else 1
            cells[at : at + 1] = cell[:width], cell[width:]
    return [int(cell) for cell in cells]


def _entries(body: str) -> list[_Entry]:
    # A narrow column may break an attack line anywhere.
    body = re.sub(r"\s{1,9}(?=[+-]\d{1,3}\svs\b|vs\.?\s(?:AC|PD|MD)\b)|(?<=\bvs\.)\s{1,9}", " ", body)
    entries: list[_Entry] = []
    nastier = False
    for row in _INLINE.sub("\n", body).split("\n"):
        text, last = row.strip(), entries[-1] if entries else None
        indent = len(row) - len(row.lstrip())
        if heading := re.match(r"(?i)nastier specials?\b:? ?", text):
            nastier, text = True, text[heading.end() :]
        if not text:
            continue
        if attack := _ATTACK.match(text):
            entries.append(_Entry(attack["title"], text[attack.start("bonus") :], True, nastier, indent))
        elif labelled := _LABELLED.fullmatch(text):
            label, words = labelled["label"].strip(), labelled["text"]
            if last and last.attack and not heading and (indent > last.indent or belongs_to_attack(label)):
                last.parts.append((label, words))
            elif last and not heading and indent > last.indent:
                last.go_on(text)
            else:
                entries.append(_Entry(label, words, False, nastier, indent))
        elif re.fullmatch(r"Resist [a-zA-Z, ]{1,60} \d\d?\+\.?", text):
            entries.append(_Entry(text.rstrip("."), "", False, nastier, indent))
        elif last and not heading:
            last.go_on(text)
        else:
            entries.append(_Entry("Description", text, False, nastier, indent))
    return entries
