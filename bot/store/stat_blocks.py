"""Stat blocks, stored once each and named by id. They never change, so they are kept in memory once read."""

import json
import re
from collections import OrderedDict
from collections.abc import Collection, Iterable
from contextlib import suppress
from threading import Lock
from weakref import WeakKeyDictionary

from bot.combat.stat_block import StatBlock
from bot.store import formats
from bot.store.database import Database
from bot.store.errors import Unreadable
from bot.store.writer import Batch

_ID = re.compile(r'"block":"([0-9a-f]{24})"')
_CACHED_CHARACTERS = 3_000_000
_OVERHEAD = 400  # what a block costs in memory besides its text, as characters
_PUT = "INSERT INTO stat_blocks VALUES (?1, ?2, ?3, ?4) ON CONFLICT (server, id) DO UPDATE SET at = ?3, data = ?4"


class _Cache:
    def __init__(self) -> None:
        self._blocks: OrderedDict[tuple[int, str], tuple[StatBlock, int]] = OrderedDict()
        self._size, self._lock = 0, Lock()  # a large fight is played on a thread

    def get(self, server: int, block_id: str) -> StatBlock | None:
        with self._lock:
            if found := self._blocks.get((server, block_id)):
                self._blocks.move_to_end((server, block_id))
        return found[0] if found else None

    def add(self, server: int, block: StatBlock, size: int) -> None:
        with self._lock:
            if (server, block.id) not in self._blocks:
                self._blocks[server, block.id] = block, size
                self._size += size
            while self._size > _CACHED_CHARACTERS:
                self._size -= self._blocks.popitem(last=False)[1][1]


_caches: WeakKeyDictionary[Database, _Cache] = WeakKeyDictionary()


def named_in(texts: Iterable[str | None]) -> set[str]:
    """The ids in stored texts. Users' own text cannot pass for one, since its quotes are escaped."""
    return set(_ID.findall("".join(filter(None, texts))))


def parse(block_id: str, text: str) -> StatBlock:
    block = formats.load(StatBlock, text)
    vars(block)["id"] = block_id  # it keeps its id through an upgrade
    return block


async def fetch(database: Database, server: int, ids: Collection[str]) -> formats.Blocks:
    """One that is missing or damaged is left out, so that only what names it cannot be read."""
    cache = _caches.get(database) or _caches.setdefault(database, _Cache())
    found = {block_id: block for block_id in ids if (block := cache.get(server, block_id))}
    if missing := [block_id for block_id in ids if block_id not in found]:
        sql = "SELECT b.id, b.data FROM json_each(?2) j CROSS JOIN stat_blocks b ON b.server = ?1 AND b.id = j.value"
        for block_id, text in await database.read_by_keys(len(missing), sql, server, json.dumps(missing)):
            with suppress(Unreadable):
                found[block_id] = parse(block_id, text)
                cache.add(server, found[block_id], len(text) + _OVERHEAD)
    return found


def put(batch: Batch, server: int, block: StatBlock, now: float) -> None:
    batch.add(_PUT, server, block.id, now, formats.dump(block))
