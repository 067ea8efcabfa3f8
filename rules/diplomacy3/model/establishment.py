"""The forces and secrets that a nation starts with, at the set-up or as a new vassal (D1.2, D9.2)."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from rules.core.board import steps
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import evenly
from rules.diplomacy3.model.ground import World
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import Nation, Secrets, Service, Unit


class Establishment(NamedTuple):
    infantry: int
    cavalry: int
    hqs: int = 1
    fleets: int = 0  # under one command


DEVELOPED_POWERS = {
    **dict.fromkeys(("austria", "germany", "ottoman", "russia", "france"), Establishment(10, 5, 1, 1)),
    **dict.fromkeys(("spain", "italy", "sweden"), Establishment(7, 3, 1, 2)),
    **dict.fromkeys(("britain", "japan"), Establishment(3, 2, 1, 3)),
}
# D1.3, in percent of a turn's income. Games between bots set them, so that each of the ten can win.
WAR_CHESTS = {
    **dict.fromkeys(("britain", "germany", "italy"), 400),
    **dict.fromkeys(("france", "sweden"), 300),
    **dict.fromkeys(("austria", "russia"), 200),
    "japan": 75,
    "spain": 50,
}
_MINORS = {2: (4, 2), 3: (5, 2), 4: (6, 3), 5: (7, 4), 6: (8, 4)}  # by provinces
FIRST_EXPERIENCE = Decimal(10)
_CORPS_A_PROVINCE = 2  # the thinnest that starting infantry is spread


def minor_establishment(provinces: int) -> Establishment:
    return Establishment(*_MINORS[min(max(provinces, min(_MINORS)), max(_MINORS))])


def first_secrets(nation: Nation) -> Secrets:
    service = Service() if nation.undeveloped else Service(FIRST_EXPERIENCE)
    return Secrets(service, service)


def muster(world: World, nation: str, provinces: Sequence[str], establishment: Establishment) -> list[Unit]:
    """Armies with their infantry on the frontier and their cavalry with the HQ, and a navy in port."""
    capital = world.factions[nation].capital
    home = steps(
        [capital],
        world.board.land_neighbours,
        set(filter(ground.homeland(world, nation), provinces)).__contains__,
    )
    friendly = ground.friendly(world, nation)
    exposed = [
        p
        for p in home
        if any(ground.owner(world, n) and not friendly(n) for n in world.board.land_neighbours[p])
    ]
    sectors = _sectors(world, capital, exposed or list(home), establishment.hqs)
    units = []
    for army, (hq, front) in enumerate(sectors.items(), 1):
        infantry, cavalry = (len(range(army - 1, corps, len(sectors))) for corps in establishment[:2])
        posts = list(dict.fromkeys([hq, *front]))[: max(infantry // _CORPS_A_PROVINCE, 1)]
        units += _units(world, nation, army, Kind.HQ, 1, [hq]) + _units(
            world, nation, army, Kind.CAVALRY, cavalry, [hq]
        )
        units += _units(world, nation, army, Kind.INFANTRY, infantry, sorted(posts))
    if establishment.fleets and (port := next(filter(world.board.is_port, home), None)):
        units += _units(world, nation, 1, Kind.COMMAND, 1, [port])
        fleet = _units(world, nation, 1, Kind.FLEET, 1, [port])[0]
        units += [fleet.but(number=number) for number in range(1, establishment.fleets + 1)]
    return sorted(units, key=lambda unit: unit.key)


def _sectors(world: World, capital: str, exposed: list[str], count: int) -> dict[str, list[str]]:
    """The first HQ is in the capital and the others far apart. Each has the frontier nearest to it."""
    sectors: dict[str, list[str]] = {capital: []}

    def nearest_hq(place: str) -> tuple[str, int]:
        return ground.nearest(world.board, place, sectors.__contains__) or (capital, 0)

    while len(sectors) < count and (free := [place for place in exposed if place not in sectors]):
        sectors[max(free, key=lambda place: nearest_hq(place)[1])] = []
    for place in exposed:
        sectors[nearest_hq(place)[0]].append(place)
    return sectors


def _units(world: World, nation: str, army: int, kind: Kind, corps: int, places: Sequence[str]) -> list[Unit]:
    shares = evenly(Decimal(corps), len(places))
    return [
        Unit(
            owner=nation,
            army=army,
            kind=kind,
            place=place,
            corps=part,
            strength=part * world.house_rules.units[kind].strength,
        )
        for place, part in zip(places, shares, strict=True)
    ]
