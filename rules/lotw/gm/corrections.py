"""The GM's corrections of a position."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

import msgspec

from rules.core.entry import Field, Form
from rules.core.orders import MAX_DIGITS
from rules.core.records import Record, Refusal
from rules.core.words import Words
from rules.lotw.gm.validate import validate
from rules.lotw.model import land, money
from rules.lotw.model.position import Position, Province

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


class _Capital(Record, frozen=True):
    faction: str
    place: str


class _Permissions(Record, frozen=True):
    faction: str
    allows: tuple[str, ...] | None = None


class _Plague(Record, frozen=True):
    faction: str
    used: bool | None = None


def corrections(position: Position, words: Words) -> tuple[Form, ...]:
    played = {id_: words.faction(id_) for id_ in land.played(position)}
    who = Field("faction", words("Faction"), "one", played)
    place = Field("place", words("Place"), "one", _places(position.board.places, words))
    amount = Field("amount", words("Fresh"), "integer", low=0, high=MOST_MONEY)
    note = words("The faction's total returns to its allowance at the change of turn.")
    funds = Form("money", words("Set the money in a place"), (who, place, amount), note)
    return (funds,) if position.war else (funds, *_between_battles(position, who, words))


def _between_battles(position: Position, who: Field, words: Words) -> tuple[Form, ...]:
    alive = {id_: words.faction(id_) for id_, state in position.factions.items() if state.alive}
    province = Field("place", words("Province"), "one", _places(position.provinces, words))
    owner = Field("owner", words("Owner"), "one", alive, required=False, help=words("Blank makes it rebel."))
    turns = Field("turns", words("Turns already counted"), "integer", low=0, high=land.TURNS_TO_PACIFY)
    pacifier = who.but(name="pacifier", label=words("Who is pacifying it, if it is rebel"), required=False)
    allows = Field("allows", words("Allows in"), "several", who.options, required=False)
    used = Field("used", words("Its one plague has been declared."), "flag", required=False)
    return (
        Form("owner", words("Set a province's owner"), (province, owner)),
        Form("count", words("Set the count toward revolt or pacifying"), (province, turns, pacifier)),
        Form("capital", words("Set a faction's capital"), (who, province)),
        Form("permissions", words("Set whom a faction allows in"), (who, allows)),
        Form("plague", words("Set whether a plague has been used"), (who, used)),
    )


def _places(ids: Iterable[str], words: Words) -> dict[str, str]:
    return {id_: words.place(id_) for id_ in land.in_order(ids)}


def correct(position: Position, kind: str, values: Mapping[str, Any]) -> Position:
    if position.war and kind != "money":
        raise Refusal("fault_during_battles")
    corrected = _corrected(position, kind, values)
    if faults := validate(corrected):
        raise Refusal(faults[0].code, **faults[0].values)
    return corrected


def _corrected(position: Position, kind: str, values: Mapping[str, Any]) -> Position:
    match kind:
        case "money":
            return _set_money(position, _read(values, _Money))
        case "owner":
            return _set_owner(position, _read(values, _Owner))
        case "count":
            return _set_count(position, _read(values, _Count))
        case "capital":
            capital = _read(values, _Capital)
            return _set_faction(position, capital.faction, capital=capital.place, stand_in=None)
        case "permissions":
            given = _read(values, _Permissions)
            allows = tuple(sorted(set(given.allows or ()) - {given.faction}))
            return _set_faction(position, given.faction, allows=allows)
        case "plague":
            plague = _read(values, _Plague)
            return _set_faction(position, plague.faction, plague_used=bool(plague.used))
    raise Refusal("fault_correction")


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


def _set_faction(position: Position, faction: str, **changes: object) -> Position:
    if faction not in position.factions:
        raise Refusal("fault_faction", name=faction)
    return position.with_faction(faction, **changes)
