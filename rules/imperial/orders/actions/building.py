"""M2.3: factories and new armies."""

from collections.abc import Sequence

from rules.core.turns import Result, require
from rules.imperial.model.events import ArmiesBuilt, FactoryBuilt
from rules.imperial.model.position import FACTORY_COST
from rules.imperial.model.turn import Turn

CLAUSE = "M2.3"


def nation_at(turn: Turn, place: str) -> str:
    """Whose province it is; empty for a neutral one."""
    return (turn.lands[place].owner or "") if place in turn.lands else ""


def _check_sites(turn: Turn, investor: str, places: Sequence[str], cost: int) -> None:
    nation = nation_at(turn, places[0])
    require(nation, CLAUSE, "neutral", place=places[0])
    require(turn.controller(nation) == investor, CLAUSE, "not_controlled", nation=nation)
    for place in places:
        require(nation_at(turn, place) == nation, CLAUSE, "one_nation")
        require(not turn.foreign(place, nation), CLAUSE, "occupied", place=place)
    treasury = turn.money(nation)
    require(cost <= treasury, CLAUSE, "cannot_pay", who=nation, has=str(treasury), cost=cost)


def check_factory(turn: Turn, investor: str, place: str) -> None:
    _check_sites(turn, investor, [place], FACTORY_COST)
    require(not turn.lands[place].factory, CLAUSE, "has_factory", place=place)


def build_factory(turn: Turn, place: str) -> Result:
    nation = nation_at(turn, place)
    turn.credit(nation, -FACTORY_COST)
    turn.lands[place] = turn.lands[place].but(factory=True)
    turn.events.append(FactoryBuilt(clause=CLAUSE, nation=nation, place=place))
    return Result(CLAUSE)


def check_armies(turn: Turn, investor: str, places: Sequence[str]) -> None:
    require(len({*places}) == len(places), CLAUSE, "one_each")
    _check_sites(turn, investor, places, turn.rules.army_cost * len(places))
    for place in places:
        require(turn.lands[place].factory or turn.lands[place].capital, CLAUSE, "no_base", place=place)


def build_armies(turn: Turn, places: tuple[str, ...]) -> Result:
    nation, cost = nation_at(turn, places[0]), turn.rules.army_cost * len(places)
    turn.credit(nation, -cost)
    for place in places:
        turn.station(place, nation, 1)
    turn.events.append(ArmiesBuilt(clause=CLAUSE, nation=nation, places=places, cost=cost))
    return Result(CLAUSE)
