"""A design must be fully fed (W3.1). Idle weapons and people who will not score are only pointed out."""

from rules.core.orders import Problem, Severity
from rules.core.records import cause
from rules.missile_war.model import arms
from rules.missile_war.model.buildings import BUILDINGS, Kind
from rules.missile_war.model.population import population, score
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders.faults.fault import Faults, on_cells


def faults(supply: Supply) -> Faults:
    yield from _food(supply)
    yield from _weapons(supply)
    if unchurched := population(supply.country) - score(supply.country):
        yield Problem(Severity.DOUBTFUL, cause("unchurched", people=unchurched), "W4.4")


def _food(supply: Supply) -> Faults:
    with_food = frozenset().union(*(n for n in supply.networks if any(supply.stock(n).values())))
    hungry = frozenset().union(*(settlement.cells for settlement in supply.hungry))
    slaves = hungry & supply.country.built(Kind.SLAVES)
    yield from on_cells(hungry - slaves - with_food, "no_route_to_food", "W3.1")
    yield from on_cells((hungry - slaves) & with_food, "too_little_food", "W3.1")
    yield from on_cells(slaves, "hungry_slaves", "W2.10")


def _weapons(supply: Supply) -> Faults:
    country, stations = supply.country, arms.armed_stations(supply)
    armed = stations + arms.armed_defences(supply)
    for kind in Kind.STATION, Kind.SEA_STATION, Kind.DEFENCE:
        idle = country.built(kind).difference(armed)
        yield from on_cells(idle, "idle", BUILDINGS[kind].clause, Severity.DOUBTFUL, kind=kind.value)
    if country.capitals and not stations:
        yield Problem(Severity.DOUBTFUL, cause("unarmed"), "W5.1")
