"""A server's records as one command sees them: loaded on demand, edited in memory, committed as a whole."""

import json
from collections import OrderedDict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from bot.combat.creature import Creature
from bot.combat.fight import ChannelState
from bot.combat.grid.terrain import Terrain
from bot.combat.model import Model
from bot.combat.positions import placement_of
from bot.names import fold
from bot.store import formats, mentions, pictures, stat_blocks
from bot.store.database import Database
from bot.store.errors import Unreadable
from bot.store.models import Changes, Encounter, Macros, Member, Settings
from bot.store.writer import Batch

M = TypeVar("M", bound=Model)

KINDS: dict[str, type[Model]] = {
    **dict.fromkeys(("sheet", "monster", "combatant"), Creature),
    "settings": Settings,
    "channel": ChannelState,
    "member": Member,
    "macros": Macros,
    "encounter": Encounter,
    "terrain": Terrain,
}

_LOAD = """
SELECT r.key, r.data FROM json_each(?2) j CROSS JOIN records r ON r.server = ?1 AND r.key = j.value
UNION ALL
SELECT r.key, r.data FROM json_each(?2) j CROSS JOIN records asked ON asked.server = ?1 AND asked.key = j.value
CROSS JOIN json_each(asked.links) link CROSS JOIN records r ON r.server = ?1 AND r.key = link.value
UNION ALL
SELECT key, data FROM records WHERE server = 0 AND key = ?3
"""
_LISTED = "SELECT key, title, owner FROM records WHERE server = ?1 AND kind = ?2 AND (?3 = 0 OR owner = ?3)"
_PUT = "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
_UPDATE = "UPDATE records SET links = ?, data = ?, blocks = ? WHERE server = ? AND key = ?"  # spares the indexes
_DELETE = "DELETE FROM records WHERE server = ? AND key = ?"


# By their text. Most of a fight is the same from one command to the next, and cloning is quicker than parsing.
# Each is kept with the id of its stat block, which has a cache of its own.
_creatures: OrderedDict[str, tuple[Creature, str]] = OrderedDict()
_KNOWN_CREATURES = 3_000


class Listed(NamedTuple):
    key: str
    name: str
    owner: int


def kind_of(key: str) -> str:
    return key.partition("/")[0]


def _is_personal(key: str) -> bool:
    """A member's macros follow them everywhere, so they are stored under server 0."""
    return key.startswith("macros/")


def parse(key: str, text: str, blocks: formats.Blocks | None = None) -> Model:
    if kind_of(key) not in KINDS:
        raise Unreadable(kind_of(key))
    return formats.load(KINDS[kind_of(key)], text, blocks)


@lru_cache(256)
def _upgraded(key: str, text: str) -> tuple[str, formats.Blocks]:
    """An older row is only rewritten when it changes, so one such as the settings is upgraded again and again."""
    blocks: formats.Blocks = {}
    return formats.dump(parse(key, text), blocks), blocks


class Records:
    def __init__(self, database: Database, server: int) -> None:
        self.database, self.server = database, server
        self._stored: dict[str, str | None] = {}
        self._texts: dict[str, str | None] = {}  # where they differ from the stored ones, as of the last checkpoint
        self._open: dict[str, Model | None] = {}
        self._listed_as: dict[str, tuple[str, int]] = {}  # the stored title and owner of those that were opened
        self._as_read: dict[str, Model] = {}
        self._blocks: formats.Blocks = {}
        self._blocks_in_rows: set[str] = set()  # certain to be stored already
        self._blocks_in_changes: set[str] = set()
        self._pictures: list[bytes] = []

    # Reading

    async def load(self, keys: Iterable[str]) -> None:
        """Fetches these records, and those that they link to. At most one may be personal."""
        if missing := [key for key in keys if key not in self._stored]:
            personal = next(filter(_is_personal, missing), "")
            found = dict(
                await self.database.read_by_keys(len(missing), _LOAD, self.server, json.dumps(missing), personal)
            )
            self._stored = dict.fromkeys(missing) | found | self._stored
            self._blocks_in_rows |= await self._load_blocks(found.values())

    async def _load_blocks(self, texts: Iterable[str | None]) -> set[str]:
        ids = stat_blocks.named_in(texts)
        if missing := ids.difference(self._blocks):
            self._blocks |= await stat_blocks.fetch(self.database, self.server, missing)
        return ids

    @property
    def size(self) -> int:
        """Of all that is loaded, in characters."""
        return sum(map(len, filter(None, self._stored.values())))

    def text(self, key: str) -> str | None:
        """In the current format."""
        return self._texts[key] if key in self._texts else self._current(key, self._stored.get(key))

    def _current(self, key: str, text: str | None) -> str | None:
        if text is None or formats.is_current(text):
            return text
        text, blocks = _upgraded(key, text)
        self._blocks |= blocks
        return text

    def parse(self, key: str, text: str | None) -> Model | None:
        """Of a record or of a change that has been loaded."""
        return None if text is None else parse(key, text, self._blocks)

    async def parse_stored(self, key: str, text: str | None) -> Model | None:
        """Of a change that has not been loaded."""
        await self._load_blocks([text])
        return self.parse(key, text)

    def get(self, key: str, kind: type[M]) -> M | None:
        """A loaded record. Edits to it are kept."""
        if key not in self._open and (text := self.text(key)) is not None:
            self._as_read[key] = model = self._read(key, text)
            self._open[key] = model.clone() if isinstance(model, Creature) else model
            if key not in self._texts:
                self._listed_as[key] = _listing(model)
        found = self._open.get(key)
        return found if isinstance(found, kind) else None

    def _read(self, key: str, text: str) -> Model:
        """A creature shares its parts with other commands, so it must be cloned before it is changed."""
        if (known := _creatures.get(text)) and (block := self._blocks.get(known[1])):
            return known[0].copy_with(block=block)
        if isinstance(model := parse(key, text, self._blocks), Creature):
            _creatures[text] = model.copy_with(block=None), model.block.id
            if len(_creatures) > _KNOWN_CREATURES:
                _creatures.popitem(last=False)
        return model

    def ensure(self, key: str, kind: type[M]) -> M:
        """A record that is not stored while it is empty."""
        return self.get(key, kind) or self.put(key, kind())

    async def fetch(self, key: str, kind: type[M]) -> M | None:
        await self.load([key])
        return self.get(key, kind)

    async def starting(self, kind: str, prefix: str, owner: int = 0, maximum: int = 30) -> list[Listed]:
        """By name, with this command's own changes."""
        start = fold(prefix)
        sql = f"{_LISTED} AND name >= ?4 AND name < ?4 || char(1114111) ORDER BY name, key LIMIT ?5"
        rows = await self.database.read(sql, self.server, kind, owner, start, maximum)
        changed = [key for key in self._texts if kind_of(key) == kind]
        found = [Listed(*row) for row in rows if row[0] not in self._texts]
        for key in changed:
            model = self.get(key, Creature) or self.get(key, Encounter)
            if model and fold(model.name).startswith(start) and owner in (0, model.owner):
                found.append(Listed(key, model.name, model.owner))
        return found

    async def containing(self, kind: str, part: str, owner: int = 0, maximum: int = 25) -> list[Listed]:
        """Stored ones, those that start so first."""
        sql = f"{_LISTED} AND instr(name, ?4) ORDER BY instr(name, ?4) > 1, name, key LIMIT ?5"
        return [Listed(*row) for row in await self.database.read(sql, self.server, kind, owner, fold(part), maximum)]

    async def named(self, kind: str, name: str, owner: int = 0) -> Listed | None:
        return next((f for f in await self.starting(kind, name, owner, 2) if fold(f.name) == fold(name)), None)

    async def with_separators(self, kind: str, owner: int = 0) -> list[Listed]:
        """Those whose names could be taken for lists."""
        sql = f"{_LISTED} AND name GLOB '*[,;]*'"
        return [Listed(*row) for row in await self.database.read(sql, self.server, kind, owner)]

    async def count(self, kind: str, owner: int = 0) -> int:
        sql = f"SELECT count(*) FROM records WHERE server = ? AND kind = ?{' AND owner = ?' if owner else ''}"
        return int((await self.database.read(sql, self.server, kind, *filter(None, [owner])))[0][0])

    async def fights_linking_to(self, key: str, apart_from: int = 0) -> list[str]:
        """The channels, bar one, that have a fight going and this creature in it or in their party."""
        sql = """
        SELECT key FROM records WHERE server = ?1 AND kind = 'channel' AND key != 'channel/' || ?3 AND instr(links, ?2)
        AND EXISTS (SELECT 1 FROM fights WHERE channel = CAST(substr(key, 9) AS INTEGER) AND turn != '')
        """
        return [row[0] for row in await self.database.read_inline(sql, self.server, json.dumps(key), apart_from)]

    # Writing

    def put(self, key: str, model: M) -> M:
        self._open[key] = model
        return model

    def put_picture(self, data: bytes) -> None:
        self._pictures.append(data)

    def delete(self, key: str) -> None:
        self._open[key] = None

    async def restore(self, changes: Changes, *, backwards: bool) -> str | None:
        """Puts back one side of the changes. Returns the key of the first record that is not as the other left it."""
        await self.load(changes)
        await self._load_blocks(text for texts in changes.values() for text in texts)
        for key, (before, after) in changes.items():
            expected, wanted = (after, before) if backwards else (before, after)
            if self.text(key) != expected and self.parse(key, self.text(key)) != self.parse(key, expected):
                return key
            self._open.pop(key, None)
            self._as_read.pop(key, None)
            self._change(key, self._current(key, wanted))
        return None

    def _change(self, key: str, text: str | None) -> None:
        self._blocks_in_changes |= stat_blocks.named_in([self.text(key), text])
        self._texts[key] = text

    def forget_edits(self) -> None:
        self._open, self._as_read = {}, {}

    def checkpoint(self) -> Changes:
        """What has been edited since the last one."""
        changes: Changes = {}
        for key, model in self._open.items():
            if isinstance(model, Creature) and key in self._as_read and vars(model) == vars(self._as_read[key]):
                continue
            text = formats.dump(model, self._blocks) if model else None
            after, before = None if text == formats.EMPTY else text, self.text(key)
            if after != before:
                changes[key] = before, after
                self._change(key, after)
        self.forget_edits()
        return changes

    def changes(self) -> Changes:
        """From what is stored to the last checkpoint."""
        pairs = {key: (self._current(key, self._stored.get(key)), text) for key, text in self._texts.items()}
        return {key: (before, after) for key, (before, after) in pairs.items() if before != after}

    def write(self, batch: Batch, now: float) -> list[str]:
        """Returns the keys that changed."""
        for key, (before, text) in (changes := self.changes()).items():
            server = 0 if _is_personal(key) else self.server
            if text is None:
                batch.add(_DELETE, server, key)
                continue
            model = self._read(key, text)  # so that nothing is stored that could not be loaded
            title, owner = _listing(model)
            linked, blocks = json.dumps(links(model)), mentions.column([text])
            if before and self._listed_as.get(key) == (title, owner):
                batch.add(_UPDATE, linked, text, blocks, server, key)
            else:
                batch.add(_PUT, server, key, kind_of(key), fold(title), title, owner, linked, text, blocks)
        for block_id in (self._blocks_in_changes - self._blocks_in_rows).intersection(self._blocks):
            stat_blocks.put(batch, self.server, self._blocks[block_id], now)
        for data in self._pictures:
            pictures.put(batch, self.server, data, now)
        return list(changes)


def _listing(model: Model) -> tuple[str, int]:
    return (model.name, model.owner) if isinstance(model, Creature | Encounter) else ("", 0)


def links(model: Model) -> list[str]:
    if isinstance(model, ChannelState):
        fighting = [slot.id for slot in model.fight.order] if model.fight else []
        terrain = [placement.terrain] if (placement := placement_of(model.fight)) else []
        return list(dict.fromkeys([*fighting, *model.party, *terrain]))
    return list(filter(None, {model.active, *model.here.values()})) if isinstance(model, Member) else []
