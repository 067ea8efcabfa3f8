"""Proposing a division into provinces (W1.2): each city grows its own, and then they are evened out."""

from collections import deque

from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.country import Country
from rules.missile_war.model.design import with_terrain
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.law import Range
from rules.missile_war.model.position import OPEN_LAND, PROVINCE_LETTERS, Design

Division = list[set[Cell]]


def proposed(design: Design) -> Design:
    """The best division found. It is legal if the cities are enough and well spread."""
    country = Country(with_terrain(design, dict.fromkeys(Country(design).land, OPEN_LAND)))
    size = country.law.province_cells
    division = _best_division(country, size) if size else []
    letters = {
        cell: letter for letter, cells in zip(PROVINCE_LETTERS, division, strict=False) for cell in cells
    }
    return with_terrain(design, {**country.terrain, **letters})


def _best_division(country: Country, size: Range) -> Division:
    """A city that cannot get a province of the least size goes into its neighbour's."""
    cities = [city.cells for city in country.settled(Kind.CITY) if city.cells <= country.land]
    cities = cities[: len(PROVINCE_LETTERS)]
    tried = [_divide(country, cities, size)]
    while len(cities) > 1 and len(smallest := min(tried[-1], key=len)) < size[0]:
        cities = [city for city in cities if not city <= smallest]
        tried.append(_divide(country, cities, size))
    return min(tried, key=lambda division: _misfit(division, size) - sum(map(len, division)))


def _misfit(division: Division, size: Range) -> int:
    low, high = size
    return sum(high * (len(cells) < low) + max(len(cells) - high, 0) for cells in division)


def _divide(country: Country, cities: list[Cells], size: Range) -> Division:
    division = [set(city) for city in cities]
    _grow(division, country.land - country.holdings, country.bridged, len(country.land))
    _grow(division, country.land - country.built(Kind.COLONY, Kind.SLAVES), country.bridged, size[0])
    while _misfit(division, size) and _cede_a_cell(division, cities, country.bridged):
        pass
    return division


def _grow(division: Division, land: Cells, neighbours: grid.Links, most: int) -> None:
    """The smallest province always takes the next cell."""
    free = set(land).difference(*division)
    borders = [(cells, deque(n for cell in sorted(cells) for n in neighbours[cell])) for cells in division]
    while growing := [(cells, border) for cells, border in borders if border and len(cells) < most]:
        cells, border = min(growing, key=lambda pair: len(pair[0]))
        if (cell := border.popleft()) in free:
            free.remove(cell)
            cells.add(cell)
            border.extend(neighbours[cell])


def _cede_a_cell(division: Division, cities: list[Cells], neighbours: grid.Links) -> bool:
    """Moves one border cell from a larger province to a smaller one, if it leaves the larger joined."""
    owner = {cell: cells for cells in division for cell in cells}
    moves = [
        (len(taker) - len(giver), sum(n in giver for n in neighbours[cell]), cell, giver, taker)
        for giver, city in zip(division, cities, strict=True)
        for cell in giver - city
        for other in neighbours[cell]
        if len(taker := owner.get(other, giver)) < len(giver) - 1
    ]
    for *_, cell, giver, taker in sorted(moves, key=lambda move: move[:3]):
        if len(grid.groups(giver - {cell}, neighbours)) == 1:
            giver.remove(cell)
            taker.add(cell)
            return True
    return False
