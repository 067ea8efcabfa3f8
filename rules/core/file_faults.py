"""Saying where a fault of a case or a map is, and what was probably meant."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect
from rapidfuzz import fuzz, process

from rules.core.phrases import at, joined, say
from rules.core.records import FileError

Path = tuple[str, ...]
MOST_LISTED = 20
_WANTED: Mapping[type, str] = {
    inspect.IntType: say("write a whole number"),
    inspect.FloatType: say("write a number, such as 12.5"),
    inspect.DecimalType: say("write a number, such as 1200.5"),
    inspect.BoolType: say("write true or false"),
    inspect.StrType: say("write one word or name"),
    inspect.VarTupleType: say("write a list, such as [a, b]"),
    inspect.ListType: say("write a list, such as [a, b]"),
    inspect.DictType: say("write keys with their values"),
    inspect.StructType: say("write keys with their values"),
}


class Fault(NamedTuple):
    text: str
    path: Path = ()  # keys and values on the way to it, not always all of them


class Faults(FileError):
    """`files.with_lines` adds to each its line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__(joined((fault.text for fault in self.faults), "\n"))


def likely(typed: str, known: Iterable[str]) -> str:
    """The end of a message, with the nearest of the known words if one is near."""
    best = process.extractOne(
        typed[:100], list(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=70
    )
    return did_you_mean(best[0] if best else None)


def did_you_mean(meant: str | None) -> str:
    return say("; did you mean `{meant}`?", meant=meant) if meant else ""


def misfits(value: Any, kind: Any, where: str) -> Iterator[Fault]:
    """Why plain data is not of that type. msgspec stops at the first fault, and hides the keys on the way."""
    above = tuple(part for part in where.split(".") if part not in ("case", "map"))
    for path, text in _misfits(value, inspect.type_info(kind), ()):
        named = ".".join((where, *(part[:60] for part in path[: -1 if text.startswith("unknown") else None])))
        yield Fault(at(named, text), (*above, *path))


def _misfits(value: Any, kind: inspect.Type, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(kind, inspect.UnionType):
        tried = [(_suits(value, each), list(_misfits(value, each, path))) for each in kind.types]
        yield from min(tried, key=lambda each: (bool(each[1]), not each[0]))[1]
    elif not _suits(value, kind):
        typed = say(", not {typed}", typed=value[:60]) if isinstance(value, str) else ""
        yield path, joined([_WANTED.get(type(kind)) or say("write it in another form"), typed])
    elif isinstance(kind, inspect.StructType) and isinstance(value, dict):
        yield from _of_record(value, kind, path)
    elif isinstance(kind, inspect.DictType):
        for key, item in value.items():
            yield from _misfits(key, kind.key_type, (*path, key))
            yield from _misfits(item, kind.value_type, (*path, key))
    elif isinstance(kind, inspect.CollectionType):
        for item in value:
            yield from _misfits(item, kind.item_type, path)
    elif isinstance(kind, inspect.EnumType | inspect.LiteralType):
        known = (
            [str(e.value) for e in kind.cls]
            if isinstance(kind, inspect.EnumType)
            else [*map(str, kind.values)]
        )
        if str(value) not in known:
            fault = say("{typed} is not one of {known}", typed=str(value)[:60], known=", ".join(known))
            yield path, joined([fault, likely(str(value), known)])


def _of_record(value: Mapping[str, Any], kind: inspect.StructType, path: Path) -> Iterator[tuple[Path, str]]:
    fields = {field.encode_name: field for field in kind.fields}
    meant = ""
    for key, item in value.items():
        if key in fields:
            yield from _misfits(item, fields[key].type, (*path, key))
        elif kind.forbid_unknown_fields:
            hint = likely(key, fields) or say("; the keys here are {keys}", keys=", ".join(fields))
            meant += hint
            yield (*path, key), joined([say("unknown field `{key}`", key=key[:60]), hint])
    for name, field in fields.items():
        if field.required and name not in value and f"`{name}`" not in meant:
            yield path, say("missing required field `{key}`", key=name)


def _suits(value: Any, kind: inspect.Type) -> bool:
    scalars: Mapping[type, Any] = {
        inspect.IntType: int,
        inspect.FloatType: float,
        inspect.DecimalType: float,
        inspect.BoolType: bool,
        inspect.StrType: str,
        inspect.NoneType: None,
    }
    if type(kind) in scalars:
        try:
            msgspec.convert(value, scalars[type(kind)], strict=False)
        except msgspec.ValidationError:
            return False
    elif isinstance(kind, inspect.CollectionType | inspect.TupleType) or getattr(kind, "array_like", False):
        return isinstance(value, list | tuple)
    elif isinstance(kind, inspect.StructType | inspect.DictType):
        return isinstance(value, dict)
    return True


def line_of(path: Path, lines: Sequence[tuple[Path, int]]) -> int | None:
    """Of the word that ends the path, where most of the rest of the path stands above it."""
    found = [(len(set(path).intersection(at)), -line) for at, line in lines if at[-1:] == path[-1:]]
    return -max(found)[1] if found and path else None
