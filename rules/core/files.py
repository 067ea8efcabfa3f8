"""Reading a user's YAML or JSON file within the limits."""

from decimal import Decimal, InvalidOperation
from typing import Any, TypeVar

import msgspec
from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from rules.core.records import FileError

MAX_FILE_BYTES = 2 * 1024 * 1024
MAX_NESTING = 20
T = TypeVar("T")
_NULLS = ("", "~", "null", "Null", "NULL")


def read_yaml(data: bytes) -> Any:
    """Every scalar stays text until `convert` knows its type, so `NO`, `1.10` and `8` are read as written."""
    if len(data) > MAX_FILE_BYTES:
        raise FileError("a file may be at most 2 MB")
    try:
        text = data.decode("utf-8-sig")
        _check_shape(text)
        return YAML(typ="base").load(text)
    except UnicodeDecodeError as error:
        raise FileError("the file is not UTF-8 text") from error
    except YAMLError as error:
        raise FileError(f"the file is not valid YAML: {error}") from error


def _check_shape(text: str) -> None:
    depth = 0
    for event in YAML(typ="base").parse(text):
        depth += isinstance(event, events.CollectionStartEvent) - isinstance(event, events.CollectionEndEvent)
        if isinstance(event, events.AliasEvent):
            raise FileError(f"line {event.start_mark.line + 1}: YAML aliases are not allowed")
        if depth > MAX_NESTING:
            raise FileError(f"line {event.start_mark.line + 1}: nesting may be at most {MAX_NESTING} deep")


def convert(value: Any, kind: type[T], where: str) -> T:
    """`value` as the type `kind`, with no number that is infinite or longer than twelve digits."""
    try:
        converted = msgspec.convert(_without_nulls(value), kind, strict=False, str_keys=True)
    except (msgspec.ValidationError, InvalidOperation) as error:
        raise FileError(f"{where}: {error}") from error
    _check_numbers(msgspec.to_builtins(converted, builtin_types=[Decimal]), where)
    return converted


def _without_nulls(value: Any) -> Any:
    """A key with nothing after it takes its default."""
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item not in (*_NULLS, None)}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value


def _check_numbers(value: Any, where: str) -> None:
    if isinstance(value, dict):
        for key, item in value.items():
            _check_numbers(item, f"{where}.{key}")
    elif isinstance(value, list | tuple):
        for item in value:
            _check_numbers(item, where)
    elif isinstance(value, int | float | Decimal) and not (
        Decimal(value).is_finite() and -(10**12) < value < 10**12
    ):
        raise FileError(f"{where}: a number must be finite and have at most 12 digits")
