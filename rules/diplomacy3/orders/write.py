"""The canonical text of an order, by the templates in `forms.toml`."""

import re
import tomllib
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale

from rules.core.records import Cause
from rules.core.words import Words
from rules.diplomacy3.model.orders import OWN_KINDS, AnyOrder
from rules.diplomacy3.orders.kind_names import ACCUSATIVE, INSTRUMENTAL, russian_cases

_FIELD = re.compile(r"\{(\w+):?(\w*)\}")
_WITH = {"en": "with", "bg": "с", "ru": "с"}
_DOUBLED = re.compile(r" (в(?= [ВФ])|с(?= [СЗ])) ")  # Bulgarian writes «във Варшава» and «със София»


class Segment(NamedTuple):
    """A piece of a template: its text around one field, and what stands instead if the field is empty."""

    before: str
    field: str
    style: str
    after: str
    otherwise: str


def write(order: AnyOrder, words: Words) -> str:
    return _written(order, words.language, words, lambda kind: words.explain(Cause(kind)))


def english(order: AnyOrder, kinds: Mapping[str, str] | None = None) -> str:
    """With ids for names, which needs no map. `kinds` names the GM's own."""
    return _written(order, "en", None, lambda kind: (kinds or {}).get(kind, kind))


def _written(order: AnyOrder, language: str, words: Words | None, named: Callable[[str], str]) -> str:
    pieces = []
    for before, field, style, after, otherwise in _template(str(order.__struct_config__.tag), language):
        value = getattr(order, field) if field else True
        if value is None or value is False or value == ():
            pieces.append(otherwise)
        elif field == "kind" and value in OWN_KINDS:
            pieces += before, _own_kind(named(value), style, language), after
        elif style in OWN_KINDS:
            name, said = named(style), _value(field, "", value, language, words)
            pieces += before, f"{name} {said}" if field == style else f"{said} {name}", after
        else:
            pieces += before, _value(field, style, value, language, words), after
    text = "".join(pieces)
    return _DOUBLED.sub(r" \1ъ\1 ", text) if language == "bg" else text


def _own_kind(name: str, style: str, language: str) -> str:
    if style == "counted":
        return name if language == "en" else f"× {name}"
    if language == "ru":
        name = russian_cases(name)[INSTRUMENTAL if style else ACCUSATIVE]
    return f"{_WITH[language]} {name}" if style else name


def _value(field: str, style: str, value: Any, language: str, words: Words | None) -> str:
    if value is True:
        return ""
    if field in ("kind", "branch"):
        return str(_forms()["kinds"][style or "plain"][value][language])
    if style == "turns":
        return str(_forms()["turns"][language][Locale.parse(language).plural_form(value)])
    if isinstance(value, Decimal):
        return f"{value.normalize():f}".replace(".", "." if language == "en" else ",")
    if not isinstance(value, str | tuple):
        return str(value)
    ids = (value,) if isinstance(value, str) else value
    if words is None:
        return ", ".join(ids)
    name = _nation if field == "nation" or style == "nations" else _place
    return ", ".join(name(id_, words) for id_ in ids)


def _place(id_: str, words: Words) -> str:
    """Its name, unless another place shares it."""
    name = words.place(id_)
    return name if words.board.place_names.find(name) == (id_,) else id_


def _nation(id_: str, words: Words) -> str:
    name = words.faction(id_)
    return name if words.board.faction_names.find(name) == (id_,) else id_


@cache
def _forms() -> Mapping[str, Any]:
    return tomllib.loads(Path(__file__).with_name("forms.toml").read_text("utf-8"))


@cache
def _template(order: str, language: str) -> tuple[Segment, ...]:
    pieces = re.findall(r"\[([^]]*)\]|([^[{]*\{[^}]*\}|[^[{]+)", _forms()["orders"][order][language])
    return tuple(_segment(optional or plain) for optional, plain in pieces)


def _segment(piece: str) -> Segment:
    text, _, otherwise = piece.partition("|")
    before, field, style, after = _FIELD.split(text) if "{" in text else (text, "", "", "")
    return Segment(before, field, style, after, otherwise)
