"""The GM's corrections of a position."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

import msgspec

from rules.core.entry import Field, Form
from rules.core.orders import MAX_DIGITS
from rules.core.records import Record, Refusal
from rules.core.words import Words
from rules.lotw import land, money
from rules.lotw.state import Position, Province
from rules.lotw.validate import validate

MOST_MONEY = 10 ** (MAX_DIGITS - 3)
T = TypeVar("T")


class _Money(Record, frozen=True):
    faction: str
    place: str
    amount: Annotated[int, msgspec.Meta(ge=0, le=MOST_MONEY)]


class _Owner(Record, frozen=True):
    place: str
    owner: str | None = None


class _Count(Record, frozen=True):
    place: str
    turns: int
    pacifier: str | None = None


class _Faction(Record, frozen=True):
    faction: str
    capital: str | None = None
    allows: tuple[str, ...] | None = None
    plague_used: bool | None = None


def corrections(position: Position, words: Words) -> tuple[Form, ...]:
    def factions(ids: Iterable[str]) -> dict[str, str]:
        return {id_: words.faction(id_) for id_ in ids}

    played, alive = (
        factions(land.played(position)),
        factions(f for f, s in position.factions.items() if s.alive),
    )
    places = {id_: words.place(id_) for id_ in land.in_order(position.board.places)}
    provinces = {id_: name for id_, name in places.items() if id_ in position.provinces}
    who, province = (
        Field("faction", words("Faction"), "one", played),
        Field("place", words("Province"), "one", provinces),
    )
    amount = Field("amount", words("Fresh"), "integer", low=0, high=MOST_MONEY)
    funds = Form(
        "money",
        words("Set the money in a place"),
        (who, Field("place", words("Place"), "one", places), amount),
        words("The faction's total returns to its allowance at the change of turn."),
    )
    owner = Field("owner", words("Owner"), "one", alive, required=False, help=words("Blank makes it rebel."))
    count = (
        Field("turns", words("Turns already counted"), "integer", low=0, high=land.TURNS_TO_PACIFY),
        Field("pacifier", words("Who is pacifying it, if it is rebel"), "one", played, required=False),
    )
    faction = (
        Field(
            "capital",
            words("Capital"),
            "one",
            provinces,
            required=False,
            help=words("Blank changes nothing."),
        ),
        Field("allows", words("Allows in"), "several", played, required=False),
        Field("plague_used", words("Its one plague has been declared."), "flag", required=False),
    )
    on_land = (
        Form("owner", words("Set a province's owner"), (province, owner)),
        Form("count", words("Set the count toward revolt or pacifying"), (province, *count)),
        Form("faction", words("Set a faction's capital, permissions and plague"), (who, *faction)),
    )
    return (funds,) if position.war else (funds, *on_land)


def correct(position: Position, kind: str, values: Mapping[str, Any]) -> Position:
    if position.war and kind != "money":
        raise Refusal("fault_during_battles")
    match kind:
        case "money":
            position = _set_money(position, _read(values, _Money))
        case "owner":
            position = _set_owner(position, _read(values, _Owner))
        case "count":
            position = _set_count(position, _read(values, _Count))
        case "faction":
            position = _set_faction(position, _read(values, _Faction))
        case _:
            raise Refusal("fault_correction")
    if faults := validate(position):
        raise Refusal(faults[0].code, **faults[0].values)
    return position


def _read(values: Mapping[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert({name: value for name, value in values.items() if value != ""}, kind)
    except msgspec.ValidationError:
        raise Refusal("fault_correction") from None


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


def _set_faction(position: Position, change: _Faction) -> Position:
    if change.faction not in position.factions:
        raise Refusal("fault_faction", name=change.faction)
    if change.capital:
        position = position.with_faction(change.faction, capital=change.capital, stand_in=None)
    allows = tuple(sorted(set(change.allows or ()) - {change.faction}))
    return position.with_faction(change.faction, allows=allows, plague_used=bool(change.plague_used))
