"""Placing a plan's buildings: the cities with their food and arms, a shelter, outposts and colonies."""

from rules.missile_war.model import grid
from rules.missile_war.model.buildings import CITIES, Kind
from rules.missile_war.model.grid import Cells
from rules.missile_war.orders.drafting.site import Site, beside

CAPITAL_CELLS, WATER_CAPITAL_CELLS = 6, 3
OUTPOST = (Kind.CITY, Kind.FACTORY, Kind.STATION, Kind.PORT, Kind.PORT)
COLONY_SITES = 5  # compared for each colony


def build(site: Site) -> None:
    _capital(site)
    for _ in range(site.plan.towns):
        _town(site)
    _food(site)
    _arms(site)
    if _shelter(site) is Kind.BUNKER and site.law.province_cells:
        _bunker(site)
    for _ in range(site.plan.outposts):
        _outpost(site)
    for _ in range(site.plan.colonies):
        _colony(site)
    _seat(site)
    _settlers(site)
    if site.law.needs_churches:
        _churches(site)


def _is_afloat(site: Site) -> bool:
    return Kind.WATER_CITY in site.law.capital_kinds


def _inland(site: Site, margin: int) -> Cells:
    left, right = grid.FIRST_COLUMN[site.side], grid.FIRST_COLUMN[site.side] + grid.SIDE_WIDTH - 1
    return grid.rectangle(left + margin, margin, right - margin, grid.HEIGHT - 1 - margin)


def _capital(site: Site) -> None:
    kind, size = (Kind.WATER_CITY, WATER_CAPITAL_CELLS) if _is_afloat(site) else (Kind.CITY, CAPITAL_CELLS)
    site.capital = site.pick(_inland(site, 6))
    cells = {site.capital}
    while len(cells) < size:
        cells.add(site.pick(beside(cells) & grid.square(site.capital, 1) - cells))
    for cell in cells:
        site.put(kind, cell, site.mainland)
    site.cities.append(frozenset(cells))
    if kind is Kind.WATER_CITY:
        site.mainland |= grid.around(cells, 1) - cells


def _town(site: Site) -> None:
    apart = 1 + site.plan.towns // 2
    town = site.connect(Kind.CITY, _inland(site, 3) - grid.around(site.built(*CITIES), apart))
    site.cities.append(frozenset({town}))


def _food(site: Site) -> None:
    """W3.1: ports for a thalassocracy, food plants for a technocracy, and for the others one village."""
    cells = site.built(*CITIES)
    if _is_afloat(site):
        for _ in range(2 * len(cells)):
            site.moor(site.connect(Kind.PORT, site.area))
    elif not site.law.village_fields:
        for _ in range(0, len(cells), 2):
            site.connect(Kind.FOOD_PLANT, grid.around(cells, 1))
    else:
        site.mainland |= grid.square(site.connect(Kind.VILLAGE, _inland(site, 3)), 3)


def _shelter(site: Site) -> Kind | None:
    """What keeps the government in being when its main city has fallen (W5.4)."""
    law = site.law
    if not (site.plan.sheltered and law.needs_capital):
        return None
    if Kind.COLONY in law.capital_kinds:
        return Kind.COLONY
    return Kind.BUNKER if Kind.BUNKER in law.allowed else Kind.PARLIAMENT


def _arms(site: Site) -> None:
    """As many of the plan's missiles, and then of its air defences, as leave enough for the colonies."""
    shelter = _shelter(site)
    kept = site.plan.colonies * site.price(Kind.COLONY, Kind.PORT)
    kept += site.plan.outposts * site.price(*OUTPOST)
    kept += site.price(shelter) if shelter in (Kind.BUNKER, Kind.PARLIAMENT) else 0
    radii = [grid.around(site.cities[0], 2), grid.around(site.built(*CITIES), 1)]
    outside = site.area.difference(*radii, grid.around(site.built(Kind.VILLAGE), 3))
    hosts = [city for city in site.cities for _ in city][: site.law.most_launches]
    for city in hosts[: site.plan.missiles]:
        if site.points_left() - kept >= site.price(Kind.FACTORY, Kind.STATION, Kind.ROAD):
            site.connect(
                Kind.FACTORY,
                grid.around(city, 2 if city is site.cities[0] and shelter is not Kind.COLONY else 1),
            )
            site.connect(Kind.STATION, site.area if site.law.stations_in_radii else outside)
    for _ in range(min(site.plan.defences, len(site.built(Kind.FACTORY)))):
        if site.points_left() - kept >= site.price(Kind.DEFENCE, Kind.ROAD, Kind.ROAD):
            site.connect(Kind.DEFENCE, outside)


def _bunker(site: Site) -> None:
    """By the edge of the side, where it keeps the colonies off the least land."""
    room = site.room_for(Kind.BUNKER)
    bunker, *neck = site.way(site.mainland, room - _inland(site, 3))
    site.put(Kind.BUNKER, bunker, site.mainland)
    site.mainland.update(neck)


def _offshore(site: Site, island: set[grid.Cell]) -> Cells:
    """The cells that touch no other land."""
    others = site.mainland.union(*(other for other in (*site.islands, *site.outposts) if other is not island))
    return site.area - grid.around(others, 1)


def _outpost(site: Site) -> None:
    """A town with its own food and missile, which fires on when the mainland has burnt."""
    island = set[grid.Cell]()
    room = site.room_for(Kind.CITY) & _inland(site, 2) - grid.around(site.mainland.union(*site.outposts), 4)
    town = site.pick(room)
    site.outposts.append(island)
    site.put(Kind.CITY, town, island)
    factory = _add(site, Kind.FACTORY, island, beside([town]))
    _add(site, Kind.STATION, island, beside([factory]) - grid.square(town, 1))
    for _ in range(2):
        site.moor(_add(site, Kind.PORT, island, beside(island)))
    if site.law.needs_churches:
        _add(site, Kind.CHURCH, island, beside(island) & grid.square(town, 1))


def _colony(site: Site) -> None:
    """Of a few sites, the one whose holding has the most room to itself."""
    radius, island = site.law.colony_radius, set[grid.Cell]()
    room = site.room_for(Kind.COLONY) & _inland(site, 1) - grid.around(site.mainland, 3)
    room -= grid.around({*site.built(Kind.COLONY)}.union(*site.outposts), 4)
    if site.law.province_cells:
        room -= grid.around(site.built(Kind.CITY), radius)
    elif not site.islands:  # without provinces, the mainland too must lie in a holding
        room = room.intersection(*(grid.square(cell, radius) for cell in site.mainland))
    open_sea = site.area - grid.around(site.built(Kind.COLONY), radius) - grid.around(site.mainland, 3)
    sites = [site.pick(room) for _ in range(COLONY_SITES)]
    site.islands.append(island)
    site.put(Kind.COLONY, max(sites, key=lambda cell: len(grid.square(cell, radius) & open_sea)), island)
    site.moor(_add(site, Kind.PORT, island, beside(island)))


def _add(site: Site, kind: Kind, island: set[grid.Cell], allowed: Cells) -> grid.Cell:
    cell = site.pick(allowed & site.room_for(kind) & _offshore(site, island))
    site.put(kind, cell, island)
    return cell


def _seat(site: Site) -> None:
    island = site.islands[-1]
    if _shelter(site) is Kind.PARLIAMENT:
        _add(site, Kind.PARLIAMENT, island, beside(island))
    elif _shelter(site) is Kind.COLONY:
        site.capital = site.built(Kind.COLONY)[-1]
    elif _shelter(site) is Kind.BUNKER and not site.law.province_cells:
        rock: set[grid.Cell] = set()
        site.islands.append(rock)
        _add(site, Kind.BUNKER, rock, grid.around(site.built(Kind.COLONY), site.law.colony_radius))


def _settlers(site: Site) -> None:
    """A second cell for each colony, with the port that feeds it."""
    for colony, island in zip(site.built(Kind.COLONY), site.islands, strict=False):
        if site.points_left() >= site.price(Kind.COLONY, Kind.PORT):
            _add(site, Kind.COLONY, island, beside([colony]))
            site.moor(_add(site, Kind.PORT, island, beside(island)))


def _churches(site: Site) -> None:
    """W4.4: they are free, and each holds 10 people."""
    for island in site.islands:
        for _ in range(2):
            _add(site, Kind.CHURCH, island, beside(island))
    for city in site.cities:
        for _ in range(1 + len(city) // 3):
            near = grid.around(city, 2 if city is site.cities[0] else 1)
            site.put(
                Kind.CHURCH,
                site.pick(near & beside(site.mainland) & site.room_for(Kind.CHURCH)),
                site.mainland,
            )
