"""Incomes, prices and the figures of D3.3 as house rules, and the GM's own kinds of corps (D3.9)."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

import msgspec

from rules.core import house_rules
from rules.core.house_rules import Setting
from rules.core.words import LANGUAGES, N_
from rules.diplomacy3.model.orders import CORPS, OWN_KINDS, Kind
from rules.diplomacy3.model.units import AMMO_PRICE, UNITS, UnitType

OwnNames = tuple[tuple[Kind, tuple[str, ...]], ...]

PROVINCE_INCOME = 10
CAPITAL_INCOME = 50
TRIBUTE = Decimal("0.5")  # D9.2

_MONEY, _UNITS, _OWN = N_("Incomes and prices"), N_("Unit figures"), N_("Your own kinds of unit")
_CENT, _TENTH = Decimal("0.01"), Decimal("0.1")
# Whatever is divided by stays above 0. Every march is tried, so a long range would be slow.
FIGURES = {
    "price": Setting("D3.3", N_("Price"), "", _TENTH, 10_000),
    "build_turns": Setting("D3.3", N_("Turns to build"), "", 1, 50),
    "upkeep": Setting("D3.3", N_("Upkeep"), "", 0, 1000),
    "ammo": Setting("D3.3", N_("Ammunition"), "", 0, 10_000),
    "strength": Setting("D3.3", N_("Strength"), "", 1, 10_000),
    "moves": Setting("D3.3", N_("Range"), "", 1, 4),
    "attack": Setting("D3.3", N_("Attack"), "", _TENTH, 20),
    "defence": Setting("D3.3", N_("Defence"), "", _TENTH, 20),
    "training": Setting("D3.3", N_("Training at level 1"), "", 0, 1000),
    "point_price": Setting("D3.3", N_("Price of a strength point"), "", _CENT, 1000),
    "attaching": Setting("D4.3", N_("Price of attaching"), "", 0, 1000),
    "fare": Setting("D5.6", N_("Fare for a step"), "", 0, 1000),
    "landing": Setting("D5.7", N_("Attack in a landing"), "", _TENTH, 20),
}
_NAMES = {
    "en": Setting("D3.9", N_("Name in English"), "", high=30, example=N_("artillery")),
    "bg": Setting("D3.9", N_("Name in Bulgarian"), "", high=30, example="артилерия"),
    "ru": Setting("D3.9", N_("Name in Russian"), "", high=30, example="артиллерия"),
}
SYMBOLS = {
    "artillery": N_("● Artillery"),
    "armour": N_("⬭ Armour"),
    "engineers": N_("⊓ Engineers"),
    "mountain": N_("▲ Mountain troops"),
    "guards": N_("★ Guards"),
}
_OWN_HELP = N_(
    "Name a kind, and it can be built like infantry. Empty its names to remove it: its corps become infantry."
)


def figures_of(kind: Kind) -> list[str]:
    """Those that mean something for it: a fleet has no fare, and an HQ no attack."""
    return [name for name in FIGURES if getattr(UNITS[kind], name)]


def _fields() -> Iterator[tuple[str, Any, Any]]:
    for kind, usual in UNITS.items():
        cell: dict[str, Any] = {"table": _UNITS, "column": kind.value}
        if kind in OWN_KINDS:
            cell |= {"table": _OWN, "clause": "D3.9", "help": _OWN_HELP}
            for language, setting in _NAMES.items():
                yield f"{kind}_name_{language}", Annotated[str, setting._replace(**cell)], ""
            symbol = Setting("", N_("Symbol"), "", choices=SYMBOLS)._replace(**cell)
            yield f"{kind}_symbol", Annotated[str, symbol], "artillery"
        for name in figures_of(kind):
            setting, value = FIGURES[name]._replace(**cell), getattr(usual, name)
            if name == "moves" and kind in (Kind.FLEET, Kind.COMMAND):
                setting = setting._replace(high=10)
            yield f"{kind}_{name}", Annotated[type(value), setting], value


if TYPE_CHECKING:
    _UnitFigures = house_rules.HouseRules
else:  # a field for each kind and figure, such as `infantry_price`
    _UnitFigures = msgspec.defstruct(
        "_UnitFigures", list(_fields()), bases=(house_rules.HouseRules,), frozen=True, kw_only=True
    )


class Figures(_UnitFigures, frozen=True, kw_only=True, dict=True):
    province_income: Annotated[
        int, Setting("D3.1", N_("Income of a province"), "", 1, 10_000, table=_MONEY)
    ] = PROVINCE_INCOME
    capital_income: Annotated[
        int, Setting("D3.1", N_("Income of your capital"), "", 1, 10_000, table=_MONEY)
    ] = CAPITAL_INCOME
    ammo_price: Annotated[
        Decimal, Setting("D3.5", N_("Price of 1 ammunition"), "", _CENT, 100, table=_MONEY)
    ] = AMMO_PRICE
    tribute_percent: Annotated[
        int, Setting("D9.2", N_("A vassal's tribute, % of income"), "", 0, 100, table=_MONEY)
    ] = int(100 * TRIBUTE)

    @cached_property
    def units(self) -> Mapping[Kind, UnitType]:
        return {
            kind: usual._replace(**{name: getattr(self, f"{kind}_{name}") for name in _FIGURES_OF[kind]})
            for kind, usual in UNITS.items()
        }

    @cached_property
    def own_names(self) -> OwnNames:
        """The GM's kinds with their names in each of `LANGUAGES`. One name serves for those left empty."""
        typed = {kind: [getattr(self, f"{kind}_name_{each}") for each in LANGUAGES] for kind in OWN_KINDS}
        return tuple(
            (kind, tuple(name or first for name in names))
            for kind, names in typed.items()
            if (first := next(filter(None, names), ""))
        )

    @cached_property
    def corps(self) -> tuple[Kind, ...]:
        """The kinds of troops that this game has."""
        return tuple(kind for kind in self.kinds if kind in CORPS)

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(kind for kind in Kind if kind not in OWN_KINDS or kind in dict(self.own_names))

    def names(self, language: str) -> Mapping[str, str]:
        return {kind.value: names[LANGUAGES.index(language)] for kind, names in self.own_names}

    def symbol(self, kind: Kind) -> Any:
        """The shape of its counter."""
        return getattr(self, f"{kind}_symbol") if kind in OWN_KINDS else kind.value


_FIGURES_OF = {kind: figures_of(kind) for kind in Kind}
USUAL = Figures()
