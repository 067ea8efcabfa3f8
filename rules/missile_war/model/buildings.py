"""What can stand on a cell (W2, W4), as it is before any government changes it."""

from collections.abc import Mapping
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from rules.core.words import N_


class Kind(StrEnum):
    CITY = "city"
    FACTORY = "factory"
    VILLAGE = "village"
    STATION = "station"
    DEFENCE = "defence"
    PORT = "port"
    BUNKER = "bunker"
    COLONY = "colony"
    SLAVES = "slaves"
    ROAD = "road"
    BRIDGE = "bridge"
    HQ = "hq"
    PARLIAMENT = "parliament"
    CLUB = "club"
    CHURCH = "church"
    FOOD_PLANT = "food-plant"
    DISTRICT = "district"
    ROBOTS = "robots"
    WATER_CITY = "water-city"
    QUARTER = "quarter"
    MILITARY_TOWN = "military-town"
    BARRACKS = "barracks"
    MILITARY_FACTORY = "military-factory"
    MILITARY_PORT = "military-port"
    SEA_STATION = "sea-station"
    SCIENCE_CENTRE = "science-centre"
    LABORATORY = "laboratory"
    SECRET_LABORATORY = "secret-laboratory"


class Role(StrEnum):
    """What a design may name a settlement or a province as."""

    CAPITAL = "capital"
    BREAKAWAY = "breakaway"
    SELF_FED = "self-fed"


class Building(NamedTuple):
    name: str
    clause: str
    price: int | Decimal
    rule: str
    people: int = 0
    research: int = 0


BUILDINGS: Mapping[Kind, Building] = {
    Kind.CITY: Building(
        N_("City"), "W2.1", 5, N_("1 to 9 joined cells on a land mass of 10 or more. Its radius is 1."), 5
    ),
    Kind.FACTORY: Building(
        N_("Factory"),
        "W2.3",
        4,
        N_(
            "In a city's radius, at most one for each of its cells. "
            "Makes one missile and one interceptor a turn; neither is stored."
        ),
    ),
    Kind.VILLAGE: Building(
        N_("Village"),
        "W2.4",
        5,
        N_("At least 5 from other objects. Land within 3 is its fields, which stop when it falls."),
        2,
    ),
    Kind.STATION: Building(
        N_("Missile station"),
        "W2.5",
        4,
        N_(
            "Outside the radius of cities, villages and air defence. "
            "Needs a factory of its own and a route to it. Does not burn."
        ),
    ),
    Kind.DEFENCE: Building(
        N_("Air defence"),
        "W2.6",
        4,
        N_(
            "Outside the radius of cities and villages, with no building within 1. "
            "Needs a factory and a route to it."
        ),
    ),
    Kind.PORT: Building(N_("Port"), "W2.7", 4, N_("On the coast. Gives food, and ends sea routes."), 3),
    Kind.BUNKER: Building(
        N_("Bunker"),
        "W2.8",
        12,
        N_("At least 10 from all settlements and buildings. Cannot be destroyed, and saves the government."),
    ),
    Kind.COLONY: Building(
        N_("Colony"), "W2.9", 4, N_("1 or 2 cells, outside provinces. Land within 5 is its holding."), 5
    ),
    Kind.SLAVES: Building(
        N_("Slave settlement"),
        "W2.10",
        0,
        N_(
            "In a holding, at least 5 from colonies, at most one for each colony. "
            "Land within 2 is plantations, 3 of which feed it."
        ),
    ),
    Kind.ROAD: Building(N_("Road"), "W2.11", 1, N_("Carries food and missiles between joined cells.")),
    Kind.BRIDGE: Building(N_("Bridge"), "W2.11", 2, N_("A road over at most 3 cells of sea.")),
    Kind.HQ: Building(
        N_("Arms-control HQ"),
        "W4.1",
        3,
        N_("One, in the capital's radius. With it: at most 7 missile stations, and air defence costs 3."),
    ),
    Kind.PARLIAMENT: Building(
        N_("Parliament"),
        "W4.3",
        4,
        N_("In the radius of a city or colony, one for each. While one stands, the government is safe."),
    ),
    Kind.CLUB: Building(
        N_("Flat Earth club"),
        "W4.3",
        0,
        N_("One, in a city's radius. With it: 20 more BP, and you send no missiles over the edge."),
    ),
    Kind.CHURCH: Building(
        N_("Church"),
        "W4.4",
        0,
        N_("In a settlement's radius. Holds 10 people of its city, province or holding."),
    ),
    Kind.FOOD_PLANT: Building(N_("Food plant"), "W4.6", 5, N_("In a city's radius. Feeds 2 city cells.")),
    Kind.DISTRICT: Building(
        N_("Technical district"),
        "W4.6",
        6,
        N_("In or beside a city. Counts as part of it, and lifts its limit on factories."),
        5,
    ),
    Kind.ROBOTS: Building(
        N_("Robot settlement"),
        "W4.6",
        10,
        N_("At least 7 from other settlements. Village, port and factory in one, with no people to feed."),
    ),
    Kind.WATER_CITY: Building(
        N_("Water city"),
        "W4.7",
        4,
        N_("A city on the sea. Ports and factories may float in its radius."),
        6,
    ),
    Kind.QUARTER: Building(
        N_("Slavers' quarter"), "W4.7", 4, N_("In a city's radius. Lets 1 plantation feed a city cell.")
    ),
    Kind.MILITARY_TOWN: Building(
        N_("Military town"), "W4.9", 3, N_("One cell, outside other radii. Its radius is 1."), 1
    ),
    Kind.BARRACKS: Building(
        N_("Barracks"),
        "W4.9",
        2,
        N_("In a military town's radius, one a town. Allows one more military factory."),
    ),
    Kind.MILITARY_FACTORY: Building(
        N_("Military factory"),
        "W4.9",
        14,
        N_("In a military town's radius; one without barracks. Serves 2 stations and 2 air defences."),
    ),
    Kind.MILITARY_PORT: Building(
        N_("Military port"),
        "W4.9",
        9,
        N_("On the coast. Comes with a station at sea, and needs a route to a free factory."),
    ),
    Kind.SEA_STATION: Building(
        N_("Station at sea"),
        "W4.9",
        0,
        N_("A missile station on the sea, within 10 cells by edges of its own military port."),
    ),
    Kind.SCIENCE_CENTRE: Building(
        N_("Science centre"),
        "W4.10",
        6,
        N_("In a city's radius. Has 6 people, eats like a city cell, and gives 1 research."),
        people=6,
        research=1,
    ),
    Kind.LABORATORY: Building(
        N_("Laboratory"), "W4.10", 7, N_("Outside all radii. Gives 2 research."), research=2
    ),
    Kind.SECRET_LABORATORY: Building(
        N_("Secret laboratory"), "W4.10", 10, N_("At least 7 from settlements. Gives 4 research."), research=4
    ),
}

ROLES: Mapping[Role, Building] = {
    Role.CAPITAL: Building(
        N_("Capital"),
        "W2.2",
        0,
        N_("One city, of 6 to 11 cells, on a land mass of 47 or more. Its radius is 2."),
    ),
    Role.BREAKAWAY: Building(
        N_("Separatist province"), "W4.3", 0, N_("The province that takes over from a lost capital.")
    ),
    Role.SELF_FED: Building(N_("Self-fed city"), "W4.5", 0, N_("One of the two cities that need no food.")),
}

COMMON = frozenset(kind for kind, building in BUILDINGS.items() if building.clause.startswith("W2."))
WAYS = frozenset({Kind.ROAD, Kind.BRIDGE})
FIREPROOF = WAYS | {Kind.STATION, Kind.SEA_STATION, Kind.BUNKER}
CITIES = frozenset({Kind.CITY, Kind.WATER_CITY})
INDUSTRY = frozenset({Kind.FACTORY, Kind.FOOD_PLANT})
ON_THE_SEA = frozenset({Kind.BRIDGE, Kind.WATER_CITY, Kind.SEA_STATION})
MAY_FLOAT = frozenset({Kind.PORT, Kind.FACTORY, Kind.QUARTER})  # in a water city's radius
MILITARY = frozenset(
    {Kind.STATION, Kind.DEFENCE, Kind.MILITARY_TOWN, Kind.BARRACKS, Kind.MILITARY_FACTORY, Kind.MILITARY_PORT}
)
# Settlements of one cell, with their radius.
SMALL_SETTLEMENTS: Mapping[Kind, int] = {
    Kind.VILLAGE: 3,
    Kind.ROBOTS: 3,
    Kind.SLAVES: 2,
    Kind.MILITARY_TOWN: 1,
    Kind.PORT: 0,
    Kind.SCIENCE_CENTRE: 0,
}
