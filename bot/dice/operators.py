"""Reads the operators after dice (`kh3`, `!>=5`, `t8`), and settles where the dialects disagree."""

import re
from typing import cast

from bot.dice.errors import DiceError
from bot.dice.selection import picks
from bot.dice.tree import EXPLOSIONS, FATE, REROLLS, Kind, Operator, Selector, faces

_TEST = r"(?:>=|<=|≥|≤|=|>|<)"
_OPERATOR = re.compile(
    rf"""(?P<space>\s*)(?:
        (?P<bang>!!?(?:p(?![hl]))?)(?:(?P<bang_test>{_TEST})\s*|(?P<bang_rank>[hl])(?=\d))?
      | (?P<explode>xo|ie|x|e)(?:(?P<explode_test>{_TEST}|[hl](?=\d)))?\s*?
      | (?P<word>irg|ir|rg|rr|ro|ra|r|min|max|mi|ma|km|k|df|d|p|sa|sd|s|cs|cf|tl|t|f|>>|<<|\^)
        (?:(?P<rank>[hl])|\s*(?P<test>{_TEST}))?
      | (?P<bare>{_TEST})(?!=)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(r"\s*([0-9]{1,19})(?![0-9]|\.[0-9])")
_SIGNED = re.compile(r"\s*([-+]?[0-9]{1,19})(?![0-9]|\.[0-9])")
_FAILURES = re.compile(r"\s*(?:c|d)?f\s*[<>=0-9]", re.IGNORECASE)
_MORE_DICE = re.compile(r"d[0-9%]", re.IGNORECASE)
_CAP = re.compile(_TEST)
_WORD_GOES_ON = re.compile(r"(?!(?:adv|dis|vs))[^\W\d_]|'", re.IGNORECASE)

# Dice Maiden's spellings carry their own comparison.
_THRESHOLDS: dict[str, tuple[Kind, str]] = {
    "ir": ("rr", "<="), "rg": ("ro", ">="), "irg": ("rr", ">="), "ie": ("!", ">="),
    "t": ("cs", ">="), "tl": ("cs", "<="), ">>": ("cs", ">="), "<<": ("cs", "<="),
}  # fmt: skip
_KINDS = {"r": "ro", "e": "!", "x": "!", "d": "p", "km": "k", "min": "mi", "max": "ma", "s": "sa", "cf": "f", "df": "f"}
_MERGING = ("k", "p", "ro", "rr", "ra", "!")


class OperatorReader:
    """Reads one run of operators. `count` and `sides` are None where the text does not give them."""

    def __init__(self, text: str, count: int | None, sides: int | None, *, braces: bool = False) -> None:
        self.text, self.count, self.sides, self.braces = text, count, sides, braces
        self.operators: list[Operator] = []
        self.notes: list[str] = []
        self._spellings: list[str] = []
        self._at = 0

    def read(self, position: int) -> int:
        """Returns where the operators end."""
        spelled: list[tuple[int, str, str, int | None, bool]] = []
        whole, end = 0, position
        while found := self._scan(position):
            spelling, position = found
            spelled.append(spelling)
            # "2d6 slashing" starts like a sort: operators count only up to the end of a whole word.
            if self.text[position - 1] == "!" or not _WORD_GOES_ON.match(self.text, position):
                whole, end = len(spelled), position
        for self._at, name, test, number, spaced in spelled[:whole]:
            self._add(self._meaning(name, test, number, spaced))
            self._spellings.append(name)
        return end

    def _scan(self, position: int) -> tuple[tuple[int, str, str, int | None, bool], int] | None:
        text = self.text
        found = _OPERATOR.match(text, position)
        if not found:
            return None
        spaced, end = bool(found["space"]), found.end()
        name = (found["bang"] or found["explode"] or found["word"] or "").lower()
        test = found["bang_test"] or found["explode_test"] or found["test"] or found["bare"] or ""
        test = {"≥": ">=", "≤": "<="}.get(test, test or found["rank"] or found["bang_rank"] or "").lower()
        digits = (_SIGNED if name == "^" or test not in ("", "h", "l") else _NUMBER).match(text, end)
        if digits and (found["bang"] and not test and text[end].isspace()):
            digits = None
        if digits and text[end].isspace() and _MORE_DICE.match(text, digits.end()):
            digits = None  # "kh 2d6" is not "kh2 d6"
        number, end = (int(digits[1]), digits.end()) if digits else (None, end)
        if name == "!" and test == "=":
            if not spaced:
                self.notes.append("`!=` compares the total. To explode on a face, type `!3`.")
            return None
        if name == "!" and spaced and number is None and re.match(r"\s*[^\W\d]", text[end:]):
            return None  # Dice Maiden's comment
        if not name and (number is None or not (test == "=" or self.braces or _FAILURES.match(text, end))):
            return None  # a comparison of the total
        if number is None and (test not in ("", "h", "l") or self._needs_number(name, test)):
            return None
        if number is not None and not test and _CAP.match(text, end) and self._takes_cap(name, text[end]):
            reason = f"`{name}{number}` before a comparison is a limit in Foundry and a face elsewhere."
            raise DiceError(f"{reason} Leave the number out, or bracket the dice to compare their total.", text, end)
        return (found.end("space"), name, test, number, spaced), end

    @staticmethod
    def _needs_number(name: str, test: str) -> bool:
        if test:
            return name not in ("k", "d", "p", "t")
        return name in ("d", "p", "t", "tl", "f", "df", "rg", "irg", ">>", "<<", "^", "mi", "ma", "min", "max")

    @staticmethod
    def _takes_cap(name: str, following: str) -> bool:
        return name in ("x", "xo", "r", "!") or (name == "rr" and following == "=")

    def _ask(self, reason: str) -> DiceError:
        return DiceError(reason, self.text, self._at)

    def _meaning(self, name: str, test: str, number: int | None, spaced: bool) -> Operator:
        if name in ("mi", "ma", "min", "max", "^", "s", "sa", "sd"):
            if test or (name[0] == "s" and number is not None):
                raise self._ask(f"`{name}` takes {'nothing' if name[0] == 's' else 'a plain number'} after it.")
            return Operator(cast(Kind, _KINDS.get(name, name)), (), number or 0)
        if not name:
            return self._bare_count(test, number or 0)
        if name in ("k", "km", "d", "p"):
            return self._keep_or_drop(name, test, number, spaced)
        kind, implied = _THRESHOLDS.get(name) or (cast(Kind, _KINDS.get(name, name)), "=")
        if kind == "f" and not any(operator.kind == "cs" for operator in self.operators):
            if name != "cf":
                raise self._ask("`f` takes failures from successes, so count those first: `10d10cs>=8f1`.")
            kind = "cs"
        if name == "f" and {"t", "tl"}.intersection(self._spellings):
            implied = "<=" if "t" in self._spellings else ">="
        if name in ("cs", "cf") and (self.count, self.sides) == (1, 20):
            raise self._ask("`cs` and `cf` count dice here; Roll20 only colours them. Type `d20` or `d20>=19`.")
        if name == "r":
            self.notes.append("`r` rerolls once, like `ro`. `rr` rerolls until the face is gone.")
        if name == "e" and spaced:
            self.notes.append("`e` keeps exploding. `xo` explodes each die once.")
        if number is None:
            lowest = (Selector("=", -1 if self.sides == FATE else 1),)
            return Operator(kind, lowest if name == "cf" else ())
        if test in ("h", "l") and kind not in ("ro", "ra"):
            raise self._ask(f"`{name}` works on faces, such as `{name}=6`, not on the highest or lowest dice.")
        if not test:
            self._check_bare_face(name, implied, number)
        return Operator(kind, (self._selector(name, test or implied, number),))

    def _check_bare_face(self, name: str, implied: str, number: int) -> None:
        if name == "!p":
            raise self._ask(
                f"`!p{number}` could be two things. Type `!p={number}` to penetrate, `!pl{number}` to drop."
            )
        if name == "x" and number != self.sides:
            raise self._ask(f"`x{number}` could be two things. Type `*{number}` to multiply, `!{number}` to explode.")
        end_face = self.sides if name == "e" else 1
        if name in ("r", "f", "e") and implied == "=" and number != end_face:
            wider = f"{name}{'>=' if name == 'e' else '<='}{number}"
            self.notes.append(f"`{name}{number}` takes only a {number}. Dice Maiden's meaning is `{wider}`.")

    def _bare_count(self, test: str, number: int) -> Operator:
        if test in ("<", ">") and not self.braces:
            raise self._ask(
                f"`{test}{number}` includes {number} in Roll20 only. Type `{test}={number}` or `cs{test}{number}`."
            )
        return Operator("cs", (Selector(test, number),))

    def _keep_or_drop(self, name: str, test: str, number: int | None, spaced: bool) -> Operator:
        test = "m" if name == "km" else test or {"k": "h", "d": "l", "p": "="}[name]
        number = 1 if number is None else number
        if name == "d" and spaced and self.text[self._at + 1].isdigit():
            if self.count is not None and number >= self.count:
                raise self._ask(f"`d{number}` here would drop every die. To add a die, type `+d{number}`.")
            if number > 3:
                self.notes.append(f"`d{number}` drops the lowest {number}. To add a die, type `+d{number}`.")
        return Operator("k" if name[0] == "k" else "p", (self._selector(name, test, number),))

    def _selector(self, name: str, test: str, number: int) -> Selector:
        selector = Selector(test, number)
        if test not in ("<", ">"):
            return selector
        hits = 2
        if self.sides is not None and not any(op.kind in ("!!", "!!p", "!p", "mi", "ma", "^") for op in self.operators):
            every = faces(self.sides)
            hits = sum(picks(selector, face) for face in {*every[:2], *every[-2:]})
        if not hits:
            raise self._ask(f"No face is `{test}{number}`. To include {number}, type `{test}={number}`.")
        if hits == 1 or name[0] == "!" or name == "r":
            self.notes.append(f"`{test}{number}` leaves out {number}. To include it, type `{test}={number}`.")
        return selector

    def _add(self, operator: Operator) -> None:
        earlier = self.operators
        if operator.kind in (*REROLLS, *EXPLOSIONS) and any(op.kind in ("k", "p") for op in earlier):
            self.notes.append("Operators run in written order, so dice are kept or dropped first.")
        if any(op.kind == "cs" for op in earlier) and operator.kind not in ("cs", "f"):
            # Counting reads the finished pool, wherever it was written: Dice Maiden's `t8 ie10`.
            earlier.insert(next(i for i, op in enumerate(earlier) if op.kind == "cs"), operator)
        elif earlier and earlier[-1].kind == operator.kind and self._merges(earlier[-1], operator):
            earlier[-1] = Operator(operator.kind, earlier[-1].selectors + operator.selectors)
        else:
            earlier.append(operator)

    @staticmethod
    def _merges(first: Operator, second: Operator) -> bool:
        return first.kind in _MERGING and bool(first.selectors and second.selectors)
