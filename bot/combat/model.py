"""The base of everything that is stored."""

from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, Field

Memo = dict[str, int | str]
"""A game's own bookkeeping, under names of its choosing."""


def stored_as(name: str) -> Any:
    """Pins a field's stored name, so that its Python name can differ: `Annotated[int, stored_as("most")]`."""
    return Field(validation_alias=name, serialization_alias=name)


class Model(BaseModel):
    """Stored without its defaults, so a default can never change without a migration."""

    model_config = ConfigDict(extra="forbid", validate_by_name=True, serialize_by_alias=True)

    if not TYPE_CHECKING:
        # Pydantic's own notes which fields were set, which nothing here reads, and it is five times slower.
        __setattr__ = object.__setattr__
