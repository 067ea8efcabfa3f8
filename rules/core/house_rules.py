"""House rules: typed settings with a range and help text, which a GM may change for one game."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

import msgspec

from rules.core.phrases import say
from rules.core.records import Cause, FileError, Number, Record
from rules.core.words import N_, Words

NAME = re.compile(r"([^\W\d_]+([ -][^\W\d_]+)*)?")  # words of letters, which an order can hold


class HouseRules(Record, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Subclass it with fields such as `luck: Annotated[int, Setting("D6.1", ...)] = 0`.

    A released default never changes, since stored games rely on it: a new edition gives another value.
    """

    def names(self, language: str) -> Mapping[str, str]:
        """What the GM has named, by the code of the cause whose wording it replaces."""
        return {}


class Setting(NamedTuple):
    clause: str
    label: str  # the label, help and choices' labels are marked with `N_`
    help: str
    low: Number | None = None
    high: Number | None = None
    choices: Mapping[str, str] | None = None
    before_start: bool = False  # it cannot be changed in a running game
    table: str = ""  # the title of the table of figures that it is edited in, marked with `N_`
    column: str = ""  # the code of the cause that heads its column there; its label heads the row
    late: bool = False  # it is newer than the game's first release, so its default is left out of digests
    example: str = ""  # for a name, whose `high` is its greatest length


class HouseRule(NamedTuple):
    name: str
    type: Any  # int, Decimal, bool, str or a Literal of the choices
    default: Any
    setting: Setting

    @property
    def is_name(self) -> bool:
        return self.type is str and not self.setting.choices


H = TypeVar("H", bound=HouseRules)


@cache
def listed(kind: type[HouseRules]) -> tuple[HouseRule, ...]:
    """Those in tables come last."""
    defaults = kind()
    rules = (
        HouseRule(name, get_args(hint)[0], getattr(defaults, name), get_args(hint)[1])
        for name, hint in get_type_hints(kind, include_extras=True).items()
        if get_origin(hint) is Annotated
    )
    return tuple(sorted(rules, key=lambda rule: (bool(rule.setting.table), bool(rule.setting.column))))


def unnamed(chosen: HouseRules) -> list[str]:
    """The columns that wait for the GM to name them, and until then play no part."""
    names = [rule for rule in listed(type(chosen)) if rule.is_name]
    named = {rule.setting.column for rule in names if getattr(chosen, rule.name)}
    return [column for column in dict.fromkeys(rule.setting.column for rule in names) if column not in named]


def in_short(chosen: HouseRules) -> dict[str, Any]:
    """Its values, without the figures in tables and the late rules that are at their defaults."""
    values = msgspec.structs.asdict(chosen)
    for rule in listed(type(chosen)):
        if (rule.setting.table or rule.setting.late) and values[rule.name] == rule.default:
            del values[rule.name]
    return values


def heading(column: str, words: Words) -> str:
    return words.format_field(words.explain(Cause(column)), "capital")


def label(rule: HouseRule, words: Words) -> str:
    """Whole, for use away from its table."""
    text, column = words(rule.setting.label), rule.setting.column
    return f"{heading(column, words)}, {text[:1].lower()}{text[1:]}" if column else text


def spell(rule: HouseRule, chosen: HouseRules, words: Words) -> str:
    value = getattr(chosen, rule.name)
    if isinstance(value, bool):
        return words.explain(Cause("yes" if value else "no"))
    if rule.is_name:
        return value or "–"
    return words(rule.setting.choices[value]) if rule.setting.choices else words.number(value)


def parse(kind: type[H], values: Mapping[str, Any]) -> H:
    try:
        house_rules = msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        raise FileError(f"house_rules: {error}") from error
    for rule in listed(kind):
        if (value := getattr(house_rules, rule.name)) is not rule.default and (fault := _fault(rule, value)):
            raise FileError(
                say(fault, name=rule.name, low=rule.setting.low, high=rule.setting.high, value=value)
            )
    return house_rules


def _fault(rule: HouseRule, value: Any) -> str:
    low, high, choices = rule.setting.low, rule.setting.high, rule.setting.choices
    if choices:
        return "" if value in choices else N_("house_rules: {name} cannot be {value}")
    if rule.is_name:
        fits = NAME.fullmatch(value) and len(value) <= (high or 0)
        return "" if fits else N_("house_rules: {name} must be words of at most {high} letters in all")
    if low is not None and high is not None and not (Decimal(value).is_finite() and low <= value <= high):
        return N_("house_rules: {name} must be from {low} to {high}, not {value}")
    is_fine = rule.setting.table and round(value, 2) != value
    return N_("house_rules: {name} may have at most two decimals") if is_fine else ""
