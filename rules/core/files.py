"""Reading a user's YAML or JSON file within the limits."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal, InvalidOperation
from itertools import islice, zip_longest
from typing import Any, TypeVar

import msgspec
import yaml

from rules.core.file_faults import MOST_LISTED, Fault, Faults, Path, line_of, misfits
from rules.core.phrases import at, joined, say
from rules.core.records import FileError

MAX_FILE_BYTES = 2 * 1024 * 1024
MAX_NESTING = 20
MAX_VALUES = 200_000
T = TypeVar("T")
_TOO_DEEP = say("nesting may be at most {limit} deep", limit=MAX_NESTING)
_FENCE = re.compile(r"^(?:```\w*|\[/?code\]) *\r?$", re.MULTILINE)
_NULLS = ("", "~", "null", "Null", "NULL")


def read_yaml(data: bytes) -> Any:
    """Every scalar stays text until `convert` knows its type, so `NO`, `1.10` and `8` are read as written."""
    if len(data) > MAX_FILE_BYTES:
        raise FileError(say("a file may be at most 2 MB"))
    try:
        text = _text(data)
        # Only libyaml's events are used: PyYAML's loaders hide duplicate keys, and pure Python takes minutes.
        return _document(yaml.parse(text, yaml.CBaseLoader))
    except UnicodeDecodeError as error:
        raise FileError(say("the file is not UTF-8 text")) from error
    except yaml.MarkedYAMLError as error:
        raise FileError(_explained(error, text)) from error
    except yaml.YAMLError as error:
        raise FileError(at(say("the file is not valid YAML"), str(error).splitlines()[0])) from error


def _text(data: bytes) -> str:
    return _FENCE.sub("", data.decode("utf-8-sig").replace("\u00a0", " "))  # as pasted from a forum


@contextmanager
def with_lines(data: bytes) -> Iterator[None]:
    """Puts its line before each of the `Faults` that are found in a file which `read_yaml` has read."""
    try:
        yield
    except Faults as error:
        lines = list(_lines(yaml.parse(_text(data), yaml.CBaseLoader)))
        numbers = [line_of(fault.path, lines) for fault in error.faults[:MOST_LISTED]]
        numbered = zip_longest(numbers, error.faults)
        raise FileError(joined((_on_line(n, f.text) if n else f.text for n, f in numbered), "\n")) from error


def _on_line(number: int, *fault: str) -> str:
    return at(say("line {number}", number=number), *fault)


def _lines(events: Iterable[Any]) -> Iterator[tuple[Path, int]]:
    """Each key and value with its line, after the keys that it stands under."""
    opened: list[tuple[Path, bool]] = [((), False)]  # each collection's path, and whether it is a mapping
    key: str | None = None
    for event in events:
        (above, is_mapping), line = opened[-1], event.start_mark.line + 1
        path = above if key is None else (*above, key)
        if isinstance(event, yaml.ScalarEvent):
            yield (*path, event.value), line
            key = event.value if is_mapping and key is None else None
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((path, isinstance(event, yaml.MappingStartEvent)))
            key = None
        elif isinstance(event, yaml.CollectionEndEvent):
            opened.pop()


def _explained(error: yaml.MarkedYAMLError, text: str) -> str:
    index = error.problem_mark.line if error.problem_mark else 0
    if "nesting" in str(error.problem):  # libyaml looks ahead, and may meet its own limit first
        return _on_line(index + 1, _TOO_DEEP)
    tabbed = "".join(text.split("\n")[index : index + 1]).lstrip(" ").startswith("\t")
    why = say("indent with spaces, not tabs") if tabbed else str(error.problem)
    return _on_line(index + 1, say("not valid YAML"), why)


def _document(events: Iterable[Any]) -> Any:
    stack: list[list[Any]] = [[]]  # the items of each open collection; a mapping's keys and values alternate
    starts: list[int] = []
    for count, event in enumerate(events):
        line = event.start_mark.line + 1
        if count > MAX_VALUES:
            raise FileError(say("a file may hold at most 200,000 values"))
        if isinstance(event, yaml.ScalarEvent):
            stack[-1].append(event.value)
        elif isinstance(event, yaml.AliasEvent):
            raise FileError(_on_line(line, say("YAML aliases are not allowed")))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(starts) == MAX_NESTING:
                raise FileError(_on_line(line, _TOO_DEEP))
            stack.append([])
            starts.append(line)
        elif isinstance(event, yaml.CollectionEndEvent):
            items, start = stack.pop(), starts.pop()
            stack[-1].append(_mapping(items, start) if isinstance(event, yaml.MappingEndEvent) else items)
    documents = [document for document in stack[0] if document]
    if len(documents) > 1:
        raise FileError(say("a file may hold only one YAML document"))
    return documents[0] if documents else None


def _mapping(items: list[Any], line: int) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise FileError(say("the mapping at line {line} has a key that is not plain text", line=line))
        if key in mapping:
            raise FileError(at(say("the mapping at line {line} has a duplicate key", line=line), key[:60]))
        mapping[key] = value
    return mapping


def convert(value: Any, kind: type[T], where: str) -> T:
    """`value` as the type `kind`, with no number that is infinite or longer than twelve digits."""
    try:
        converted = msgspec.convert(_without_nulls(value), kind, strict=False, str_keys=True)
    except (msgspec.ValidationError, InvalidOperation) as error:
        found = list(islice(misfits(_without_nulls(value), kind, where), MOST_LISTED))
        raise Faults(found or [Fault(f"{where}: {error}", tuple(where.split(".")))]) from error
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
        raise FileError(at(where, say("a number must be finite and have at most 12 digits")))
