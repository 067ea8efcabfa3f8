"""Every fault of a position that came from a file or a GM's correction."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from rules.core.records import Cause, Number, cause
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import CENT, ZERO, cents
from rules.diplomacy3.model.figures import Figures
from rules.diplomacy3.model.orders import CORPS, Branch, Kind
from rules.diplomacy3.model.position import UNATTACHED, Position, Unit
from rules.diplomacy3.model.power import CUT_OFF_TURNS
from rules.diplomacy3.model.units import LEAST_MORALE, MOST_AT_ONCE, MOST_EXPERIENCE, MOST_MORALE, UNITS
from rules.diplomacy3.orders.planning.dealings import MAX_RATE, MAX_TERM

MOST = 10**12 - 1
_HEADS = {Branch.LAND: Kind.HQ, Branch.NAVAL: Kind.COMMAND}


def validate(position: Position) -> tuple[Cause, ...]:
    """The rest is looked at only when every name is known."""
    faults = list(_unknown_names(position)) or [*_nations(position), *_units(position), *_credit(position)]
    return tuple(fault for index, fault in enumerate(faults) if index == 0 or fault != faults[index - 1])


def _unknown_names(position: Position) -> Iterator[Cause]:
    nations = {*position.winners, *(offer.borrower for offer in position.offers)}
    nations.update(party for loan in position.loans for party in (loan.lender, loan.borrower))
    nations.update(id_ for p in position.provinces.values() for id_ in (p.owner, p.founder) if id_)
    provinces = {*position.provinces, *(b.place for s in position.secrets.values() for b in s.building)}
    for nation in position.factions.values():
        honours = nation.honours
        nations.update(nation.allows, honours.capitals, honours.annexations, honours.vassals)
        nations.update([nation.suzerain] if nation.suzerain else ())
        provinces.update([nation.capital], (stance.place for stance in nation.stances))
    provinces.update(unit.place for unit in position.armies if unit.place not in position.board.seas)
    yield from (cause("fault_nation", nation=id_) for id_ in sorted(nations - position.factions.keys()))
    yield from (cause("fault_place", place=id_) for id_ in sorted(provinces - set(position.board.provinces)))


def _within(value: Number, low: Number, high: Number) -> bool:
    return Decimal(value).is_finite() and low <= value <= high and cents(Decimal(value)) == value


def _nations(position: Position) -> Iterator[Cause]:
    landed = {province.owner for province in position.provinces.values()}
    present = (
        landed | {unit.owner for unit in position.armies} | {n.suzerain for n in position.factions.values()}
    )
    present.update(party for loan in position.loans for party in (loan.lender, loan.borrower))
    for id_, nation in position.factions.items():
        if nation.alive and (id_ not in landed or nation.annexed):
            yield cause("fault_landless", nation=id_)
        if not nation.alive and id_ in present:
            yield cause("fault_defeated", nation=id_)
        if _own_overlord(position, id_):
            yield cause("fault_suzerain", nation=id_)
        for name, value, low, high in _figures(position, id_):
            if not _within(value, low, high):
                yield cause("fault_figure", nation=id_, name=name, low=str(low), high=str(high))
        for stance in nation.stances:
            strange = set(stance.against).difference(position.board.neighbours[stance.place])
            yield from (cause("not_neighbours", place=stance.place, other=other) for other in sorted(strange))


def _own_overlord(position: Position, nation: str) -> bool:
    chain: list[str | None] = [nation]
    while (last := chain[-1]) and last not in chain[:-1]:
        chain.append(position.factions[last].suzerain)
    return chain[-1] == nation


def _figures(position: Position, id_: str) -> Iterator[tuple[str, Number, Number, Number]]:
    nation, secrets = position.factions[id_], position.secrets[id_]
    yield "treasury", nation.treasury, -MOST, MOST
    yield "ammo", nation.ammo, 0, MOST
    yield "size", nation.size, 1, len(position.board.provinces)
    for service in (secrets.land, secrets.naval):
        yield "experience", service.experience, 0, MOST_EXPERIENCE
        yield "morale", service.morale, LEAST_MORALE, MOST_MORALE
        yield "training", service.training, 0, 3
    for building in secrets.building:
        yield "building", building.count, 1, MOST if building.kind in CORPS else MOST_AT_ONCE


def _units(position: Position) -> Iterator[Cause]:
    names = Counter(map(_name, position.armies))
    for unit in position.armies:
        about = {"nation": unit.owner, "kind": unit.kind.value, "place": unit.place}
        head = unit.owner, unit.army, _HEADS[UNITS[unit.kind].branch], "", 0
        if names[_name(unit)] > 1:
            yield cause("fault_unit_twice", **about)
        if not _may_stand(position, unit):
            yield cause("fault_unit_place", **about)
        if unit.kind not in position.house_rules.kinds:
            yield cause("no_such_kind")
        if not _is_possible(unit, position.house_rules):
            yield cause("fault_strength", **about)
        if unit.army != UNATTACHED and head not in names:
            yield cause("fault_headless", army=unit.army, **about)


def _name(unit: Unit) -> tuple[str, int, Kind, str, int]:
    return unit.owner, unit.army, unit.kind, unit.place if unit.is_troops else "", unit.number


def _may_stand(position: Position, unit: Unit) -> bool:
    """Troops may be given on unfriendly ground: the turn's end moves them (D2.2)."""
    if unit.place in position.board.seas:
        return unit.kind is Kind.FLEET and unit.army != UNATTACHED
    if UNITS[unit.kind].branch is Branch.NAVAL and not position.board.is_port(unit.place):
        return False
    if unit.is_troops and unit.army == UNATTACHED:
        return ground.homeland(position, unit.owner)(unit.place)
    return unit.place in position.provinces


def _is_possible(unit: Unit, rules: Figures) -> bool:
    """A part may be over its full strength by what rounding its corps to 0.01 hides."""
    slack = rules.units[unit.kind].strength / Decimal(50) if unit.is_troops else ZERO
    lowest_army = 1 if unit.kind in _HEADS.values() else UNATTACHED
    return (
        _within(unit.corps, CENT, MOST // 1000)
        and _within(unit.strength, CENT, unit.full(rules) + slack)
        and 0 <= unit.cut_off < CUT_OFF_TURNS
        and unit.army >= lowest_army
        and (unit.number > 0) == (unit.kind is Kind.FLEET)
    )


def _credit(position: Position) -> Iterator[Cause]:
    for loan in position.loans:
        sums = _within(loan.principal, 0, MOST) and _within(loan.overdue, 0, MOST) and loan.owed > 0
        if not (sums and _within(loan.rate, 0, MAX_RATE) and loan.lender != loan.borrower):
            yield cause("fault_loan", lender=loan.lender, borrower=loan.borrower)
    seekers = Counter(offer.borrower for offer in position.offers)
    for offer in position.offers:
        nation = position.factions[offer.borrower]
        terms = _within(offer.amount, CENT, MOST) and _within(offer.rate, 0, MAX_RATE)
        if (
            nation.played
            or not nation.alive
            or seekers[offer.borrower] > 1
            or not (terms and 0 < offer.turns <= MAX_TERM)
        ):
            yield cause("fault_offer", nation=offer.borrower)
