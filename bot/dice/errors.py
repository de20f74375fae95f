"""The error of the dice language, and the limits that it enforces."""

from bot.errors import Refusal
from bot.markup import printable

MAX_LENGTH = 1_000
MAX_DICE = 10_000
MAX_SIDES = 1_000_000
MAX_DEPTH = 50
MAX_REPEATS = 100
MAX_NUMBER = 10**18
MAX_TERMS = 10_000  # after macros and repeats are written out
MAX_WORK = 60_000  # dice times the operators that pass over them


class DiceError(Refusal):
    """Text that cannot be rolled. `position` is an index into `text`, where the cause has a place."""

    def __init__(self, reason: str, text: str = "", position: int | None = None) -> None:
        super().__init__(reason, text, position)
        self.reason, self.text, self.position = reason, text, position

    def __str__(self) -> str:
        if self.position is None:
            return self.reason
        start = max(0, self.position - 20)  # a phone shows about 35 columns
        excerpt = printable(self.text[start : start + 34]).replace("`", "'").replace("\n", " ").replace("@", "＠")
        return f"{self.reason}\n```\n{excerpt}\n{' ' * (self.position - start)}^\n```"


def too_many_dice() -> DiceError:
    return DiceError(f"That is more than {MAX_DICE:,} dice, counting rerolls and explosions. Roll fewer.")


def too_large() -> DiceError:
    return DiceError("That makes a number past the limit of 10^18. Use smaller numbers.")
