"""The base of everything that is stored."""

from pydantic import BaseModel, ConfigDict

Memo = dict[str, int | str]
"""A game's own bookkeeping, under names of its choosing."""


class Model(BaseModel):
    """Stored without its defaults, so a default can never change without a migration."""

    model_config = ConfigDict(extra="forbid")
