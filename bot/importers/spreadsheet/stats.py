"""Gives a creature the stats and notes in its cells. A cell that cannot be read is named, and costs only itself."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.combat.phrases.text import is_whole
from bot.combat.sizes import SIZES
from bot.combat.stat_block import StatBlock
from bot.combat.system import System
from bot.errors import Refusal
from bot.importers.building import Builder, reason
from bot.importers.spreadsheet import amounts
from bot.importers.spreadsheet.actions import WORDS
from bot.importers.spreadsheet.cells import fraction, fraction_behind_date, is_date, is_number
from bot.importers.spreadsheet.headings import DESCRIPTIONS, NOTES, RATINGS, RESISTANCE, heading, part_of
from bot.importers.spreadsheet.records import Cell
from bot.markup import code

_ASIDE = re.compile(r"([^()]+)\(([^()]*)\)")
_VALUE = re.compile(r"[+-]?\d+(/\d+)?( per \w+)?|[+-]?\d*d\d+([+-]\d+)?")
_ONE_VALUE = re.compile(r"(?:[+-] ?)?[dD]?\d[\w!]*(?: ?[+/-] ?\w+){0,9}\+?(?: [A-Za-z ]+\.?|')?")
_BONUSES = re.compile(r"(?:[A-Za-z ]{2,30}:? ?[+-]\d{1,3}(?:[,;\n]\s?|$)){1,40}")
_WALKING = re.compile(r"(?i)(?:(?:walk|land):? )?(\d+) ?(?:ft\.?|feet|'|squares)?(?: ?\([^()]*\))? ?(?:[,;\n] ?\D|$)")
_SIZE_COLUMNS = ("size", "creature size", "monster size")
_SHORT_SIZES = {
    **{size[0]: size for size in SIZES},
    "sm": "small",
    "med": "medium",
    "lg": "large",
    "lrg": "large",
    "grg": "gargantuan",
    "garg": "gargantuan",
}
_MODIFIERS = (" mod", " modifier", " bonus")


class _Phrase(NamedTuple):
    stat: str  # empty if it may hold several
    text: str  # as `/sheet set` takes it
    cell: Cell


def lost_their_signs(game: System, cells: Sequence[Cell]) -> bool:
    """A spreadsheet saves `+2` as `2`. Abilities that are all so low can only be modifiers."""
    sheets = game.sheets
    texts = [text for label, text, _ in cells if sheets.aliases.get(heading(label), heading(label)) in sheets.abilities]
    values = [int(text) for text in texts if re.fullmatch(r"-?[0-9]{1,3}", text)]
    if len(values) < 2 or any(text.startswith("+") for text in texts):
        return False
    return max(values) <= 7 or (min(values) <= 0 and max(values) <= 12)


class StatReader:
    def __init__(self, builder: Builder, modifiers: bool) -> None:
        """With `modifiers`, an unsigned ability is one too."""
        self.builder, self.sheets, self.modifiers = builder, builder.scene.sheets, modifiers
        # Too much hangs on these for a creature to do without them.
        self.vital = ("hp",) if builder.scene.system.plain else ("hp", "level")

    def read(self, cells: Sequence[Cell]) -> None:
        phrases: list[_Phrase] = []
        bare = {heading(cell.label) for cell in cells if "(" not in cell.label}
        for cell in amounts.joined(self.builder, cells):
            if not (column := heading(cell.label)) or column == "?" or column.lstrip("+-").isdigit():
                self.builder.remark(f"{code(cell.text)} was not read: it has no heading.")
            elif "(" in cell.label and column in bare:  # `AC (touch)` beside `AC`
                self.builder.note(cell.label, cell.text)
            else:
                try:
                    phrases += self._phrases(column, cell)
                except Refusal as refusal:
                    self._lose(_Phrase(self._stat(column), "", cell), refusal)
        self._apply(self._agreed(phrases))

    def _stat(self, column: str) -> str:
        name, _ = part_of(column)
        if name == "hp" or self.sheets.is_known(name := self.sheets.canonical(column)):
            return name
        # `Fort save` is `fort`, but `Dex save` is not `dex`.
        stem = self.sheets.canonical(re.sub(" (save|bonus|mod|modifier)$", "", column))
        known = self.sheets.is_known(stem) and stem not in (*self.sheets.abilities, "hp", "level", "ac", "weapon")
        return stem if known else name.removesuffix(" score")

    def _phrases(self, column: str, cell: Cell) -> list[_Phrase]:
        """None for a cell that becomes a note."""
        text, name = cell.text, self._stat(column)
        if column in _SIZE_COLUMNS and name not in self.sheets.choices:
            self.builder.note("Size", _SHORT_SIZES.get(text.lower().rstrip("."), text), listed=False)
            return []
        if column == "stats":
            return [_Phrase("", text, cell)]
        if column in ("skills", "saves", "saving throws") and _BONUSES.fullmatch(text):
            # `Dex +5` there is a saving throw, and not the ability.
            parts = [
                re.split(r":? ?(?=[+-])", part.strip(), maxsplit=1) for part in re.split("[,;\n]", text) if part.strip()
            ]
            saves = [self.sheets.canonical(heading(words)) in self.sheets.abilities for words, _ in parts]
            named = [Cell(f"{w} save" if save else w, bonus) for (w, bonus), save in zip(parts, saves, strict=True)]
            return [_Phrase(self._stat(heading(each.label)), f"{each.label} {each.text}", each) for each in named]
        # In Five Torches Deep, `weak` is a modifier.
        if (kind := RESISTANCE.fullmatch(column)) and not is_whole(text):
            word = {"r": "resist", "i": "immune"}.get(kind[1][0], "weak")
            listed = filter(None, map(str.strip, re.split("[,;\n]", text)))
            return [_Phrase("", f"{word} {part}", Cell(cell.label, part)) for part in listed]
        if name in (*RATINGS, *self.sheets.fractions, "hd", "level") and (part := self._fraction(cell)):
            if name in (*self.sheets.fractions, *self.vital):
                return [_Phrase(name, f"{name}: {part}", cell)]
            self._keep_fraction(cell, part)
            return []
        if not (self.sheets.is_known(name) or name in self.sheets.counters or self._is_custom(column, cell)):
            self.builder.note(_title(cell), text, listed=column not in DESCRIPTIONS)
            return []
        value = self._value(name, column, cell)
        return [_Phrase(name, f"{name}: {value}", cell)] if value else []

    def _fraction(self, cell: Cell) -> str:
        text = aside[1].strip() if (aside := _ASIDE.fullmatch(cell.text)) else cell.text  # `1/4 (50 XP)`
        if part := fraction_behind_date(text):
            self.builder.remark(f"{code(cell.label)} is {code(text)}, a date that a spreadsheet makes of `{part}`.")
        return part or fraction(text)

    def _keep_fraction(self, cell: Cell, part: str) -> None:
        self.builder.note(_title(cell), part, listed=False)
        self.builder.remark(f"{code(f'{cell.label} {part}')} is a fraction, so it is kept as text.")

    def _is_custom(self, column: str, cell: Cell) -> bool:
        text = cell.text.lower()
        if column in NOTES or not WORDS.fullmatch(column):
            return False
        if pair := amounts.PAIR.fullmatch(text):
            # `1/4` may be a fraction, and a range of `30/120` is no counter.
            if column in (*RATINGS, "range") or (fraction(text) and not cell.counted) or int(pair[1]) > int(pair[2]):
                return False
            self.builder.remark(f"{code(f'{cell.label} {text}')} was read as a counter: {pair[1]} left of {pair[2]}.")
            return True
        return bool(RESISTANCE.match(column) or _VALUE.fullmatch(text) or text in self.sheets.ranks)

    def _value(self, name: str, column: str, cell: Cell) -> str:
        text = cell.text
        if is_date(text):
            raise Refusal(f"{code(column)} is the date {code(text)}; format the column as text, and type it again.")
        if aside := _ASIDE.fullmatch(text):
            text = aside[1].strip()
            if not is_whole(aside[2]):
                self.builder.note(_title(cell), aside[2], listed=False)
        if name == "speed" and not re.fullmatch(r"\d+ ?(ft\.?|feet|'|squares)?", text):
            self.builder.note("Speed", cell.text)
            return walking[1] if (walking := _WALKING.match(text)) else ""
        if pair := amounts.PAIR.fullmatch(text):
            if pair[1].startswith("-"):
                self.builder.remark(f"{code(f'{cell.label} {text}')} is below 0, and was read as 0.")
            return f"{max(0, int(pair[1]))}/{pair[2]}"
        if name == "level":
            text = re.sub(r"(?i)^(?:level|lvl?)\.? ?|(?<=\d)(?:st|nd|rd|th)(?:[ -]level)?$", "", text)
        # Anything more, as in `about 2` or `12 to 14`, would be read as another stat, and `2-12` as a sum.
        if not (WORDS.fullmatch(text) or _ONE_VALUE.fullmatch(text)) or re.fullmatch(r"[+-]?\d+ ?- ?\d+", text):
            raise Refusal(f"{code(column)} takes one value, not {code(text)}.")
        if name in self.sheets.abilities and text.isdigit() and not column.endswith(" score"):
            if column.endswith(_MODIFIERS):
                return f"+{text}"
            if self.modifiers:
                self.builder.remark(
                    "Its abilities are so low that they were read as modifiers. `str score` heads a score."
                )
                return f"+{text}"
        return text

    def _agreed(self, phrases: list[_Phrase]) -> list[_Phrase]:
        """Without the stats that are given twice and differently."""
        by_stat: dict[str, dict[str, _Phrase]] = {}
        for phrase in phrases:
            by_stat.setdefault(phrase.stat or phrase.text, {}).setdefault(phrase.text.lower(), phrase)
        agreed = []
        for name, (first, *others) in ((name, group.values()) for name, group in by_stat.items()):
            if not others:
                agreed.append(first)
            elif name in self.sheets.abilities and (score := self._score([first, *others])):
                agreed.append(score)
            else:
                both = f"{code(first.cell.text)} and {code(others[0].cell.text)}"
                self._lose(first, Refusal(f"Two columns or rows give {code(name)}, as {both}."))
        return agreed

    def _score(self, phrases: list[_Phrase]) -> _Phrase | None:
        """Of a score and the modifier that goes with it."""
        values = {phrase.text.rpartition(" ")[2]: phrase for phrase in phrases}
        if len(values) != 2 or not all(re.fullmatch("[+-]?[0-9]{1,3}", value) for value in values):
            return None
        modifier, score = sorted(values, key=str.isdigit)
        if not score.isdigit() or modifier.isdigit():
            return None
        name = values[score].stat
        numbers = self.sheets.numbers(self.builder.creature.copy_with(block=StatBlock({name: int(score)})))
        return values[score] if numbers[name] == int(modifier) else None

    def _apply(self, phrases: list[_Phrase]) -> None:
        builder, before = self.builder, self.builder.creature.clone()
        try:
            remarks = builder.stats(_together(phrases))
        except Refusal:
            builder.creature = before
            phrases = self._acceptable(phrases)
            remarks = builder.stats(_together(phrases))
        if not phrases:
            raise Refusal(" ".join(["It has no stats.", *builder.finish().unread[:3]]))
        for remark in remarks:
            builder.remark(remark)

    def _acceptable(self, phrases: list[_Phrase]) -> list[_Phrase]:
        """The game's own stats may depend on one another, so they are tried together. The rest are tried alone."""
        kept: list[_Phrase] = []
        refused: list[_Phrase] = []
        known = [phrase for phrase in phrases if self.sheets.is_known(phrase.stat) or not phrase.stat]
        for phrase in sorted(known, key=lambda phrase: phrase.stat not in self.vital):
            (refused if self.builder.refusal_of(_together([*kept, phrase])) else kept).append(phrase)
        accepted = set(kept)
        # One may have been refused for want of a later one.
        for phrase in [*refused, *(phrase for phrase in phrases if phrase not in known)]:
            if refusal := self.builder.refusal_of(_together([*kept, phrase])):
                self._lose(phrase, refusal)
            else:
                accepted.add(phrase)
        return [phrase for phrase in phrases if phrase in accepted]

    def _lose(self, phrase: _Phrase, refusal: Refusal) -> None:
        if phrase.stat in self.vital:
            raise refusal
        cell = phrase.cell
        if as_text := not is_number(cell.text) and cell.text[0].isalpha() and not is_date(cell.text):
            self.builder.note(_title(cell), cell.text, listed=False)
        fate = "is kept as text" if as_text else "was not read"
        self.builder.remark(f"{code(f'{cell.label} {cell.text}')} {fate}: {reason(refusal)}")


def _together(phrases: list[_Phrase]) -> str:
    return "; ".join(phrase.text for phrase in phrases)


def _title(cell: Cell) -> str:
    label = cell.label.strip(": ")
    if kind := re.fullmatch("(?:creature|monster) (size|traits|type)", heading(label)):
        label = kind[1]  # the title that conditions such as `if target is undead` look under
    return label.capitalize() if label.islower() else label
