"""The base of everything that is stored."""

from typing import TYPE_CHECKING

from pydantic import BaseModel, ConfigDict

Memo = dict[str, int | str]
"""A game's own bookkeeping, under names of its choosing."""


class Model(BaseModel):
    """Stored without its defaults, so a default can never change without a migration."""

    model_config = ConfigDict(extra="forbid")

    if not TYPE_CHECKING:
        # Pydantic's own notes which fields were set, which nothing here reads, and it is five times slower.
        __setattr__ = object.__setattr__
