"""The ten governments and their options (W4): data that amends one law."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from rules.core.words import N_
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.law import COMMON_LAW, Amendment, Law, Source

SOCIAL_POINTS = 10


class Policy(NamedTuple):
    """An option of a government, or a technology."""

    name: str
    price: int
    rule: str
    amendment: Amendment = Amendment()
    research: int = 0
    requires: str | None = None
    excludes: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()  # exactly one of these must be taken with it


class Government(NamedTuple):
    name: str
    clause: str
    price: int
    rule: str
    amendment: Amendment
    options: Mapping[str, Policy]
    one_of: tuple[str, ...] = ()


def _crop(name: str, price: int, rule: str, city: int, colony: int) -> Policy:
    needs = Amendment(city_needs={Source.FIELD: city}, colony_needs={Source.FIELD: colony})
    return Policy(name, price, rule, needs, requires="farming")


def _five_year_plan(name: str, rule: str, kind: Kind) -> Policy:
    return Policy(name, 1, rule, Amendment(free={kind: 1}), requires="socialist")


_REPUBLIC = {
    "democratic": Policy(
        N_("Democratic"), 4, N_("May build an arms-control HQ."), Amendment(allowed={Kind.HQ})
    ),
    "federal": Policy(N_("Federal"), 2, N_("Provinces of 8 to 84 cells."), Amendment(province_cells=(8, 84))),
    "multi-structure": Policy(
        N_("Multi-structure"), 4, N_("May have two capitals."), Amendment(roles={Role.CAPITAL: 2})
    ),
    "counter-urbanisation": Policy(
        N_("Counter-urbanisation"),
        2,
        N_("Villages cost 4. Population: city 4, village 3."),
        Amendment(prices={Kind.VILLAGE: 4}, people={Kind.CITY: 4, Kind.VILLAGE: 3}),
    ),
    "socialist": Policy(
        N_("Socialist"),
        3,
        N_("Opens the three free buildings below, and shuts out the options above."),
        excludes=("democratic", "federal", "multi-structure", "counter-urbanisation"),
    ),
    "virgin-lands": _five_year_plan(N_("Virgin lands"), N_("One village is free."), Kind.VILLAGE),
    "peaceful-atom": _five_year_plan(N_("Peaceful atom"), N_("One factory is free."), Kind.FACTORY),
    "reconstruction": _five_year_plan(N_("Reconstruction"), N_("One city cell is free."), Kind.CITY),
}

_ABSOLUTE = {
    "tyrant": Policy(
        N_("Tyrant"), 1, N_("Slave settlements may stand next to colonies."), Amendment(slave_distance=1)
    ),
    "divine-descent": Policy(
        N_("Divine descent"), 1, N_("Provinces of up to 100 cells."), Amendment(province_cells=(12, 100))
    ),
    "crown-jewels": Policy(
        N_("Crown jewels"),
        2,
        N_("Factories may stand in a colony's holding."),
        Amendment(factory_hosts={Kind.COLONY}, in_holdings={Kind.FACTORY}),
    ),
}

_CONSTITUTIONAL = {
    "liberal": Policy(
        N_("Liberal"), 4, N_("No slaves, and 10 more BP."), Amendment(bans=Kind.SLAVES, extra_points=10)
    ),
    "conservative": Policy(
        N_("Conservative"), 4, N_("May place a Flat Earth club."), Amendment(allowed={Kind.CLUB})
    ),
    "separatists": Policy(
        N_("Separatists"),
        4,
        N_("One province takes over from a lost capital."),
        Amendment(roles={Role.BREAKAWAY: 1}),
    ),
}

_THEOCRATIC = {
    "restraint": Policy(
        N_("Restraint"),
        1,
        N_("A cell of a city or colony needs 2 fields."),
        Amendment(city_needs={Source.FIELD: 2}, colony_needs={Source.FIELD: 2}),
    ),
    "inquisitors": Policy(
        N_("Inquisitors"),
        1,
        N_("30 more BP. Population: city 4, colony 4, village 2, port 2."),
        Amendment(extra_points=30, people={Kind.CITY: 4, Kind.COLONY: 4, Kind.VILLAGE: 2, Kind.PORT: 2}),
    ),
}

# Their 131, 161 and 81 BP are kept as differences from 143, so that they follow the house rule.
_KLEPTOCRACY = {
    "bankrupt": Policy(
        N_("Bankrupt"),
        0,
        N_("12 fewer BP (131), and two cities need no food."),
        Amendment(extra_points=-12, roles={Role.SELF_FED: 2}),
    ),
    "illuminati": Policy(
        N_("Illuminati"), 0, N_("One enemy air defence is removed at the start."), Amendment(saboteurs=True)
    ),
    "pseudo-nuclear": Policy(
        N_("Pseudo-nuclear"),
        0,
        N_("Missile stations cost 2, but at most 4 missiles fly a turn."),
        Amendment(prices={Kind.STATION: 2}, most_launches=4),
    ),
    "mad-power": Policy(
        N_("Mad power"),
        0,
        N_("18 more BP (161), and every city is of one cell."),
        Amendment(extra_points=18, city_cells=(1, 1), capital_cells=(1, 1)),
    ),
    "abandoned-trails": Policy(
        N_("Abandoned trails"),
        0,
        N_("62 fewer BP (81), and no roads are needed."),
        Amendment(extra_points=-62, needs_roads=False),
    ),
}

_THALASSOCRACY = {
    "slavers": Policy(
        N_("Slavers"), 5, N_("May build a slavers' quarter."), Amendment(allowed={Kind.QUARTER})
    ),
    "merchants": Policy(
        N_("Merchants"),
        5,
        N_("Each 40 cells of sea route feed 1 city cell or 2 colony cells."),
        Amendment(city_needs={Source.TRADE: 1}, colony_needs={Source.TRADE: Fraction(1, 2)}),
    ),
}

_TELLUROCRACY = {
    "agriculture": Policy(
        N_("Agriculture"), 1, N_("A city cell needs 4 fields."), Amendment(city_needs={Source.FIELD: 4})
    ),
    "supply-lines": Policy(
        N_("Supply lines"), 3, N_("Missile stations need no route."), Amendment(stations_need_routes=False)
    ),
    "borders": Policy(
        N_("Borders"),
        3,
        N_("No colonies, and one air defence is free."),
        Amendment(bans=Kind.COLONY, free={Kind.DEFENCE: 1}),
    ),
    "farming": Policy(N_("Farming"), 3, N_("Take it with one crop."), one_of=("maize", "millet", "hybrid")),
    "maize": _crop(N_("Maize"), 1, N_("A city cell needs 3 fields, a colony cell 2."), 3, 2),
    "millet": _crop(N_("Millet"), 2, N_("A city cell needs 2 fields, a colony cell 1."), 2, 1),
    "hybrid": _crop(N_("Hybrid"), 3, N_("A cell of a city or colony needs 1 field."), 1, 1),
}

_STRATOCRACY = {
    "militocracy": Policy(
        N_("Militocracy"), 1, N_("10 more BP for military buildings."), Amendment(military_points=10)
    ),
    "junta": Policy(
        N_("Junta"),
        1,
        N_("18 more BP for military buildings. Population is 1 lower again."),
        Amendment(
            military_points=18,
            people={Kind.CITY: 3, Kind.COLONY: 3, Kind.PORT: 1, Kind.VILLAGE: 0, Kind.MILITARY_TOWN: 0},
        ),
    ),
}

_TECHNOLOGIES = {
    "radar": Policy(
        N_("Radar"), 0, N_("Air defence reaches 1 further."), Amendment(extra_reach=1), research=3
    ),
    "fireproofing": Policy(
        N_("Fireproofing"), 0, N_("Fires on your land spread 3."), Amendment(fire_radius=3), research=4
    ),
    "crop-science": Policy(
        N_("Crop science"),
        0,
        N_("A city cell needs 3 fields."),
        Amendment(city_needs={Source.FIELD: 3}),
        research=2,
    ),
    "decoys": Policy(
        N_("Decoys"),
        0,
        N_("The enemy's first interception each turn fails."),
        Amendment(decoys=True),
        research=6,
    ),
}

GOVERNMENTS: Mapping[str, Government] = {
    "republic": Government(
        N_("Republic"), "W4.1", 6, N_("No slaves."), Amendment(bans=Kind.SLAVES), _REPUBLIC
    ),
    "absolute-monarchy": Government(
        N_("Absolute monarchy"),
        "W4.2",
        8,
        N_("The capital may be any city, colony, village or port."),
        Amendment(
            capital_kinds={Kind.COLONY, Kind.VILLAGE, Kind.PORT}, capital_cells=(1, 11), capital_mass=10
        ),
        _ABSOLUTE,
    ),
    "constitutional-monarchy": Government(
        N_("Constitutional monarchy"),
        "W4.3",
        6,
        N_("No bunker. May build parliaments."),
        Amendment(bans=Kind.BUNKER, allowed={Kind.PARLIAMENT}),
        _CONSTITUTIONAL,
    ),
    "theocratic-monarchy": Government(
        N_("Theocratic monarchy"),
        "W4.4",
        9,
        N_("Builds churches. People without a church do not score."),
        Amendment(allowed={Kind.CHURCH}, needs_churches=True),
        _THEOCRATIC,
    ),
    "kleptocracy": Government(
        N_("Kleptocracy"),
        "W4.5",
        10,
        N_("Losing the capital does not lose the war. No bunker. Takes exactly one option."),
        Amendment(bans=Kind.BUNKER, needs_capital=False),
        _KLEPTOCRACY,
        one_of=tuple(_KLEPTOCRACY),
    ),
    "technocracy": Government(
        N_("Technocracy"),
        "W4.6",
        10,
        N_("No fields or slaves. Factories, missile stations and air defence cost 3."),
        Amendment(
            bans=Kind.SLAVES,
            village_fields=False,
            allowed={Kind.FOOD_PLANT, Kind.DISTRICT, Kind.ROBOTS},
            prices={Kind.FACTORY: 3, Kind.STATION: 3, Kind.DEFENCE: 3},
        ),
        {},
    ),
    "thalassocracy": Government(
        N_("Thalassocracy"),
        "W4.7",
        5,
        N_(
            "250 cells of land and no provinces. Cities of at most 3 cells, on land masses of 5 or more; "
            "the capital is a water city. Road 3, city 6, port 2, village 6 BP. Colony radius 10, "
            "sea routes 20. Population: port 5, city 4, village 2, water city 6."
        ),
        Amendment(
            land=250,
            province_cells=None,
            in_holdings=frozenset(Kind),
            allowed={Kind.WATER_CITY},
            city_cells=(1, 3),
            city_mass=5,
            capital_cells=(1, 3),
            capital_kinds=frozenset({Kind.WATER_CITY}),
            prices={Kind.ROAD: 3, Kind.CITY: 6, Kind.PORT: 2, Kind.VILLAGE: 6},
            colony_radius=10,
            sea_route=20,
            people={Kind.PORT: 5, Kind.CITY: 4},
        ),
        _THALASSOCRACY,
    ),
    "tellurocracy": Government(
        N_("Tellurocracy"),
        "W4.8",
        4,
        N_(
            "500 cells of land in at most 3 masses. Road 0.5, bridge 1 BP. Sea routes 4, colony radius 3, "
            "provinces of 10 to 90. Population: city 6, village 3, port 1."
        ),
        Amendment(
            land=500,
            most_masses=3,
            prices={Kind.ROAD: Decimal("0.5"), Kind.BRIDGE: 1},
            sea_route=4,
            colony_radius=3,
            province_cells=(10, 90),
            people={Kind.CITY: 6, Kind.VILLAGE: 3, Kind.PORT: 1},
        ),
        _TELLUROCRACY,
    ),
    "stratocracy": Government(
        N_("Stratocracy"),
        "W4.9",
        9,
        N_("Missile stations may stand in the radius of settlements. Population is 1 lower everywhere."),
        Amendment(
            stations_in_radii=True,
            allowed={
                Kind.MILITARY_TOWN,
                Kind.BARRACKS,
                Kind.MILITARY_FACTORY,
                Kind.MILITARY_PORT,
                Kind.SEA_STATION,
            },
            people={Kind.CITY: 4, Kind.COLONY: 4, Kind.PORT: 2, Kind.VILLAGE: 1},
        ),
        _STRATOCRACY,
    ),
    "noocracy": Government(
        N_("Noocracy"),
        "W4.10",
        10,
        N_("No slaves. A colony cell has 3 people. Research buys technologies before play."),
        Amendment(
            bans=Kind.SLAVES,
            allowed={Kind.SCIENCE_CENTRE, Kind.LABORATORY, Kind.SECRET_LABORATORY},
            people={Kind.COLONY: 3},
        ),
        _TECHNOLOGIES,
    ),
}
OPTIONS: Mapping[str, Policy] = {id_: o for g in GOVERNMENTS.values() for id_, o in g.options.items()}

# What a country gains and gives up by building these.
_BUILDING_AMENDMENTS = {
    Kind.HQ: Amendment(most={Kind.STATION: 7}, prices={Kind.DEFENCE: 3}),
    Kind.CLUB: Amendment(extra_points=20),
}


def law_of(government: str | None, options: Iterable[str], built: Iterable[Kind]) -> Law:
    """Options of other governments, and buildings that are not allowed, change nothing."""
    if government is None:
        return COMMON_LAW
    chosen, taken = GOVERNMENTS[government], set(options)
    law = chosen.amendment.applied_to(COMMON_LAW)
    for id_, option in chosen.options.items():
        if id_ in taken:
            law = option.amendment.applied_to(law)
    for kind in law.allowed.intersection(built, _BUILDING_AMENDMENTS):
        law = _BUILDING_AMENDMENTS[kind].applied_to(law)
    return law
