"""The JSON form of protobuf messages: how it is checked, written and described in OpenAPI.

Field names are the proto's. Enums drop their prefix, unset messages and `optional` fields are null, timestamps
are RFC 3339 and bytes are base64.
"""

import base64
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.resources import files
from typing import Annotated, Any, Literal

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from google.protobuf.descriptor_pb2 import DescriptorProto, FileDescriptorSet
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from pydantic import AfterValidator, AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field, create_model

_F = FieldDescriptor
_TIMESTAMP = "google.protobuf.Timestamp"
_STRUCT = "google.protobuf.Struct"
_SCALARS: dict[int, Any] = {
    _F.CPPTYPE_BOOL: bool,
    _F.CPPTYPE_STRING: str,
    _F.CPPTYPE_INT32: Annotated[int, Field(ge=-(2**31), lt=2**31)],
    _F.CPPTYPE_UINT32: Annotated[int, Field(ge=0, lt=2**32)],
    _F.CPPTYPE_INT64: Annotated[int, Field(gt=-(2**53), lt=2**53)],
    _F.CPPTYPE_UINT64: Annotated[int, Field(ge=0, lt=2**53)],
    _F.CPPTYPE_FLOAT: Annotated[float, Field(ge=-1e38, le=1e38)],
    _F.CPPTYPE_DOUBLE: Annotated[float, Field(allow_inf_nan=False)],
}


def to_json(message: Message) -> dict[str, Any]:
    return {name: write(message) for name, write in _writers(message.DESCRIPTOR)}


def fields_of(checked: BaseModel) -> dict[str, Any]:
    """A checked request as arguments for its message's constructor. Null is the same as absent."""
    return checked.model_dump(exclude_none=True, warnings=False)


@cache
def input_model(message: Descriptor, without: frozenset[str] = frozenset()) -> type[BaseModel]:
    """Every field is optional here, since the service knows what it needs and says so."""
    fields: dict[str, Any] = {
        field.name: (_field_type(field, inbound=True) | None, _described(field, default=None))
        for field in message.fields
        if field.name not in without
    }
    name = message.name if message.name.endswith("Request") else f"{message.name}Input"
    config = ConfigDict(extra="forbid", protected_namespaces=())
    return create_model(name, __config__=config, __doc__=comment_on(message.full_name), **fields)


@cache
def output_model(message: Descriptor) -> type[BaseModel]:
    """Only describes what `to_json` writes."""
    fields: dict[str, Any] = {}
    for field in message.fields:
        kind = _field_type(field, inbound=False)
        fields[field.name] = (kind | None if field.has_presence else kind, _described(field))
    config = ConfigDict(defer_build=True, protected_namespaces=())
    module = message.file.package  # Tells apart two services' messages of one name.
    return create_model(
        message.name, __config__=config, __module__=module, __doc__=comment_on(message.full_name), **fields
    )


def comment_on(full_name: str) -> str | None:
    return _comments().get(full_name)


def _described(field: FieldDescriptor, **options: Any) -> Any:
    return Field(description=comment_on(field.full_name), **options)


def _is_map(field: FieldDescriptor) -> bool:
    return bool(field.message_type and field.message_type.GetOptions().map_entry)


def _map_value(field: FieldDescriptor) -> FieldDescriptor:
    assert field.message_type
    return field.message_type.fields_by_name["value"]


def _field_type(field: FieldDescriptor, *, inbound: bool) -> Any:
    if _is_map(field):
        return dict.__class_getitem__((str, _value_type(_map_value(field), inbound)))
    value = _value_type(field, inbound)
    return list.__class_getitem__(value) if field.is_repeated else value


def _value_type(field: FieldDescriptor, inbound: bool) -> Any:
    if message := field.message_type:
        known = {_TIMESTAMP: AwareDatetime, _STRUCT: dict[str, Any]}.get(message.full_name)
        return known or (input_model(message) if inbound else output_model(message))
    if field.enum_type:
        words = _words(field.enum_type)
        if not inbound:
            return Literal[tuple(words.values())]
        numbers = {word: number for number, word in words.items() if number}
        any_case = BeforeValidator(lambda word: word.upper() if isinstance(word, str) else word)
        return Annotated[Literal[tuple(numbers)], any_case, AfterValidator(numbers.__getitem__)]
    if field.type == _F.TYPE_BYTES:
        decode = AfterValidator(partial(base64.b64decode, validate=True))
        return Annotated[str, Field(json_schema_extra={"contentEncoding": "base64"}), decode]
    return _SCALARS[field.cpp_type]


def _words(enum: EnumDescriptor) -> dict[int, str]:
    prefix = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", enum.name).upper() + "_"
    return {value.number: value.name.removeprefix(prefix) for value in enum.values}


@cache
def _writers(message: Descriptor) -> list[tuple[str, Callable[[Any], Any]]]:
    return [(field.name, _field_writer(field)) for field in message.fields]


def _field_writer(field: FieldDescriptor) -> Callable[[Any], Any]:
    name = field.name
    write = _value_writer(_map_value(field) if _is_map(field) else field)
    if _is_map(field):
        return lambda parent: {str(key): write(value) for key, value in sorted(getattr(parent, name).items())}
    if field.is_repeated:
        return lambda parent: [write(value) for value in getattr(parent, name)]
    if field.has_presence:
        return lambda parent: write(getattr(parent, name)) if parent.HasField(name) else None
    return lambda parent: write(getattr(parent, name))


def _value_writer(field: FieldDescriptor) -> Callable[[Any], Any]:
    if field.message_type:
        return MessageToDict if field.message_type.full_name in (_TIMESTAMP, _STRUCT) else to_json
    if field.enum_type:
        words = _words(field.enum_type)
        return lambda number: words.get(number, words[0])
    if field.type == _F.TYPE_BYTES:
        return lambda data: base64.b64encode(data).decode()
    if field.type == _F.TYPE_FLOAT:
        return lambda number: float(f"{number:.7g}")
    return lambda value: value


@cache
def _comments() -> dict[str, str]:
    comments = {}
    for file in FileDescriptorSet.FromString((files("greenroom") / "contracts.binpb").read_bytes()).file:
        # A path is the field numbers and indexes that lead from the file to a declaration (descriptor.proto).
        names: dict[tuple[int, ...], str] = {}
        for index, message in enumerate(file.message_type):
            names.update(_declarations(message, (4, index), file.package))
        for index, service in enumerate(file.service):
            for position, method in enumerate(service.method):
                names[6, index, 2, position] = f"{file.package}.{service.name}.{method.name}"
        for location in file.source_code_info.location:
            if location.leading_comments and (name := names.get(tuple(location.path))):
                comments[name] = " ".join(location.leading_comments.split())
    return comments


def _declarations(message: DescriptorProto, path: tuple[int, ...], scope: str) -> Iterator[tuple[tuple[int, ...], str]]:
    name = f"{scope}.{message.name}"
    yield path, name
    for index, field in enumerate(message.field):
        yield (*path, 2, index), f"{name}.{field.name}"
    for index, nested in enumerate(message.nested_type):
        yield from _declarations(nested, (*path, 3, index), name)
