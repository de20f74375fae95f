"""A bot in a process of its own, connected to the stand-in."""

import asyncio
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.sandbox.standin import StandIn


@dataclass
class BotProcess:
    process: asyncio.subprocess.Process
    folder: Path

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    @property
    def rss_mib(self) -> float:
        """Resident memory (Linux only)."""
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


@asynccontextmanager
async def running(
    discord: StandIn, *argv: str, env: Mapping[str, str] | None = None, shard: int | None = 0
) -> AsyncIterator[BotProcess]:
    """Runs a script (or `-m`, module) until `shard` is connected, and kills it afterwards.

    It starts in an empty folder with a bare environment, so that no real token or proxy is inherited.
    """
    bare = {"PATH": os.defpath, "PYTHONUNBUFFERED": "1", "DISCORD_TOKEN": discord.token}
    bare |= {"PYTHONPATH": str(Path(__file__).parents[2]), **(env or {})}  # this copy of the bot, not an installed one
    command = [sys.executable, "-m", "bot.sandbox.loopback", str(discord.port), *argv]
    with tempfile.TemporaryDirectory() as folder, (Path(folder) / "log").open("wb") as log:
        process = await asyncio.create_subprocess_exec(*command, env=bare, cwd=folder, stdout=log, stderr=log)
        bot, deadline = BotProcess(process, Path(folder)), time.monotonic() + discord.timeout
        try:
            while shard is not None and not discord.gateway.ready(shard).is_set():
                if process.returncode is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The bot did not come up:\n{bot.log}")
                await asyncio.sleep(0.01)
            yield bot
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()
            if shard is not None:
                discord.gateway.ready(shard).clear()
