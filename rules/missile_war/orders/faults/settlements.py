"""The size and seat of cities, capitals and colonies (W2.1, W2.2, W2.9)."""

from rules.missile_war.model.buildings import CITIES, Kind, Role
from rules.missile_war.model.country import Country, Settlement
from rules.missile_war.model.law import Range
from rules.missile_war.orders.faults.fault import Faults, fault, on_cells

COLONY_CELLS = (1, 2)


def faults(country: Country) -> Faults:
    yield from _capitals(country)
    for city in country.settled(*CITIES):
        yield from _city(country, city)
    for colony in country.settled(Kind.COLONY):
        yield from _size(colony, colony.kind, COLONY_CELLS, "W2.9")
    yield from _self_fed(country)


def _capitals(country: Country) -> Faults:
    law = country.law
    if not country.capitals:
        yield fault("no_capital", "W2.2")
    if len(country.capitals) > (most := law.roles[Role.CAPITAL]):
        yield from on_cells(country.capital_cells, "too_many", "W2.2", kind=Role.CAPITAL.value, most=most)
    fit = (capital.cells for capital in country.capitals if capital.kind in law.capital_kinds)
    yield from on_cells(country.named(Role.CAPITAL).difference(*fit), "unfit_capital", "W2.2")


def _city(country: Country, city: Settlement) -> Faults:
    law = country.law
    if city.capital:
        name, clause, size, least = Role.CAPITAL.value, "W2.2", law.capital_cells, law.capital_mass
    else:
        name, clause, size, least = city.kind.value, "W2.1", law.city_cells, law.city_mass
    yield from _size(city, name, size, clause)
    mass = country.mass_of.get(min(city.cells))
    if city.kind is Kind.CITY and mass and len(mass) < least:
        yield from on_cells(city.cells, "small_mass", clause, kind=name, size=len(mass), least=least)
    if all(country.objects[cell] is Kind.DISTRICT for cell in city.cells):
        yield from on_cells(city.cells, "lone_district", "W4.6")


def _size(settlement: Settlement, name: str, allowed: Range, clause: str) -> Faults:
    (low, high), size = allowed, len(settlement.cells)
    if not low <= size <= high:
        yield from on_cells(
            settlement.cells, "wrong_size", clause, kind=str(name), size=size, low=low, high=high
        )


def _self_fed(country: Country) -> Faults:
    named, most = country.named(Role.SELF_FED), country.law.roles.get(Role.SELF_FED)
    cities = [city.cells for city in country.settled(Kind.CITY) if city.cells & named]
    if most and (len(cities) > most or named.difference(*cities)):
        yield from on_cells(named, "two_self_fed", "W4.5")
