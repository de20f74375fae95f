"""Which stat blocks and pictures a row names, and deleting those that none does."""

import json
from collections.abc import Sequence
from typing import Literal

from bot.store import pictures, stat_blocks
from bot.store.database import Database
from bot.store.writer import Batch


def column(texts: Sequence[str]) -> str:
    """A row's `blocks`."""
    return json.dumps(sorted(stat_blocks.named_in(texts) | pictures.named_in(texts)))


async def prune(database: Database, table: Literal["stat_blocks", "pictures"], before: float) -> None:
    """Deletes those that nothing names. A command that names one anew stamps it, so that it is spared."""
    unnamed = f"""
    SELECT server, id FROM {table} b WHERE at < ?
    AND NOT EXISTS (SELECT 1 FROM set_aside a WHERE a.server = b.server AND instr(a.data, b.id))
    EXCEPT SELECT server, value FROM records, json_each(blocks)
    EXCEPT SELECT server, value FROM steps, json_each(blocks)
    """
    rows = await database.read(unnamed, before)
    for start in range(0, len(rows), 500):
        batch = Batch()
        for server, unnamed_id in rows[start : start + 500]:
            batch.add(f"DELETE FROM {table} WHERE server = ? AND id = ? AND at < ?", server, unnamed_id, before)
        await database.commit(batch)
