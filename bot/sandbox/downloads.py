"""The bot's attachments as files, for whoever sits at the local table."""

import tempfile
from functools import cached_property
from pathlib import Path

from bot.sandbox.protocol import Json


class Downloads:
    def __init__(self, inside: Path | None = None) -> None:
        """Without a folder to work `inside`, the files outlast the table, in the system's temporary one."""
        self._inside = inside

    @cached_property
    def _folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="turnwright-files-", dir=self._inside))

    def save(self, attachment: Json, data: bytes) -> Json:
        """Each has a path of its own, so a later map does not overwrite an earlier one."""
        path = self._folder / f"{attachment['id']}-{Path(attachment['filename']).name}"
        if not path.exists():
            path.write_bytes(data)
        return {"name": attachment["filename"], "path": str(path), "alt": attachment.get("description", "")}
