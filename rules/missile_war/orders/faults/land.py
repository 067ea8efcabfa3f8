"""Land, provinces and holdings (W1)."""

from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.grid import Cells
from rules.missile_war.orders.faults.fault import Faults, fault, on_cells


def faults(country: Country) -> Faults:
    yield from _area(country)
    yield from on_cells(country.open_land - country.holdings, "ungoverned", "W1.2")
    yield from _provinces(country)
    yield from _holdings(country)
    yield from _breakaway(country)


def _area(country: Country) -> Faults:
    law = country.law
    if len(country.land) != law.land:
        yield fault("wrong_area", "W1.1", drawn=len(country.land), wanted=law.land)
    if law.most_masses:
        smallest = sorted(country.masses, key=len, reverse=True)[law.most_masses :]
        yield from on_cells(frozenset().union(*smallest), "too_many_masses", "W4.8", most=law.most_masses)


def _provinces(country: Country) -> Faults:
    if country.law.province_cells is None:
        yield from on_cells(country.land - country.open_land, "no_provinces", "W4.7")
        return
    for letter, cells in country.provinces.items():
        yield from _province(country, letter.upper(), cells, *country.law.province_cells)


def _province(country: Country, letter: str, cells: Cells, low: int, high: int) -> Faults:
    if not low <= len(cells) <= high:
        yield from on_cells(
            cells, "province_size", "W1.2", letter=letter, size=len(cells), low=low, high=high
        )
    if not any(city.cells <= cells for city in country.settled(Kind.CITY)):
        yield from on_cells(cells, "province_without_city", "W1.2", letter=letter)
    apart = cells - max(grid.groups(cells, country.bridged), key=len)
    yield from on_cells(apart, "province_apart", "W1.2", letter=letter)
    if not apart and sum(not mass.isdisjoint(cells) for mass in country.masses) > 2:
        yield from on_cells(cells, "province_islands", "W1.2", letter=letter)


def _holdings(country: Country) -> Faults:
    law, colonies = country.law, country.built(Kind.COLONY)
    yield from on_cells((colonies & country.land) - country.open_land, "colony_in_province", "W1.3")
    for kind in sorted(set(country.objects.values()) - law.in_holdings):
        # No province can take a city out of a colony's reach.
        reach = grid.around(colonies, law.colony_radius) if kind is Kind.CITY else country.holdings
        yield from on_cells(country.built(kind) & reach, "in_holding", "W1.3", kind=kind.value)


def _breakaway(country: Country) -> Faults:
    named = country.named(Role.BREAKAWAY)
    provinces = [cells for cells in country.provinces.values() if cells & named]
    if len(provinces) > 1 or named.difference(*provinces):
        yield from on_cells(named, "one_breakaway", "W4.3")
