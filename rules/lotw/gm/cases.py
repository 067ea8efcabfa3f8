"""A position as a case file has it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, cast

import msgspec

from rules.core.case import Case
from rules.core.dice import Dice
from rules.core.files import convert
from rules.core.phase import Options
from rules.core.phrases import at, say
from rules.core.records import FileError, Record
from rules.lotw.gm import setup
from rules.lotw.model import land, money
from rules.lotw.model.house_rules import HouseRules
from rules.lotw.model.position import Faction, Position, Province, Secrets, War
from rules.lotw.turn import capitals


class _Faction(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    provinces: tuple[str, ...] = ()
    capital: str | None = None  # if it is not the first province
    stand_in: str | None = None
    played: bool = True
    allows: tuple[str, ...] = ()
    money: Mapping[str, int] | None = None  # fresh
    plague_used: bool = False
    absences: int = 0
    no_shows: int = 0


class _Pacifying(Record, frozen=True, forbid_unknown_fields=True):
    faction: str
    turns: int


class _World(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    rebel: tuple[str, ...] = ()
    unrest: tuple[str, ...] = ()  # below their garrison last turn
    pacifying: Mapping[str, _Pacifying] = {}
    guests: Mapping[str, tuple[str, ...]] = {}
    war: War | None = None
    secrets: Secrets | None = None


def from_case(case: Case) -> Position:
    world = convert(case.rest, _World, "case")
    position = _as_on_the_map(case) if case.factions is None else _as_listed(case, case.factions, world)
    provinces = dict(position.provinces)
    for place, changes in _counters(world):
        provinces[place] = provinces.get(place, Province()).but(**changes)
    return position.but(provinces=provinces, war=world.war, secrets=world.secrets or Secrets())


def _as_on_the_map(case: Case) -> Position:
    position = setup.setup(Options(case.board, case.house_rules, case.played), Dice(case.seed))
    return capitals.open_unplayed_land(position).but(turn=case.turn) if case.turn else position


def _as_listed(case: Case, listed: Mapping[str, Any], world: _World) -> Position:
    specs = {id_: convert(spec or {}, _Faction, f"factions.{id_}") for id_, spec in listed.items()}
    provinces = dict.fromkeys(case.board.provinces, Province())
    fresh: money.Money = defaultdict(dict)
    spent: money.Money = defaultdict(dict)
    for id_, spec in specs.items():
        for place in spec.provinces:
            if place in provinces and provinces[place].owner:
                raise FileError(at(f"factions.{id_}", say("province {place} is listed twice", place=place)))
            provinces[place] = Province(owner=id_)
        allowances = dict.fromkeys(
            spec.provinces if spec.played else (), land.allowance(id_, cast(HouseRules, case.house_rules))
        )
        for place, amount in (allowances if spec.money is None else spec.money).items():
            money.put(fresh, place, id_, amount)
    for march in world.war.marches if world.war else ():
        money.add(spent, march.target, march.faction, march.amount)
    assert isinstance(case.house_rules, HouseRules)
    return Position(
        board=case.board,
        house_rules=case.house_rules,
        turn=case.turn,
        factions={id_: _faction(spec) for id_, spec in specs.items()},
        provinces=provinces,
        armies=money.as_armies(fresh, spent),
    )


def _faction(spec: _Faction) -> Faction:
    return Faction(
        played=spec.played,
        alive=bool(spec.provinces),
        capital=spec.capital or next(iter(spec.provinces), None),
        stand_in=spec.stand_in,
        allows=tuple(sorted(set(spec.allows))),
        plague_used=spec.plague_used,
        absences=spec.absences,
        no_shows=spec.no_shows,
    )


def _counters(world: _World) -> Iterator[tuple[str, dict[str, Any]]]:
    yield from ((place, {"rebel": True}) for place in world.rebel)
    yield from ((place, {"unrest": 1}) for place in world.unrest)
    yield from ((place, {"pacifier": by.faction, "held": by.turns}) for place, by in world.pacifying.items())
    yield from ((place, {"guests": guests}) for place, guests in world.guests.items())


def to_case(position: Position) -> dict[str, Any]:
    provinces = {place: position.provinces[place] for place in land.in_order(position.provinces)}
    world = _World(
        tuple(id_ for id_, province in provinces.items() if province.rebel),
        tuple(id_ for id_, province in provinces.items() if province.unrest),
        {id_: _Pacifying(p.pacifier, p.held) for id_, p in provinces.items() if p.pacifier},
        {id_: province.guests for id_, province in provinces.items() if province.guests},
        position.war,
        None if position.secrets == Secrets() else position.secrets,
    )
    factions = {id_: _written(position, id_) for id_ in position.factions}
    plain: dict[str, Any] = msgspec.to_builtins({"factions": factions}) | msgspec.to_builtins(world)
    return plain


def _written(position: Position, faction: str) -> _Faction:
    state = position.factions[faction]
    own = tuple(sorted(land.provinces_of(position, faction), key=lambda place: place != state.capital))
    return _Faction(
        own,
        None if state.capital in own else state.capital,
        state.stand_in,
        state.played,
        state.allows,
        money.of(position, faction, "fresh") if state.played or land.is_played(position, faction) else None,
        state.plague_used,
        state.absences,
        state.no_shows,
    )
