"""Reads uploaded files in a worker process, and fetches Pathbuilder exports."""

from collections.abc import Awaitable, Callable, Sequence

import aiohttp

from bot.app.application import App
from bot.errors import Refusal
from bot.importers import files
from bot.importers.results import ImportResult
from bot.markup import code

PATHBUILDER = "https://pathbuilder2e.com/json.php"
PATHBUILDER_SECONDS = 10
_AT_ONCE = 100  # entries of a zip

Progress = Callable[[int, int], Awaitable[None]]


def _read_entries(entries: Sequence[tuple[str, bytes]], game: str, characters: bool, alone: bool) -> ImportResult:
    from bot.importers import reading

    result = ImportResult()
    for name, data in entries:
        try:
            result.extend(reading.read(name, data, game, characters))
        except Refusal as refusal:
            if alone:
                raise
            result.skipped.append(f"{code(name)}: {refusal}")
    return result


async def read_file(app: App, name: str, data: bytes, game: str, characters: bool, progress: Progress) -> ImportResult:
    entries, result = await app.workers.slow.run(files.unpack, name, data), ImportResult()
    for start in range(0, len(entries), _AT_ONCE):
        if start:
            await progress(start, len(entries))
        chunk = entries[start : start + _AT_ONCE]
        result.extend(await app.workers.slow.run(_read_entries, chunk, game, characters, len(entries) == 1))
    if not (result.creatures or result.powers):
        raise Refusal("\n".join([f"Nothing in {code(name)} could be imported.", *result.skipped[:5]]))
    return result


async def fetch_pathbuilder(export_id: str, address: str = PATHBUILDER, seconds: float = PATHBUILDER_SECONDS) -> bytes:
    export_id = export_id.strip()
    if not (export_id.isascii() and export_id.isdigit() and len(export_id) <= 12):
        raise Refusal("A Pathbuilder `id` is only digits, such as `123456`. Its **Export JSON** screen shows it.")
    data = bytearray()
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=seconds)) as session,
            session.get(address, params={"id": export_id}, allow_redirects=False) as response,
        ):
            async for chunk in response.content.iter_any():
                data += chunk
                if len(data) > files.MAX_FILE:
                    break
            if response.status == 200 and len(data) <= files.MAX_FILE and b'"build"' in data:
                return bytes(data)
            cause = f"has no export {export_id}" if response.status in (200, 404) else f"answered {response.status}"
    except TimeoutError:
        cause = "did not answer in time"
    except (aiohttp.ClientError, OSError):
        cause = "could not be reached"
    raise Refusal(f"Pathbuilder {cause}. Save its JSON export as a file, and use `/sheet import file`.")
