"""Counting people (W3.2), and those of them who score (W4.4)."""

from collections import Counter

from rules.missile_war.model import grid
from rules.missile_war.model.buildings import CITIES, Kind
from rules.missile_war.model.country import Country
from rules.missile_war.model.grid import Cell
from rules.missile_war.model.position import OPEN_LAND

PORTS_A_CELL = 2
CONGREGATION = 10


def people(country: Country) -> dict[Cell, int]:
    """By cell. Ports past the limit have none."""
    homes = country.standing & country.built(*CITIES, Kind.DISTRICT, Kind.COLONY, Kind.VILLAGE)
    surplus = sorted(country.standing & country.built(Kind.PORT))[PORTS_A_CELL * len(homes) :]
    counted = {
        cell: country.law.people[country.objects[cell]] for cell in country.standing.difference(surplus)
    }
    return {cell: number for cell, number in counted.items() if number}


def population(country: Country) -> int:
    return sum(people(country).values())


def score(country: Country) -> int:
    if not country.law.needs_churches:
        return population(country)
    flocks: Counter[str | Cell] = Counter()
    for cell, number in people(country).items():
        flocks[_parish(country, cell)] += number
    churches = Counter(_parish(country, cell) for cell in country.working & country.built(Kind.CHURCH))
    return sum(min(flock, CONGREGATION * churches[parish]) for parish, flock in flocks.items())


def _parish(country: Country, cell: Cell) -> str | Cell:
    """A province's letter, or the nearest colony. A church by a city is the city's, even over a border."""
    if country.objects[cell] is Kind.CHURCH:
        by = (home for city in country.settled(Kind.CITY) if cell in city.radius for home in city.cells)
        cell = min(by, key=lambda home: (grid.distance(cell, home), home), default=cell)
    if (letter := country.terrain.get(cell, OPEN_LAND)) != OPEN_LAND:
        return letter
    colonies = [min(colony.cells) for colony in country.settled(Kind.COLONY) if cell in colony.radius]
    return min(colonies, key=lambda colony: (grid.distance(cell, colony), colony), default=cell)
