"""The GM's corrections of a position."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from rules.core.corrections import Ask, Correction, Corrections
from rules.core.entry import Form
from rules.core.orders import MAX_DIGITS
from rules.core.records import Record, Refusal
from rules.core.words import N_, Words
from rules.lotw.gm.validate import validate
from rules.lotw.model import land, money
from rules.lotw.model.position import Position, Province

MOST_MONEY = 10 ** (MAX_DIGITS - 3)


def _played(position: Position, words: Words) -> dict[str, str]:
    return {id_: words.faction(id_) for id_ in land.played(position)}


def _alive(position: Position, words: Words) -> dict[str, str]:
    return {id_: words.faction(id_) for id_, state in position.factions.items() if state.alive}


def _places(position: Position, words: Words) -> dict[str, str]:
    return {id_: words.place(id_) for id_ in land.in_order(position.board.places)}


def _provinces(position: Position, words: Words) -> dict[str, str]:
    return {id_: words.place(id_) for id_ in land.in_order(position.provinces)}


_Faction = Annotated[str, Ask(N_("Faction"), _played)]
_Province = Annotated[str, Ask(N_("Province"), _provinces)]


class _Money(Record, frozen=True):
    faction: _Faction
    place: Annotated[str, Ask(N_("Place"), _places)]
    amount: Annotated[int, Ask(N_("Fresh"), low=0, high=MOST_MONEY), msgspec.Meta(ge=0, le=MOST_MONEY)]


class _Owner(Record, frozen=True):
    place: _Province
    owner: Annotated[str | None, Ask(N_("Owner"), _alive, help=N_("Blank makes it rebel."))] = None


class _Count(Record, frozen=True):
    place: _Province
    turns: Annotated[int, Ask(N_("Turns already counted"), low=0, high=land.TURNS_TO_PACIFY)]
    pacifier: Annotated[str | None, Ask(N_("Who is pacifying it, if it is rebel"), _played)] = None


class _Capital(Record, frozen=True):
    faction: _Faction
    place: _Province


class _Permissions(Record, frozen=True):
    faction: _Faction
    allows: Annotated[tuple[str, ...], Ask(N_("Allows in"), _played)] = ()


class _Plague(Record, frozen=True):
    faction: _Faction
    used: Annotated[bool, Ask(N_("Its one plague has been declared."))] = False


def _set_money(position: Position, change: _Money) -> Position:
    fresh = money.by_place(position, "fresh")
    money.put(fresh, change.place, change.faction, change.amount)
    return position.but(armies=money.as_armies(fresh, money.by_place(position, "spent")))


def _set_owner(position: Position, change: _Owner) -> Position:
    return position.with_provinces({change.place: Province(owner=change.owner, rebel=not change.owner)})


def _set_count(position: Position, change: _Count) -> Position:
    province = position.provinces.get(change.place)
    if province is None or (province.rebel and change.turns and not change.pacifier):
        raise Refusal("fault_correction")
    counts = {"held" if province.rebel else "unrest": change.turns}
    counted = province.but(pacifier=change.pacifier if change.turns else None, **counts)
    return position.with_provinces({change.place: counted})


def _set_capital(position: Position, change: _Capital) -> Position:
    return _set_faction(position, change.faction, capital=change.place, stand_in=None)


def _set_permissions(position: Position, change: _Permissions) -> Position:
    return _set_faction(position, change.faction, allows=tuple(sorted({*change.allows} - {change.faction})))


def _set_plague(position: Position, change: _Plague) -> Position:
    return _set_faction(position, change.faction, plague_used=change.used)


def _set_faction(position: Position, faction: str, **changes: object) -> Position:
    if faction not in position.factions:
        raise Refusal("fault_faction", name=faction)
    return position.with_faction(faction, **changes)


_AT_ANY_TIME: tuple[Correction[Position], ...] = (
    Correction(
        "money",
        N_("Set the money in a place"),
        _Money,
        _set_money,
        N_("The faction's total returns to its allowance at the change of turn."),
    ),
)
_BETWEEN_BATTLES: tuple[Correction[Position], ...] = (
    Correction("owner", N_("Set a province's owner"), _Owner, _set_owner),
    Correction("count", N_("Set the count toward revolt or pacifying"), _Count, _set_count),
    Correction("capital", N_("Set a faction's capital"), _Capital, _set_capital),
    Correction("permissions", N_("Set whom a faction allows in"), _Permissions, _set_permissions),
    Correction("plague", N_("Set whether a plague has been used"), _Plague, _set_plague),
)


def _allowed(position: Position) -> Corrections[Position]:
    kinds = _AT_ANY_TIME if position.war else _AT_ANY_TIME + _BETWEEN_BATTLES
    return Corrections(kinds, validate, lambda *_: Refusal("fault_correction"))


def corrections(position: Position, words: Words) -> tuple[Form, ...]:
    return _allowed(position).forms(position, words)


def correct(position: Position, kind: str, values: Mapping[str, Any]) -> Position:
    if position.war and kind != "money":
        raise Refusal("fault_during_battles")
    return _allowed(position).correct(position, kind, values)
