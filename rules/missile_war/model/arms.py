"""Which missile stations and air defences work (W2.3, W2.5, W2.6, W4.9)."""

from collections.abc import Mapping

from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.country import Country
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.matching import host_of
from rules.missile_war.model.supply import Supply

OUTPUT = {Kind.FACTORY: 1, Kind.ROBOTS: 1, Kind.MILITARY_FACTORY: 2}
MOORING = 10


def moorings(country: Country) -> Mapping[Cell, Cell]:
    """Each station at sea that has a military port of its own, with that port."""
    ports, stations = sorted(country.built(Kind.MILITARY_PORT)), country.built(Kind.SEA_STATION)
    hosts = [
        (frozenset(s for s in stations if grid.distance_by_edges(s, port) <= MOORING), 1) for port in ports
    ]
    return {station: ports[index] for station, index in host_of(stations, hosts).items()}


def armed_stations(supply: Supply) -> list[Cell]:
    country = supply.country
    loaded_at = {cell: cell for cell in country.built(Kind.STATION)} | dict(moorings(country))
    networks = supply.networks if country.law.stations_need_routes else [country.standing]
    return _served(country, networks, loaded_at)


def armed_defences(supply: Supply) -> list[Cell]:
    return _served(supply.country, supply.networks, {c: c for c in supply.country.built(Kind.DEFENCE)})


def _served(country: Country, networks: list[Cells], loaded_at: Mapping[Cell, Cell]) -> list[Cell]:
    """On each network, as many as its factories can serve, in reading order."""
    served = []
    for network in networks:
        working = network & country.working
        if output := sum(OUTPUT.get(country.objects[cell], 0) for cell in working):
            ready = (
                cell for cell, depot in loaded_at.items() if depot in working and cell in country.working
            )
            served += sorted(ready)[:output]
    return sorted(served)


def launches(supply: Supply) -> int:
    return len(armed_stations(supply)[: supply.country.law.most_launches])


def may_fire_over_the_edge(country: Country) -> bool:
    return not country.built(Kind.CLUB) & country.standing
