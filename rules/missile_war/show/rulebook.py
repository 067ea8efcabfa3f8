"""The rulebook page. Its lists of buildings and options are the data that the game runs on."""

from rules.core.document import Chapter, Clause
from rules.core.words import N_
from rules.missile_war.model.buildings import BUILDINGS, ROLES, Kind, Role
from rules.missile_war.model.governments import GOVERNMENTS


def _building(kind: Kind, ruling: str = "", *also: Kind, departure: str = "") -> Clause:
    rows = tuple((b.name, str(b.price), b.rule) for b in map(BUILDINGS.__getitem__, (kind, *also)))
    table = ((N_("Name"), N_("BP"), N_("Rule")), *rows)
    return Clause(BUILDINGS[kind].clause, ruling=ruling, table=table, departure=departure)


def _government(id_: str, ruling: str = "", departure: str = "") -> Clause:
    government = GOVERNMENTS[id_]
    own = [building for building in BUILDINGS.values() if building.clause == government.clause]
    rows = (
        (government.name, str(government.price), "", government.rule),
        *((o.name, str(o.price or ""), "", o.rule) for o in government.options.values() if not o.research),
        *((building.name, "", str(building.price), building.rule) for building in own),
    )
    table = ((N_("Name"), N_("SP"), N_("BP"), N_("Rule")), *rows)
    return Clause(government.clause, ruling=ruling, table=table, departure=departure)


_TECHNOLOGIES = (
    (N_("Name"), N_("Research"), N_("Rule")),
    *((o.name, str(o.research), o.rule) for o in GOVERNMENTS["noocracy"].options.values()),
)

_LAND = (
    Clause(
        "W0",
        N_(
            "Two players each draw a country, choose a government, build, and then exchange missiles. "
            "BP are building points, SP social points. The original has no title and breaks off before its "
            "technologies; it never says how missiles fly or how many people live where. "
            "Whatever was added is marked as a ruling."
        ),
        N_(
            "Distance and radius count king moves, and “joined” means by an edge. A cell is written as its "
            "column and row, from 0,0 to 59,39. A holding is not a radius that other things must keep out of."
        ),
    ),
    Clause(
        "W1.1",
        N_(
            "The field is 60 by 40. Each player has 26 columns at one side, and the 8 between are neutral "
            "water. A player draws 400 cells of land in any shapes, and has 10 SP and {building_points} BP. "
            "The BP need not all be spent."
        ),
        N_("A design drawn for the other side is read as its mirror image."),
    ),
    Clause(
        "W1.2",
        N_(
            "Every land cell is in a province or a colonial holding. A province has 12 to 70 cells around "
            "a city, on one land mass, or on it and an island bridged to it."
        ),
        N_("A province is joined and holds a whole city. There are at most 26, lettered A to Z."),
    ),
    Clause(
        "W1.3",
        N_(
            "A holding is the land within 5 of a colony. It may have villages, ports, air defence, missile "
            "stations, roads, bridges and slave settlements, but no city. A colony cannot stand in a "
            "province. When it is destroyed, the buildings of its holding stop working."
        ),
        N_(
            "Land given to a province is not part of a holding, but still takes no city within the colony's "
            "reach. Where holdings overlap, either colony keeps the "
            "buildings working. Churches, parliaments, "
            "robot settlements and military buildings may stand in holdings too."
        ),
    ),
)

_BUILDINGS = (
    Clause(
        "W2",
        N_(
            "Cities, factories, villages, air defence, ports and robot settlements burn. Missile stations "
            "and the bunker do not. Cities, roads and bridges are priced by the cell."
        ),
        N_(
            "One object stands on a cell. Roads and bridges do not burn, and need keep no distance from "
            "anything. All other buildings burn, except stations at sea. Every other price is for one cell "
            "too."
        ),
    ),
    _building(Kind.CITY),
    Clause("W2.2", ROLES[Role.CAPITAL].rule),
    _building(Kind.FACTORY),
    _building(
        Kind.VILLAGE,
        N_(
            "A field is an empty cell, and feeds once: the nearest village works it. A tie goes to the one "
            "further north, and then to the one further from the middle sea."
        ),
    ),
    _building(Kind.STATION, N_("A station or air defence without a factory may be built, and stands idle.")),
    _building(
        Kind.DEFENCE,
        N_("One factory serves one station and one air defence, taken in reading order."),
        departure=N_(
            "The original lets nothing at all stand within 1. Here roads and bridges may, or no route could "
            "reach it."
        ),
    ),
    _building(Kind.PORT),
    _building(Kind.BUNKER),
    _building(Kind.COLONY),
    _building(
        Kind.SLAVES,
        departure=N_(
            "The original always keeps it 5 from colonies. Here, where a holding reaches less than 5, it may "
            "stand at the holding's edge."
        ),
    ),
    _building(Kind.ROAD, "", Kind.BRIDGE),
    Clause(
        "W2.12",
        N_("A sea route joins two ports and crosses at most 12 cells by edges."),
        N_(
            "It takes the shortest way, which may pass through neutral water, and closes when either port "
            "does. It costs nothing."
        ),
    ),
)

_SUPPLY = (
    Clause(
        "W3.1",
        N_(
            "A city cell needs 5 fields, 2 ports or 6 plantations, and a colony 3 fields, 1 port or 4 "
            "plantations, with a route from the source. Villages and ports need nothing. A settlement whose "
            "supply stops is gone next turn, with its industry."
        ),
        N_(
            "A route runs over joined roads, bridges, sea routes and buildings. Sources on one network are "
            "pooled and may be mixed. A settlement is fed whole or not at all: the capital first, then the "
            "larger, then the first in reading order. Its industry is the factories and food plants that "
            "stand in no fed settlement's radius. A design must be fully fed. A colony needs its food for "
            "each of its cells."
        ),
    ),
    Clause(
        "W3.2",
        ruling=N_(
            "Population is 5 for a cell of a city or colony, 3 for a port, 2 for a village and 0 for slaves. "
            "At most two ports count for each cell of a city, colony or village."
        ),
    ),
)

_GOVERNMENTS = (
    Clause(
        "W4",
        N_("A player takes one government and some of its options, for 10 SP."),
        departure=N_(
            "The original has all 10 SP spent; here fewer may be. It asks 6 SP for monarchy, and 2, 6 or 9 "
            "more for its kind. Here the constitutional and theocratic monarchies cost 6 and 9 in all, or "
            "nobody could afford them."
        ),
    ),
    _government("republic", N_("Of two capitals, both must fall.")),
    _government(
        "absolute-monarchy",
        N_(
            "A capital city may have 1 to 11 cells, on a land mass of 10. A "
            "colony has one factory for each cell."
        ),
    ),
    _government(
        "constitutional-monarchy",
        N_(
            "The club binds its own side while it stands. The separatist province holds the government while "
            "one of its city cells stands. There is one club, it is free, and the 20 BP come only with it."
        ),
    ),
    _government("theocratic-monarchy", N_("A church has no people of its own, and needs no food.")),
    _government(
        "kleptocracy",
        N_(
            "Dice choose the air defence. Mad power's capital is of one cell too. "
            "Abandoned trails do not cross the sea."
        ),
    ),
    _government(
        "technocracy", N_("A robot settlement farms the land within 3, and is a port if it is on the coast.")
    ),
    _government(
        "thalassocracy",
        N_(
            "Anything may stand in its holdings. Every thalassocracy builds water cities: they eat like "
            "cities, and one cell makes a capital, whose radius is 2. "
            "A slavers' quarter serves the cities of its network."
        ),
    ),
    _government("tellurocracy"),
    _government(
        "stratocracy",
        N_(
            "Missile stations and air defence are military buildings too. A military "
            "port gives no food and has no people."
        ),
        departure=N_(
            "The original allows one barracks for every 2 cells of a military town, which has only one cell. "
            "Here each town may have one."
        ),
    ),
    _government("noocracy"),
    Clause(
        "W4.11",
        ruling=N_("The original breaks off here. These technologies are all added."),
        table=_TECHNOLOGIES,
    ),
)

_WAR = (
    Clause(
        "W5.1",
        ruling=N_(
            "Both design in secret; a player with no legal design gets the starter country of their "
            "government, or else a republic. Then coastlines and governments are shown. Options stay secret, "
            "and so do buildings until they are hit or burnt, unless the game "
            "has open maps; all is shown when "
            "the war ends. Each turn both secretly aim one missile from each working station at any cell of "
            "the enemy's side. Salvos land together."
        ),
        later={
            "drawn_starters": N_(
                "A starter country is drawn by dice each time, so its coastline does not tell where its "
                "buildings are. It has a mainland and colonies on islands, and where its government allows, "
                "a bunker, a parliament or a hidden capital, so that one lucky hit does not end the war."
            )
        },
    ),
    Clause(
        "W5.2",
        N_("Missiles can be sent over the edge of the world."),
        N_(
            "A missile flies along its target's row, from the middle sea or, over the edge, from behind. "
            "A working air defence stops one missile a turn that passes within {air_defence_reach} of it. "
            "Missiles are taken in the order of the sheet, each by the first free air defence on its way. "
            "The attacker does not learn which."
        ),
    ),
    Clause(
        "W5.3",
        N_(
            "A hit destroys its cell. In the following turns fire spreads from "
            "it, one ring a turn, to a radius of 5."
        ),
        N_(
            "Fire does not cross water, except over floating buildings. It destroys fields, plantations and "
            "whatever burns. A turn runs: starvation, launches, interception, "
            "hits, older fires spread, supply."
        ),
    ),
    Clause(
        "W5.4",
        N_(
            "A player whose capital is destroyed loses, unless a bunker or the government says otherwise. "
            "Population is scored at the end."
        ),
        N_(
            "A capital is destroyed when all its cells are, by fire or by "
            "hunger. A player with no population "
            "loses. Otherwise the greater population wins when both fall together, after turn {max_turns}, "
            "or when nothing burns and nobody can fire. Equal populations draw."
        ),
    ),
)

RULEBOOK = (
    Chapter(N_("Land"), _LAND),
    Chapter(N_("Buildings"), _BUILDINGS),
    Chapter(N_("Supply and population"), _SUPPLY),
    Chapter(N_("Governments"), _GOVERNMENTS),
    Chapter(N_("War"), _WAR),
)
