"""The bases of everything that is stored.

Defaults are left out when storing, so a stored name or a default can only change with a new format.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, SerializationInfo, TypeAdapter
from pydantic_core import CoreSchema, core_schema

STORED = ConfigDict(extra="forbid", validate_by_name=True, serialize_by_alias=True)
_TAG = "is"


def stored_as(name: str) -> Any:
    """Pins a field's stored name, so that its Python name can differ: `Annotated[int, stored_as("most")]`."""
    return Field(validation_alias=name, serialization_alias=name)


class Model(BaseModel):
    model_config = STORED

    def copy_with(self, **changes: Any) -> Self:
        """A shallow copy, in a third of the time that `model_copy` takes."""
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__ | changes
        copy.__pydantic_fields_set__ = self.__pydantic_fields_set__
        copy.__pydantic_extra__ = copy.__pydantic_private__ = None
        return copy

    if not TYPE_CHECKING:
        # Pydantic's own notes which fields were set, which nothing here reads, and it is five times slower.
        __setattr__ = object.__setattr__


# Building one takes milliseconds.
adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass_transform(field_specifiers=(field,))
class Variant:
    """A dataclass that is one of a family, and is stored under a pinned name: `class Undo(Command, stored_as="Undo")`.

    A direct subclass starts a family. A field whose type has no stored name can hold any of that type's members.
    """

    __pydantic_config__ = STORED
    stored_name: ClassVar[str]
    members: ClassVar[dict[str, type["Variant"]]]

    def __init_subclass__(cls, stored_as: str = "") -> None:
        dataclass(cls)
        cls.stored_name = stored_as
        if Variant in cls.__bases__:
            cls.members = {}
        if stored_as and cls.members.setdefault(stored_as, cls) is not cls:
            raise TypeError(f"{cls.__name__} and {cls.members[stored_as].__name__} are both stored as {stored_as!r}")

    def stored_fields(self, exclude_defaults: bool = True) -> dict[str, Any]:
        serializer = adapter(type(self)).serializer
        fields: dict[str, Any] = serializer.to_python(self, mode="json", exclude_defaults=exclude_defaults)
        return fields

    @classmethod
    def from_stored(cls, name: str, fields: Mapping[str, Any]) -> Self:
        """Raises `ValueError` if there is no such member, or the fields are not its own."""
        member = cls.members.get(name)
        if member is None or not issubclass(member, cls):
            raise ValueError(f"no {cls.__name__} is stored as {name!r}")
        loaded: Self = adapter(member).validator.validate_python(fields)
        return loaded

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if cls.stored_name:
            return handler(source)
        tagged = core_schema.plain_serializer_function_ser_schema(_tagged, info_arg=True)
        return core_schema.no_info_plain_validator_function(cls._from_tagged, serialization=tagged)

    @classmethod
    def _from_tagged(cls, value: object) -> Self:
        if isinstance(value, cls):
            return value
        if not isinstance(value, dict):
            raise ValueError(f"a {cls.__name__} is stored as an object")
        return cls.from_stored(str(value.get(_TAG)), {key: inner for key, inner in value.items() if key != _TAG})


def _tagged(value: Variant, info: SerializationInfo) -> dict[str, Any]:
    return {_TAG: value.stored_name, **value.stored_fields(info.exclude_defaults)}
