"""A GM's corrections. Each is a record, from which its form is made and into which its values are read."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from types import UnionType
from typing import Any, Generic, Literal, get_args, get_origin, get_type_hints

import msgspec

from rules.core.entry import Field, Form
from rules.core.files import convert
from rules.core.position import P
from rules.core.records import Cause, FileError, Number, Record, Refusal
from rules.core.words import Words

_TYPES: Mapping[type, Literal["integer", "decimal", "flag", "text"]] = {
    int: "integer",
    Decimal: "decimal",
    bool: "flag",
    str: "text",
}


@dataclass(frozen=True)
class Ask:
    """How a field is asked for: `armies: Annotated[int, Ask(N_("Armies"), low=1, high=99)]`.

    It may be left blank if the record gives it a default, unless the form starts with an `initial` value.
    """

    label: str  # this and the help are marked with `N_`
    options: Callable[[Any, Words], Mapping[str, str]] | None = (
        None  # from the position; a tuple takes several
    )
    low: Number | None = None
    high: Number | None = None
    initial: Any = None
    help: str = ""
    secret: bool = False  # the public log says that it was set, but not to what


@dataclass(frozen=True)
class Correction(Generic[P]):
    kind: str  # it is stored, as are the names of the record's fields, so neither ever changes
    title: str
    record: type[Record]
    apply: Callable[[P, Any], P]  # given that record; may raise `Refusal`
    help: str = ""
    offered: Callable[[P], object] = lambda _: True  # whether the desk shows its form now

    def form(self, position: P, words: Words) -> Form:
        return Form(
            self.kind, words(self.title), tuple(_fields(self.record, position, words)), words(self.help)
        )


def _bad_correction(values: Mapping[str, Any], error: str) -> Refusal:
    return Refusal("bad_correction")


@dataclass(frozen=True)
class Corrections(Generic[P]):
    """`forms` and `correct` are the protocol's `corrections` and `correct`.

    The server holds what is entered to a form's ranges and options, and validates the position that results.
    """

    kinds: tuple[Correction[P], ...]
    validate: Callable[[P], tuple[Cause, ...]] = lambda _: ()  # the first fault refuses the correction
    malformed: Callable[[Mapping[str, Any], str], Refusal] = _bad_correction  # for values that fit no record
    check: Callable[[P, Any], None] = lambda *_: None  # what holds for every record; may raise `Refusal`

    def forms(self, position: P, words: Words) -> tuple[Form, ...]:
        return tuple(each.form(position, words) for each in self.kinds if each.offered(position))

    def correct(self, position: P, kind: str, values: Mapping[str, Any]) -> P:
        correction = next((each for each in self.kinds if each.kind == kind), None)
        if correction is None:
            raise self.malformed(values, kind)
        try:
            given = convert(dict(values), correction.record, kind)
        except FileError as error:
            raise self.malformed(values, str(error)) from error
        self.check(position, given)
        corrected = correction.apply(position, given)
        if faults := self.validate(corrected):
            raise Refusal(faults[0].code, **faults[0].values)
        return corrected


def _fields(record: type[Record], position: object, words: Words) -> Iterator[Field]:
    hints = get_type_hints(record, include_extras=True)
    for field in msgspec.structs.fields(record):
        hint, *notes = get_args(hints[field.name])
        ask = next(note for note in notes if isinstance(note, Ask))
        held = get_args(hint)[0] if isinstance(hint, UnionType) else hint  # `int | None` holds an int
        yield Field(
            field.name,
            words(ask.label),
            ("several" if get_origin(held) is tuple else "one") if ask.options else _TYPES[held],
            ask.options(position, words) if ask.options else {},
            ask.low,
            ask.high,
            ask.initial,
            field.required or ask.initial is not None,
            words(ask.help),
            ask.secret,
        )
