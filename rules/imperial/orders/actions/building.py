"""M2.3: factories and new armies."""

from collections.abc import Sequence

from rules.core.turns import Result, require
from rules.imperial.model.events import ArmiesBuilt, FactoryBuilt
from rules.imperial.model.position import FACTORY_COST
from rules.imperial.model.turn import Table

CLAUSE = "M2.3"


def nation_at(table: Table, place: str) -> str:
    """Whose province it is; empty for a neutral one."""
    return (table.lands[place].owner or "") if place in table.lands else ""


def _check_sites(table: Table, investor: str, places: Sequence[str], cost: int) -> None:
    nation = nation_at(table, places[0])
    require(nation, CLAUSE, "neutral", place=places[0])
    require(table.controller(nation) == investor, CLAUSE, "not_controlled", nation=nation)
    for place in places:
        require(nation_at(table, place) == nation, CLAUSE, "one_nation")
        require(not table.foreign(place, nation), CLAUSE, "occupied", place=place)
    treasury = table.money(nation)
    require(cost <= treasury, CLAUSE, "cannot_pay", who=nation, has=str(treasury), cost=cost)


def check_factory(table: Table, investor: str, place: str) -> None:
    _check_sites(table, investor, [place], FACTORY_COST)
    require(not table.lands[place].factory, CLAUSE, "has_factory", place=place)


def build_factory(table: Table, place: str) -> Result:
    nation = nation_at(table, place)
    table.credit(nation, -FACTORY_COST)
    table.lands[place] = table.lands[place].but(factory=True)
    table.events.append(FactoryBuilt(clause=CLAUSE, nation=nation, place=place))
    return Result(CLAUSE)


def check_armies(table: Table, investor: str, places: Sequence[str]) -> None:
    require(len({*places}) == len(places), CLAUSE, "one_each")
    _check_sites(table, investor, places, table.rules.army_cost * len(places))
    for place in places:
        require(table.lands[place].factory or table.lands[place].capital, CLAUSE, "no_base", place=place)


def build_armies(table: Table, places: tuple[str, ...]) -> Result:
    nation, cost = nation_at(table, places[0]), table.rules.army_cost * len(places)
    table.credit(nation, -cost)
    for place in places:
        table.station(place, nation, 1)
    table.events.append(ArmiesBuilt(clause=CLAUSE, nation=nation, places=places, cost=cost))
    return Result(CLAUSE)
