"""Cuts text into the terminals of grammar/dice.lark."""

import re
from fractions import Fraction
from typing import Any

from bot.dice.damage_types import DAMAGE_TYPES, split_type
from bot.dice.errors import MAX_DEPTH, MAX_NUMBER, MAX_REPEATS, MAX_SIDES, DiceError
from bot.dice.operators import OperatorReader
from bot.dice.tree import FATE, WEAPON, Name
from bot.markup import code

Lexeme = tuple[str, Any, int]  # terminal, value, position

_I = re.IGNORECASE
_SIDES = r"(?:\s*(?P<sides>[0-9]+)|(?P<special>%|f|w))"
_WORD = r"[^\W\d_²³¹⁰-⁹](?:[\w']|-(?=[^\W\d_]{2})(?<=two-)|-(?=guard|footed))*"
_SHIFT = (
    r"(?:with\s+)?(?:(?P<edge>advantage|adv|disadvantage|disadv|dis)(?![^\W\d])"
    r"(?:\s*(?P<levels>[0-9]{1,6})(?![0-9]|\s*d[0-9%]))?"
    r"|(?P<ranks>[-+]\s*[0-9]{1,6})\s*(?:die\s+)?ranks?\b)"
)
_VS = r"(?:vs\.?\s*(?:dc|ac)(?=\s*[0-9])|versus|vs\.?|dc(?=\s*[0-9]))(?![^\W\d])"
_OPERAND = re.compile(
    rf"""\s*(?:
        (?P<dice>(?P<count>[0-9]+)\s*d{_SIDES.replace("?P<sides>", "?P<s1>").replace("?P<special>", "?P<x1>")}
            |d(?:\s*(?P<s2>[0-9]+)|(?P<x2>%|[fw](?![^\W\d_])|f(?=k[hl])))|(?P<weapons>[0-9]*)(?:\s*\[w\]|(?<=[0-9])w\b))
      | (?P<sized>(?P<how_many>[0-9]*)\s*d\s*(?=\())
      | (?P<number>[0-9]+(?:\.[0-9]+)?|\.[0-9]+)
      | (?P<shift>{_SHIFT})
      | (?P<sign>[-+])
      | (?P<open>[({{])
      | (?P<close>[)}}])
      | (?P<function>floor|ceil|round|abs|min|max)\s*(?=\()
      | @?(?P<word>{_WORD})
    )""",
    re.VERBOSE | _I,
)
_JOINT = re.compile(
    rf"""\s*(?:
        (?P<shift>{_SHIFT})
      | (?P<SIGN>[-+]) | (?P<POWER>\*\*) | (?P<TIMES>//|[*/%]) | (?P<COMPARE>[<>!=]=|[<>=≥≤])
      | (?P<close>[)}}]) | (?P<COMMA>,) | \[(?P<tag>[^\[\]]*)\]
      | (?P<vs>{_VS})
      | (?P<end>;|$) | (?P<comment>\#|(?<=\s)!)
      | (?P<word>{_WORD})
    )""",
    re.VERBOSE | _I,
)
# `(level) d6` is a count of dice, so round brackets hold a label only if a number or another bracket follows them.
_LEADING_LABEL = (
    r"\s*(?:\(\s*([^\W\d][^()\[\];#]*)\)(?=\s*[0-9({])|\[\s*([^\W\d][^\[\];#]*)\](?=\s*(?:[0-9({]|d[0-9%f])))"
)
_LEADING = re.compile(_LEADING_LABEL, _I)
_REPEAT = re.compile(
    r"\s*([0-9]+)(?:\s*x\s*(?=[^\W_]|[({])|\s*#\s*(?=[0-9({]|d[0-9%f])|\s+(?=[0-9]+\s*d|[({])"
    rf"|\s*[x#]?(?={_LEADING_LABEL}))",
    _I,
)
_AFTER_BRACKET = re.compile(rf"\s*d(?:{_SIDES}(?<![fw](?=[^\W\d_]))|\s*(?=\())", _I)
_NEXT_WORD = re.compile(rf"\s+(?!{_SHIFT}|{_VS}|d[0-9%]|x\s*[0-9])({_WORD})".replace("?P<", "?P<_"), _I)
_GOES_ON = re.compile(rf"\s*(?:[-+*/%]\s*[^\s;]|[)}}\[<>=]|{_VS}\s*[^\s;])", _I)
_SHIFTS = re.compile(rf"(?<!\w)(?:{_SHIFT})", _I)
_TARGET = re.compile(rf"(?<!\w){_VS}\s*(?:[0-9(]|d[0-9])", _I)
_NOTATION = re.compile(
    r"(?<![^\W\d])(?:[0-9]*d[0-9%]|(?:k[hlm]?|d[hl]|p[hl]|r[roa]?|mi|ma|cs|cf|[xetf])[<>=]*[0-9]+\b)|[-+*/^<>=]\s*[0-9(]",
    _I,
)
_SPELT_OUT = re.compile(r"\b(?:(?:plus|minus|times) [0-9]|(?:keep|drop) (?:the )?(?:high|low|best|worst|[0-9]))", _I)
_RANKS = re.compile(r"\s*\^\s*([-+]?[0-9]{1,6})")
_SIGNED_DIE = re.compile(r"\s*[-+]\s*d[0-9%]", _I)
_OPERATOR_START = re.compile(r"\s*[!<>=≥≤^cdefikmprstx]", _I)
_SPECIAL_SIDES = {"%": 100, "f": FATE, "w": WEAPON}
_COMPARISONS = {"=": "==", "≥": ">=", "≤": "<="}


class Lexer:
    """Alternates between wanting an operand and wanting what may follow one."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lexemes: list[Lexeme] = []
        self.notes: list[str] = []
        self._at = 0
        self._open: list[int] = []
        self._levels = self._ranks = 0
        self._label = ""

    def run(self) -> list[Lexeme]:
        while True:
            self._line()
            if not self.text[self._at :].strip("; "):
                return self.lexemes
            self._emit("_SEMICOLON", None)
            self._at += 1

    def _fail(self, reason: str, position: int | None = None) -> DiceError:
        if position is None:
            position = len(self.text) - len(self.text[self._at :].lstrip())
        return DiceError(reason, self.text, position)

    def _emit(self, terminal: str, value: Any) -> None:
        self.lexemes.append((terminal, value, self._at))

    def _line(self) -> None:
        if repeat := _REPEAT.match(self.text, self._at):
            if not 1 <= int(repeat[1]) <= MAX_REPEATS:
                raise self._fail(f"A roll can be repeated 1 to {MAX_REPEATS} times.")
            self._emit("REPEAT", int(repeat[1]))
            self._at = repeat.end()
        if (leading := _LEADING.match(self.text, self._at)) and not _NOTATION.search(leading[0]):
            self._label, self._at = " ".join((leading[1] or leading[2]).split()), leading.end()
        if _SIGNED_DIE.match(self.text, self._at):
            self.notes.append("The sign is only a sign. For advantage, type `d20 adv` or `d20 dis`.")
        self._operand()
        while self._joint():
            pass
        if self._open:
            raise self._fail("This bracket is never closed.", self._open[-1])
        self._end_side()
        if self._label:
            self._emit("LABEL", self._label)
            self._label = ""

    def _end_side(self) -> None:
        if self._levels or self._ranks:
            self._emit("SHIFT", (self._levels, self._ranks))
            self._levels = self._ranks = 0

    def _shift(self, found: re.Match[str]) -> None:
        if found["edge"]:
            self._levels += int(found["levels"] or 1) * (1 if found["edge"][0] in "aA" else -1)
        else:
            self._ranks += int("".join(found["ranks"].split()))

    def _operand(self) -> None:
        while found := _OPERAND.match(self.text, self._at):
            kind = found.lastgroup
            assert kind
            self._at = found.start(kind)
            if kind == "dice":
                return self._dice(found)
            if kind == "number":
                self._emit("NUMBER", self._number(found[kind]))
            elif kind == "word":
                return self._name(found)
            elif kind == "close":
                if not self.lexemes or self.lexemes[-1][0] != "COMMA":
                    break
                return None
            elif kind == "shift":
                self._shift(found)
            elif kind == "open":
                self._open.append(self._at)
                if len(self._open) > MAX_DEPTH:
                    raise self._fail(f"Brackets can be nested {MAX_DEPTH} deep.")
                self._emit("_OPEN" if found[kind] == "(" else "_OPEN_BRACE", None)
            elif kind == "sized":
                self._emit("COUNT", self._number(found["how_many"] or "1"))
            else:
                self._emit(kind.upper(), found[kind].lower())
            self._at = found.end()
            if kind == "number":
                return None
        if self.lexemes and self.lexemes[-1][1] == "//":
            raise self._fail("`//` divides, so a number must follow. To add a label, use `#`.")
        raise self._fail("A number, dice or a stat is missing here. Try something like `d20+5`.")

    def _number(self, digits: str) -> int | Fraction:
        value = Fraction(digits) if "." in digits else int(digits)
        if value > MAX_NUMBER or value.denominator > MAX_NUMBER:
            raise self._fail("Numbers can go up to 10^18.")
        return value

    def _sides(self, digits: str | None, special: str | None) -> int:
        if not digits:
            return _SPECIAL_SIDES[(special or "w").lower()]
        if not 1 <= int(digits) <= MAX_SIDES:
            raise self._fail(f"A die has 1 to {MAX_SIDES:,} sides.")
        return int(digits)

    def _dice(self, found: re.Match[str]) -> None:
        count = int(self._number(found["count"] or found["weapons"] or "1"))
        sides = self._sides(found["s1"] or found["s2"], found["x1"] or found["x2"])
        self._emit("DICE", (count, sides))
        self._at = found.end()
        self._operators(*((None, None) if sides == WEAPON else (count, sides)))

    def _operators(self, count: int | None, sides: int | None, *, braces: bool = False) -> None:
        if not _OPERATOR_START.match(self.text, self._at):
            return
        reader = OperatorReader(self.text, count, sides, braces=braces)
        end = reader.read(self._at)
        if reader.operators:
            self._emit("OPERATORS", tuple(reader.operators))
        self.notes += reader.notes
        self._at = end

    def _words(self, found: re.Match[str]) -> list[str]:
        words, self._at = [found["word"]], found.end()
        while more := _NEXT_WORD.match(self.text, self._at):
            words.append(more.groups()[-1])
            self._at = more.end()
        return words

    def _ends_here(self) -> bool:
        if self._open:
            return False
        at = self._at
        while (joint := _JOINT.match(self.text, at)) and joint.lastgroup == "shift":
            at = joint.end()
        return not _GOES_ON.match(self.text, at) or bool(joint and joint.lastgroup == "vs")

    def _name(self, found: re.Match[str]) -> None:
        start, words = self._at, self._words(found)
        self.lexemes.append(("NAME", Name(tuple(words), start, self._ends_here()), start))

    def _joint(self) -> bool:
        """Reads what follows an operand, and the next operand if there is one. False at the end of the roll."""
        found = _JOINT.match(self.text, self._at)
        if not found:
            return self._stray()
        kind = found.lastgroup
        assert kind
        attached, self._at = found.start(kind) == self._at, found.start(kind)
        if kind == "end":
            return False
        if kind == "comment":
            words = self.text[found.end() :].partition(";")[0]
            self._label, self._at = f"{self._label} {words.strip()}".strip(), found.end() + len(words)
            return False
        if kind == "word":
            self._trailing_words(found, attached)
        elif kind == "close":
            self._close(found)
        elif kind == "shift":
            self._shift(found)
            self._at = found.end()
        elif kind == "tag":
            self._emit("TAG", " ".join(found[kind].split()))
            self._at = found.end()
        else:
            if kind == "vs":
                self._end_side()
            self._emit("_VS" if kind == "vs" else kind, _COMPARISONS.get(found[kind], found[kind]))
            self._at = found.end()
            self._operand()
        return True

    def _stray(self) -> bool:
        if [lexeme[0] for lexeme in self.lexemes] == ["NAME"] and (ranks := _RANKS.match(self.text, self._at)):
            self._ranks, self._at = self._ranks + int(ranks[1]), ranks.end()  # a stat that is a die
            return True
        rest = self.text[self._at :].lstrip()
        if rest[0] in "0123456789({":
            raise self._fail("Two things stand side by side. Put `+` or `*` between them, or `#` before a label.")
        if rest[0] == "^":
            raise self._fail("`^` changes the rank of dice, as in `d10^2`. For a power, type `**`.")
        if rest[0] == "!":
            raise self._fail("`!` explodes dice, so it goes right after them: `d6!+2`.")
        raise self._fail(f"I cannot read {code(rest[0])} here. To add a label, put `#` before it.")

    def _close(self, found: re.Match[str]) -> None:
        braces = found["close"] == "}"
        if not self._open or (self.text[self._open.pop()] == "{") != braces:
            raise self._fail("This bracket closes nothing.")
        self._emit("_CLOSE_BRACE" if braces else "_CLOSE", None)
        self._at = found.end()
        sides = None
        if not braces and (die := _AFTER_BRACKET.match(self.text, self._at)):
            if not (die["sides"] or die["special"]):
                self._emit("_D", None)
                self._at = die.end()
                return self._operand()
            sides = self._sides(die["sides"], die["special"])
            self._emit("SIDES", sides)
            self._at = die.end()
        return self._operators(None, None if sides == WEAPON else sides, braces=braces)

    def _trailing_words(self, found: re.Match[str], attached: bool) -> None:
        start = self._at
        if re.match(r"x\s*[0-9(]", self.text[start : start + 6], _I):
            raise self._fail("To multiply, type `*` or `×`. To repeat a roll, start with the count: `2x d20+5`.")
        if (attached and found["word"].lower() not in DAMAGE_TYPES) or _NOTATION.match(self.text, start):
            raise self._fail(
                f"{code(found['word'])} is not notation that fits here. To add a label, put `#` before it."
            )
        words = " ".join(self._words(found))
        if not self._ends_here():
            return self._emit("TAG", words.lower().removesuffix(" damage"))
        kind, _ = split_type(words)
        if kind and _JOINT.match(self.text, self._at):
            return self._emit("TAG", kind)
        self._at = start
        return self._free_label()

    def _free_label(self) -> None:
        """A label without `#`. It stops at a target, gives up its `adv`, and may hold no other notation."""
        start = self._at
        words = re.split("[;#]", self.text[start:], maxsplit=1)[0]
        if target := _TARGET.search(words):
            words = words[: target.start()]
        for shift in _SHIFTS.finditer(words):
            self._shift(shift)
        label = _SHIFTS.sub(lambda shift: " " * len(shift[0]), words)
        if spelt := _SPELT_OUT.search(label):
            raise self._fail("Type that as notation: `+5`, `-5`, `kh3` or `dl1`.", start + spelt.start())
        if leftover := _NOTATION.search(label):
            raise self._fail(
                "This looks like notation inside a label. Move it, or put `#` before the label.",
                start + leftover.start(),
            )
        self._label, self._at = " ".join(f"{self._label} {label}".split()), start + len(words)
