"""Where faces come from."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Protocol

from bot.dice.errors import DiceError
from bot.dice.tree import FATE, faces


class Source(Protocol):
    def draw(self, sides: int, count: int) -> list[int]:
        """Faces of `count` dice. Fate dice have `FATE` sides, and show -1, 0 or 1."""


class FairDice:
    """Faces from random bytes: the operating system's, unless others are given.

    Bytes past the last whole multiple of the sides are thrown away, so no face is favoured.
    """

    def __init__(self, entropy: Callable[[int], bytes] = os.urandom) -> None:
        self._entropy = entropy
        self._streams: dict[int, Iterator[int]] = {}

    def draw(self, sides: int, count: int) -> list[int]:
        stream = self._streams.get(sides)
        if stream is None:
            if sides == FATE:
                return [face - 2 for face in self.draw(3, count)]
            if sides > 255:
                return self._large(sides, count)
            stream = self._streams[sides] = self._stream(sides)
        return [next(stream)] if count == 1 else list(islice(stream, count))

    def _stream(self, sides: int) -> Iterator[int]:
        table = bytes(byte % sides + 1 for byte in range(256))
        spare = bytes(range(256 - 256 % sides, 256))
        return chain.from_iterable(iter(lambda: self._entropy(512).translate(table, spare), None))

    def _large(self, sides: int, count: int) -> list[int]:
        limit = 2**32 - 2**32 % sides
        drawn: list[int] = []
        while len(drawn) < count:
            words = memoryview(self._entropy(4 * (count - len(drawn)))).cast("I")
            drawn += [word % sides + 1 for word in words if word < limit]
        return drawn


class ScriptedDice:
    """Given faces, by die size, in rolling order. When they run out it rolls fairly, and notes that it did."""

    def __init__(self, script: Mapping[int, Iterable[int]] | None = None) -> None:
        self._fair = FairDice()
        self.load(script or {})

    def load(self, script: Mapping[int, Iterable[int]]) -> None:
        queues = {sides: deque(given) for sides, given in script.items()}
        for sides, queue in queues.items():
            if wrong := [face for face in queue if face not in faces(sides)]:
                raise DiceError(f"A d{sides or 'F'} cannot show {wrong[0]}.")
        self._queues = queues
        self.unscripted: list[int] = []

    @property
    def unused(self) -> list[int]:
        return [sides for sides, queue in self._queues.items() for _ in queue]

    def draw(self, sides: int, count: int) -> list[int]:
        queue = self._queues.get(sides, deque())
        given = [queue.popleft() for _ in range(min(count, len(queue)))]
        self.unscripted += [sides] * (count - len(given))
        return given + self._fair.draw(sides, count - len(given))


class HighestFaces:
    """Every die shows its best face, for maximum damage."""

    def draw(self, sides: int, count: int) -> list[int]:
        return [faces(sides)[-1]] * count


SYSTEM_DICE = FairDice()
