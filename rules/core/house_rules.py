"""House rules: typed settings with a range and help text, which a GM may change for one game."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

import msgspec

from rules.core.phrases import say
from rules.core.records import Cause, FileError, Number, Record
from rules.core.words import Words


class HouseRules(Record, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Subclass it with fields such as `luck: Annotated[int, Setting("D6.1", ...)] = 0`.

    A released default never changes, since stored games rely on it: a new edition gives another value.
    """


class Setting(NamedTuple):
    clause: str
    label: str  # the label, help and choices' labels are marked with `N_`
    help: str
    low: Number | None = None
    high: Number | None = None
    choices: Mapping[str, str] | None = None
    before_start: bool = False  # it cannot be changed in a running game


class HouseRule(NamedTuple):
    name: str
    type: Any  # int, Decimal, bool or a Literal of the choices
    default: Any
    setting: Setting


H = TypeVar("H", bound=HouseRules)


def listed(kind: type[HouseRules]) -> tuple[HouseRule, ...]:
    defaults = kind()
    return tuple(
        HouseRule(name, get_args(hint)[0], getattr(defaults, name), get_args(hint)[1])
        for name, hint in get_type_hints(kind, include_extras=True).items()
        if get_origin(hint) is Annotated
    )


def spell(rule: HouseRule, chosen: HouseRules, words: Words) -> str:
    value = getattr(chosen, rule.name)
    if isinstance(value, bool):
        return words.explain(Cause("yes" if value else "no"))
    return words(rule.setting.choices[value]) if rule.setting.choices else words.number(value)


def parse(kind: type[H], values: Mapping[str, Any]) -> H:
    try:
        house_rules = msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        raise FileError(f"house_rules: {error}") from error
    for name, _, _, setting in listed(kind):
        value, low, high = getattr(house_rules, name), setting.low, setting.high
        if low is not None and high is not None and not (Decimal(value).is_finite() and low <= value <= high):
            raise FileError(
                say(
                    "house_rules: {name} must be from {low} to {high}, not {value}",
                    name=name,
                    low=low,
                    high=high,
                    value=value,
                )
            )
    return house_rules
