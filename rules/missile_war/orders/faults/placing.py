"""Where each building may stand (W2, W4)."""

from collections.abc import Iterable

from rules.missile_war.model import arms, grid
from rules.missile_war.model.buildings import BUILDINGS, CITIES, MAY_FLOAT, ON_THE_SEA, Kind
from rules.missile_war.model.country import LONGEST_BRIDGE, Country, Settlement
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.matching import Host, host_of
from rules.missile_war.orders.faults.fault import Faults, on_cells

FARMS_AND_TOWNS = (*CITIES, Kind.VILLAGE, Kind.ROBOTS, Kind.MILITARY_TOWN)
WITH_A_RADIUS = (*FARMS_AND_TOWNS, Kind.SLAVES)
BY_A_CITY = (Kind.CLUB, Kind.FOOD_PLANT, Kind.QUARTER, Kind.SCIENCE_CENTRE)


def faults(country: Country) -> Faults:
    for rule in (_ground, _bridges, _inside_radii, _outside_radii, _distances, _slaves, _quotas, _sea_routes):
        yield from rule(country)


def _misplaced(kind: Kind, cells: Iterable[Cell], code: str, **values: int) -> Faults:
    return on_cells(list(cells), code, BUILDINGS[kind].clause, kind=kind.value, **values)


def _ground(country: Country) -> Faults:
    floating = country.radius_of(Kind.WATER_CITY)
    for kind in sorted(set(country.objects.values())):
        cells = country.built(kind)
        if kind in ON_THE_SEA:
            yield from _misplaced(kind, cells & country.land, "needs_sea")
        else:
            yield from _misplaced(
                kind, cells - country.land - (floating if kind in MAY_FLOAT else set()), "needs_land"
            )
        if kind in (Kind.PORT, Kind.MILITARY_PORT):
            yield from _misplaced(
                kind, (c for c in cells & country.land if not country.is_coast(c)), "needs_coast"
            )


def _bridges(country: Country) -> Faults:
    footing = country.land.union(country.objects)
    for bridge in grid.groups(country.built(Kind.BRIDGE) - country.land):
        if len(bridge) > LONGEST_BRIDGE:
            yield from _misplaced(Kind.BRIDGE, bridge, "long_bridge", most=LONGEST_BRIDGE)
        elif any(len(footing.intersection(grid.JOINED[cell])) < 2 for cell in bridge):
            yield from _misplaced(Kind.BRIDGE, bridge, "loose_bridge")


def _inside_radii(country: Country) -> Faults:
    cities, towns = country.radius_of(*CITIES), country.radius_of(Kind.MILITARY_TOWN)
    for kind, radius, code in (
        *((kind, cities, "needs_city") for kind in BY_A_CITY),
        (Kind.FACTORY, country.radius_of(*country.law.factory_hosts), "needs_city"),
        (Kind.HQ, frozenset().union(*(capital.radius for capital in country.capitals)), "needs_capital"),
        (Kind.PARLIAMENT, cities | country.holdings, "needs_settlement"),
        (Kind.CHURCH, cities | country.holdings | country.radius_of(Kind.VILLAGE), "needs_settlement"),
        (Kind.BARRACKS, towns, "needs_town"),
        (Kind.MILITARY_FACTORY, towns, "needs_town"),
        (Kind.SLAVES, country.holdings, "needs_holding"),
    ):
        yield from _misplaced(kind, country.built(kind) - radius, code)


def _outside_radii(country: Country) -> Faults:
    shut_out = {
        Kind.DEFENCE: FARMS_AND_TOWNS,
        Kind.LABORATORY: WITH_A_RADIUS,
        Kind.MILITARY_TOWN: WITH_A_RADIUS,
    }
    if not country.law.stations_in_radii:
        shut_out[Kind.STATION] = FARMS_AND_TOWNS
    for kind, hosts in shut_out.items():
        radii = frozenset().union(*(host.radius - host.cells for host in country.settled(*hosts)))
        yield from _misplaced(kind, country.built(kind) & radii, "in_radius")


def _distances(country: Country) -> Faults:
    settlements = frozenset().union(*(settlement.cells for settlement in country.settlements))
    # What its government lets stand in a village's radius cannot also have to keep away from it.
    welcome = country.built(Kind.CHURCH, *([Kind.STATION] if country.law.stations_in_radii else []))
    for kind, others, least, code in (
        (Kind.VILLAGE, country.buildings - welcome, 5, "near_building"),
        (Kind.DEFENCE, country.buildings, 2, "near_building"),
        (Kind.BUNKER, country.buildings, 10, "near_building"),
        (Kind.ROBOTS, settlements, 7, "near_settlement"),
        (Kind.SECRET_LABORATORY, settlements, 7, "near_settlement"),
    ):
        yield from _misplaced(kind, _crowded(country.built(kind), others, least), code, least=least)


def _crowded(cells: Cells, others: Cells, least: int) -> set[Cell]:
    """Those with another too near, and what is too near them."""
    found: set[Cell] = set()
    for cell in cells:
        if near := grid.square(cell, least - 1) & others - {cell}:
            found |= near | {cell}
    return found


def _slaves(country: Country) -> Faults:
    slaves, colonies = country.built(Kind.SLAVES), country.settled(Kind.COLONY)
    least = min(country.law.slave_distance, country.law.colony_radius)
    near = grid.around(country.built(Kind.COLONY), least - 1)
    yield from _misplaced(Kind.SLAVES, slaves & near, "near_colony", least=least)
    if len(slaves) > len(colonies):
        yield from _misplaced(Kind.SLAVES, slaves, "too_many", most=len(colonies))


def _quotas(country: Country) -> Faults:
    factories = [(s.radius, _most_factories(country, s)) for s in country.settled(*country.law.factory_hosts)]
    yield from _over_quota(country, Kind.FACTORY, factories, "factory_quota")
    for kind, hosts in (Kind.PARLIAMENT, (Kind.CITY, Kind.COLONY)), (Kind.BARRACKS, (Kind.MILITARY_TOWN,)):
        yield from _over_quota(country, kind, [(s.radius, 1) for s in country.settled(*hosts)], "one_each")
    works, most = country.built(Kind.MILITARY_FACTORY), 1 + len(country.built(Kind.BARRACKS))
    if len(works) > most:
        yield from _misplaced(Kind.MILITARY_FACTORY, works, "too_many", most=most)
    adrift = country.built(Kind.SEA_STATION).difference(arms.moorings(country))
    yield from _misplaced(Kind.SEA_STATION, adrift, "needs_military_port", most=arms.MOORING)


def _most_factories(country: Country, host: Settlement) -> int:
    has_district = any(country.objects[cell] is Kind.DISTRICT for cell in host.cells)
    return len(host.radius if has_district else host.cells)


def _over_quota(country: Country, kind: Kind, hosts: list[Host], code: str) -> Faults:
    in_reach = country.built(kind) & frozenset().union(*(radius for radius, _ in hosts))
    return _misplaced(kind, in_reach.difference(host_of(in_reach, hosts)), code)


def _sea_routes(country: Country) -> Faults:
    for ends in country.design.sea_routes:
        if not country.harbours.issuperset(ends):
            yield from on_cells(ends, "route_needs_ports", "W2.12")
        elif ends not in country.sea_lanes:
            yield from on_cells(ends, "long_route", "W2.12", most=country.law.sea_route)
