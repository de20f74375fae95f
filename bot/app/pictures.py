"""Reading uploaded maps and token art in a worker process, and keeping their pictures."""

from typing import Annotated

from pydantic import Field

from bot.app.context import CommandContext
from bot.app.workers import Workers
from bot.combat.grid.terrain import Terrain
from bot.errors import Refusal
from bot.importers.files import MIB
from bot.importers.memory import capped
from bot.markup import code
from bot.store import pictures

QUOTA = 100 * MIB  # for a server

Upload = Annotated[bytes, Field(exclude=True)]
"""A command's picture. The history keeps only its id, since it is stored by the time the command is run again."""


# Only workers load Pillow.


def _read_map(name: str, data: bytes, size: str, layout: str) -> tuple[Terrain, bytes, list[str]]:
    from bot.importers.maps import reading

    terrain, picture, remarks = capped(reading.read, name, data, size, layout)
    return terrain.copy_with(picture=pictures.id_of(picture) if picture else ""), picture, remarks


def _read_token(name: str, data: bytes) -> bytes:
    from bot.importers.pictures import token

    return capped(token, data, code(name))


async def read_map(
    workers: Workers, name: str, data: bytes, size: str, layout: str
) -> tuple[Terrain, bytes, list[str]]:
    return await workers.slow.run(_read_map, name, data, size, layout)


async def read_token(workers: Workers, name: str, data: bytes) -> tuple[str, bytes]:
    """Its id, and itself."""
    art = await workers.slow.run(_read_token, name, data)
    return pictures.id_of(art), art


async def keep(context: CommandContext, upload: bytes) -> None:
    """It is committed with the command."""
    if not upload:
        return
    records = context.records
    if await pictures.bytes_used(records.database, records.server, pictures.id_of(upload)) + len(upload) > QUOTA:
        raise Refusal(
            f"This server's pictures have filled their {QUOTA // MIB} MiB. One makes room once no sheet, monster, "
            "encounter or fight has it, and it is too old for `/undo`."
        )
    records.put_picture(upload)
