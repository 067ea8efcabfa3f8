"""New units appear when their last building turn ends (D3.4)."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import count, islice

from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import ZERO
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import CORPS, Branch, Kind
from rules.diplomacy3.model.position import UNATTACHED, Building
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.model.units import UNITS


def finish_building(turn: Turn) -> list[Force]:
    recruits: list[Force] = []
    for nation in turn.factions:
        secrets = turn.secrets[nation]
        if ready := [building for building in secrets.building if building.ready <= turn.turn]:
            turn.secrets[nation] = secrets.but(
                building=tuple(b for b in secrets.building if b.ready > turn.turn)
            )
            for building in ready:
                recruits += _deliver(turn, nation, building, recruits)
    turn.events += [force.change(force.lacking(turn.house_rules), "built") for force in recruits]
    return recruits


def _deliver(turn: Turn, nation: str, building: Building, recruits: list[Force]) -> list[Force]:
    kind, suitable = building.kind, ground.homeland(turn, nation)
    if UNITS[kind].branch is Branch.NAVAL:
        suitable = ground.ports(turn, suitable)
    if not (found := ground.nearest(turn.board, building.place, suitable)):
        return []
    place = found[0]
    if kind in CORPS:
        return [Force(nation, UNATTACHED, kind, place, ZERO, Decimal(building.count))]
    others = [force for force in turn.forces + recruits if force.owner == nation and force.kind is kind]
    if kind is Kind.FLEET:
        numbers = _free({fleet.number for fleet in others if fleet.army == UNATTACHED}, building.count)
        return [Force(nation, UNATTACHED, kind, place, ZERO, number=number) for number in numbers]
    return [
        Force(nation, army, kind, place, ZERO) for army in _free({hq.army for hq in others}, building.count)
    ]


def _free(taken: set[int], wanted: int) -> Iterator[int]:
    return islice((number for number in count(1) if number not in taken), wanted)
