"""Positions as case files give them; `docs/games/diplomacy3.md` lists the keys."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from msgspec import field, structs

from rules.core.case import Case
from rules.core.dice import Dice
from rules.core.files import convert
from rules.core.phase import Options
from rules.core.phrases import at, say
from rules.core.records import FileError, Record
from rules.diplomacy3.gm.setup import bare_position, setup
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import ZERO, cents, evenly
from rules.diplomacy3.model.figures import Figures
from rules.diplomacy3.model.orders import CORPS, OWN_KINDS, Branch, Kind
from rules.diplomacy3.model.position import (
    STEADY,
    UNATTACHED,
    Building,
    Honours,
    Loan,
    Nation,
    Offer,
    Position,
    Province,
    Secrets,
    Service,
    Stance,
    Unit,
)


class _Keys(Record, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class _Troops(_Keys, frozen=True, kw_only=True):
    corps: Decimal
    places: str | tuple[str, ...] = field(name="in")
    strength: Decimal | None = None
    cut_off: int = 0


class _OfKind(_Troops, frozen=True, kw_only=True):
    kind: Kind


class _Army(_Keys, frozen=True, kw_only=True):
    hq: str
    hq_strength: Decimal | None = None
    infantry: _Troops | tuple[_Troops, ...] = ()
    cavalry: _Troops | tuple[_Troops, ...] = ()
    others: tuple[_OfKind, ...] = ()  # of the GM's own kinds
    idle_attacks: int = 0
    idle_defences: int = 0


class _Fleet(_Keys, frozen=True, kw_only=True):
    place: str = field(name="in")
    number: int | None = None
    strength: Decimal | None = None


class _Navy(_Keys, frozen=True, kw_only=True):
    hq: str
    hq_strength: Decimal | None = None
    fleets: tuple[str | _Fleet, ...] = ()


class _Nation(_Keys, frozen=True, kw_only=True):
    provinces: tuple[str, ...] = ()
    capital: str | None = None
    size: int | None = None
    played: bool = True
    undeveloped: bool = False
    treasury: Decimal = Decimal(100)
    ammo: Decimal = Decimal(10000)
    allows: tuple[str, ...] = ()
    suzerain: str | None = None
    annexed: bool = False
    honours: Honours = Honours()
    experience: Mapping[Branch, Decimal] = {}
    morale: Mapping[Branch, Decimal] = {}
    training: Mapping[Branch, int] = {}
    armies: Mapping[int, _Army] = {}
    garrisons: tuple[_OfKind, ...] = ()
    navies: Mapping[int, _Navy] = {}
    fleets: tuple[str | _Fleet, ...] = ()  # unattached
    building: tuple[Building, ...] = ()
    stances: tuple[Stance, ...] = ()


class _Loan(_Keys, frozen=True, kw_only=True):
    lender: str
    borrower: str
    principal: Decimal = ZERO
    rate: Decimal = ZERO
    made: int = 0
    due: int = 0
    overdue: Decimal = ZERO


class _World(_Keys, frozen=True, kw_only=True):
    founders: Mapping[str, str] = {}  # of the provinces that have changed hands
    overseas: tuple[str, ...] = ()
    unsettled: tuple[str, ...] = ()
    loans: tuple[_Loan, ...] = ()
    offers: tuple[Offer, ...] = ()
    winners: tuple[str, ...] = ()


def from_case(case: Case) -> Position:
    world = convert(case.rest, _World, "case")
    options = Options(case.board, case.house_rules, case.played)
    if case.factions is None:
        position = setup(options, Dice(case.seed))
    else:
        position = _described(options, convert(case.factions, dict[str, _Nation], "factions"))
    loans = tuple(Loan(**structs.asdict(loan)) for loan in world.loans)
    provinces = _annotated(position.provinces, world)
    return position.but(
        turn=case.turn, provinces=provinces, loans=loans, offers=world.offers, winners=world.winners
    )


def _annotated(provinces: Mapping[str, Province], world: _World) -> dict[str, Province]:
    if unowned := sorted({*world.founders, *world.overseas, *world.unsettled} - provinces.keys()):
        raise FileError(say("no faction has {places}", places=", ".join(unowned)))
    return {
        place: province.but(
            founder=world.founders.get(place, province.founder),
            overseas=province.overseas or place in world.overseas,
            unsettled=place in world.unsettled,
        )
        for place, province in provinces.items()
    }


def _described(options: Options, nations: Mapping[str, _Nation]) -> Position:
    provinces: dict[str, Province] = {}
    for id_, nation in nations.items():
        for place in nation.provinces:
            if place in provinces:
                raise FileError(at("factions", say("{place} is listed twice", place=place)))
            provinces[place] = Province(owner=id_, founder=id_)
    factions = {id_: _nation(id_, nation) for id_, nation in nations.items()}
    bare = bare_position(options, factions, provinces)
    units = (unit for id_, nation in nations.items() for unit in _units(bare.house_rules, id_, nation))
    return bare.but(
        armies=tuple(sorted(units, key=lambda unit: unit.key)),
        secrets={id_: _secrets(nation) for id_, nation in nations.items()},
    )


def _nation(id_: str, given: _Nation) -> Nation:
    if not (given.capital or given.provinces):
        raise FileError(at(f"factions.{id_}", say("it needs `provinces`, or `capital` if it is defeated")))
    return Nation(
        played=given.played,
        alive=bool(given.provinces),
        treasury=given.treasury,
        capital=given.capital or given.provinces[0],
        size=max(len(given.provinces), 1) if given.size is None else given.size,
        undeveloped=given.undeveloped,
        ammo=given.ammo,
        allows=tuple(sorted(set(given.allows))),
        suzerain=given.suzerain,
        annexed=given.annexed,
        honours=given.honours,
        stances=given.stances,
    )


def _secrets(given: _Nation) -> Secrets:
    land, naval = (
        Service(given.experience.get(b, ZERO), given.morale.get(b, STEADY), given.training.get(b, 0))
        for b in Branch
    )
    return Secrets(land, naval, given.building)


def _strength(rules: Figures, kind: Kind, given: Decimal | None) -> Decimal:
    return Decimal(rules.units[kind].strength) if given is None else given


def _units(rules: Figures, owner: str, given: _Nation) -> Iterator[Unit]:
    for number, army in given.armies.items():
        hq = Unit(
            owner=owner,
            army=number,
            kind=Kind.HQ,
            place=army.hq,
            strength=_strength(rules, Kind.HQ, army.hq_strength),
        )
        yield hq.but(idle_attacks=army.idle_attacks, idle_defences=army.idle_defences)
        for kind, parts in ((Kind.INFANTRY, army.infantry), (Kind.CAVALRY, army.cavalry)):
            for part in parts if isinstance(parts, tuple) else (parts,):
                yield from _troops(rules, owner, number, kind, part)
        for other in army.others:
            yield from _troops(rules, owner, number, other.kind, other)
    for garrison in given.garrisons:
        yield from _troops(rules, owner, UNATTACHED, garrison.kind, garrison)
    for number, navy in given.navies.items():
        yield Unit(
            owner=owner,
            army=number,
            kind=Kind.COMMAND,
            place=navy.hq,
            strength=_strength(rules, Kind.COMMAND, navy.hq_strength),
        )
        yield from _fleets(rules, owner, number, navy.fleets)
    yield from _fleets(rules, owner, UNATTACHED, given.fleets)


def _troops(rules: Figures, owner: str, army: int, kind: Kind, given: _Troops) -> Iterator[Unit]:
    places = sorted([given.places] if isinstance(given.places, str) else given.places)
    strength = given.corps * rules.units[kind].strength if given.strength is None else given.strength
    if not places or kind not in CORPS or cents(given.corps) != given.corps or cents(strength) != strength:
        raise FileError(
            at(f"factions.{owner}", say("troops are a kind of corps, `in` some province, exact to 0.01"))
        )
    shares = zip(places, evenly(given.corps, len(places)), evenly(strength, len(places)), strict=True)
    for place, corps, part in shares:
        yield Unit(
            owner=owner, army=army, kind=kind, place=place, corps=corps, strength=part, cut_off=given.cut_off
        )


def _fleets(rules: Figures, owner: str, navy: int, fleets: tuple[str | _Fleet, ...]) -> Iterator[Unit]:
    for index, given in enumerate(fleets, 1):
        fleet = _Fleet(place=given) if isinstance(given, str) else given
        number = index if fleet.number is None else fleet.number
        yield Unit(
            owner=owner,
            army=navy,
            number=number,
            kind=Kind.FLEET,
            place=fleet.place,
            strength=_strength(rules, Kind.FLEET, fleet.strength),
        )


def to_case(position: Position) -> dict[str, Any]:
    provinces, held = sorted(position.provinces.items()), ground.holdings(position)
    units: dict[str, list[Unit]] = {id_: [] for id_ in position.factions}
    for unit in position.armies:
        units[unit.owner].append(unit)
    world = _World(
        founders={place: p.founder for place, p in provinces if p.founder and p.founder != p.owner},
        overseas=tuple(place for place, province in provinces if province.overseas),
        unsettled=tuple(place for place, province in provinces if province.unsettled),
        loans=tuple(_Loan(**structs.asdict(loan)) for loan in position.loans),
        offers=position.offers,
        winners=position.winners,
    )
    factions = {
        id_: _written(n, position.secrets[id_], held[id_], units[id_]) for id_, n in position.factions.items()
    }
    return {"factions": factions} | {key: value for key, value in structs.asdict(world).items() if value}


def _written(nation: Nation, secrets: Secrets, held: list[str], units: list[Unit]) -> _Nation:
    return _Nation(
        provinces=tuple(sorted(held, key=lambda place: (place != nation.capital, place))),
        capital=None if nation.capital in held else nation.capital,
        size=nation.size,
        played=nation.played,
        undeveloped=nation.undeveloped,
        treasury=nation.treasury,
        ammo=nation.ammo,
        allows=nation.allows,
        suzerain=nation.suzerain,
        annexed=nation.annexed,
        honours=nation.honours,
        experience={branch: secrets.service(branch).experience for branch in Branch},
        morale={branch: secrets.service(branch).morale for branch in Branch},
        training={branch: secrets.service(branch).training for branch in Branch},
        armies={hq.army: _written_army(hq, units) for hq in units if hq.kind is Kind.HQ},
        garrisons=tuple(
            _OfKind(kind=unit.kind, corps=unit.corps, places=unit.place, strength=unit.strength)
            for unit in units
            if unit.is_troops and unit.army == UNATTACHED
        ),
        navies={
            unit.army: _Navy(
                hq=unit.place, hq_strength=unit.strength, fleets=_written_fleets(unit.army, units)
            )
            for unit in units
            if unit.kind is Kind.COMMAND
        },
        fleets=_written_fleets(UNATTACHED, units),
        building=secrets.building,
        stances=nation.stances,
    )


def _written_army(hq: Unit, units: list[Unit]) -> _Army:
    infantry, cavalry = (
        tuple(
            _Troops(corps=unit.corps, places=unit.place, strength=unit.strength, cut_off=unit.cut_off)
            for unit in units
            if unit.army == hq.army and unit.kind is kind
        )
        for kind in (Kind.INFANTRY, Kind.CAVALRY)
    )
    others = tuple(
        _OfKind(kind=u.kind, corps=u.corps, places=u.place, strength=u.strength, cut_off=u.cut_off)
        for u in units
        if u.army == hq.army and u.kind in OWN_KINDS
    )
    army = _Army(hq=hq.place, hq_strength=hq.strength, infantry=infantry, cavalry=cavalry, others=others)
    return army.but(idle_attacks=hq.idle_attacks, idle_defences=hq.idle_defences)


def _written_fleets(navy: int, units: list[Unit]) -> tuple[_Fleet, ...]:
    fleets = (unit for unit in units if unit.kind is Kind.FLEET and unit.army == navy)
    return tuple(_Fleet(place=fleet.place, number=fleet.number, strength=fleet.strength) for fleet in fleets)
