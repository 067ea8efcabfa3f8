"""The nations as they start (D1.2, D1.3, D2.1)."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple, cast

from rules.core.board import steps
from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.ruleset import Treaty
from rules.diplomacy3 import ground, prices
from rules.diplomacy3.amounts import evenly
from rules.diplomacy3.ground import World
from rules.diplomacy3.house_rules import HouseRules
from rules.diplomacy3.orders import Kind
from rules.diplomacy3.state import Nation, Position, Province, Secrets, Service, Unit
from rules.diplomacy3.units import UNITS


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
_POWERS = DEVELOPED_POWERS | {
    "india": Establishment(15, 7, 2, 1),
    "china": Establishment(22, 12, 3, 1),
    "persia": Establishment(16, 8, 2),
}
_MINORS = {2: (4, 2), 3: (5, 2), 4: (6, 3), 5: (7, 4), 6: (8, 4)}  # by provinces
_UNDEVELOPED = frozenset(
    {
        "india",
        "china",
        "persia",
        "albania",
        "algeria",
        "arabia",
        "argentina",
        "armenia",
        "brazil",
        "venezuela",
    }
    | {
        "georgia",
        "egypt",
        "iraq",
        "colombia",
        "korea",
        "cuba",
        "malaysia",
        "morocco",
        "pakistan",
        "peru",
        "tunisia",
    }
)
TREATIES = (
    Treaty("defensive", ("japan", "germany", "italy")),
    Treaty("defensive", ("britain", "india", "spain")),
    Treaty("defensive", ("sweden", "persia", "france")),
    Treaty("defensive", ("china", "ottoman", "russia")),
    Treaty("defensive", ("austria", "persia")),
    Treaty("full", ("britain", "france")),
    Treaty("full", ("india", "persia")),
    Treaty("non-aggression", ("japan", "britain")),
)
FIRST_EXPERIENCE = Decimal(10)
_CORPS_A_PROVINCE = 2  # the thinnest that starting infantry is spread


def minor_establishment(provinces: int) -> Establishment:
    return Establishment(*_MINORS[min(max(provinces, min(_MINORS)), max(_MINORS))])


def first_secrets(nation: Nation) -> Secrets:
    service = Service() if nation.undeveloped else Service(FIRST_EXPERIENCE)
    return Secrets(service, service)


def setup(options: Options, _: Dice) -> Position:
    board = options.board
    provinces = {
        id_: Province(owner=place.owner, founder=place.owner, overseas=place.overseas)
        for id_, place in board.places.items()
        if place.owner and not place.sea
    }
    held: dict[str, list[str]] = {}
    for id_, province in provinces.items():
        held.setdefault(province.owner or "", []).append(id_)
    nations = {id_: _nation(options, id_, held) for id_ in board.factions if id_ in held}
    bare = bare_position(options, nations, provinces)
    units = {
        id_: muster(bare, id_, held[id_], _POWERS.get(id_) or minor_establishment(len(held[id_])))
        for id_ in nations
    }
    return bare.but(
        factions={id_: nation.but(ammo=2 * prices.ammunition(units[id_])) for id_, nation in nations.items()},
        armies=tuple(unit for id_ in sorted(units) for unit in units[id_]),
        secrets={id_: first_secrets(nation) for id_, nation in nations.items()},
    )


def bare_position(
    options: Options, nations: Mapping[str, Nation], provinces: Mapping[str, Province]
) -> Position:
    house_rules = cast(HouseRules, options.house_rules)
    return Position(
        board=options.board, house_rules=house_rules, turn=0, factions=nations, provinces=provinces
    )


def _nation(options: Options, id_: str, held: dict[str, list[str]]) -> Nation:
    alliances = (t for t in TREATIES if t.kind != "non-aggression" and id_ in t.parties)
    nation = Nation(
        played=id_ in options.played,
        capital=max(held[id_], key=lambda place: options.board.places[place].capital),
        size=len(held[id_]),
        undeveloped=id_ in _UNDEVELOPED,
        allows=tuple(sorted({ally for t in alliances for ally in t.parties if ally in held} - {id_})),
    )
    return nation.but(treasury=prices.income(nation, held[id_]))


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
        units += _units(nation, army, Kind.HQ, 1, [hq]) + _units(nation, army, Kind.CAVALRY, cavalry, [hq])
        units += _units(nation, army, Kind.INFANTRY, infantry, sorted(posts))
    if establishment.fleets and (port := next(filter(world.board.is_port, home), None)):
        units += _units(nation, 1, Kind.COMMAND, 1, [port])
        fleet = _units(nation, 1, Kind.FLEET, 1, [port])[0]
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


def _units(nation: str, army: int, kind: Kind, corps: int, places: Sequence[str]) -> list[Unit]:
    shares = evenly(Decimal(corps), len(places))
    return [
        Unit(
            owner=nation, army=army, kind=kind, place=place, corps=part, strength=part * UNITS[kind].strength
        )
        for place, part in zip(places, shares, strict=True)
    ]
