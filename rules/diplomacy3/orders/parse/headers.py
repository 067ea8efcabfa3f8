"""Whether a header, which says how an army or a fleet stands, is true (D11)."""

from collections.abc import Iterator, Sequence

from rules.core.records import Cause, cause
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.orders import CORPS, Kind, Restate, RestateFleet, Restatement, RestateNavy
from rules.diplomacy3.model.position import Unit


def untruths(order: Restatement, units: Sequence[Unit]) -> Iterator[Cause]:
    match order:
        case Restate():
            return _about_army(order, [unit for unit in units if unit.army == order.army])
        case RestateNavy():
            return _about_navy(order, units)
        case RestateFleet():
            return _about_fleet(order, units)


def _about_army(header: Restate, units: Sequence[Unit]) -> Iterator[Cause]:
    hq = next((unit for unit in units if unit.kind is Kind.HQ), None)
    if hq is None:
        yield cause("no_army", army=header.army)
        return
    if header.hq not in (None, hq.place):
        yield cause("restated_hq", place=hq.place)
    for kind in CORPS:
        corps, places = getattr(header, f"{kind}_corps"), getattr(header, kind)
        if corps is None and not places:
            continue
        parts = [unit for unit in units if unit.kind is kind]
        actual, held = total(part.corps for part in parts), [part.place for part in parts]
        if corps is not None and round(corps) != round(actual):
            yield cause("restated_corps", army=header.army, kind=kind, corps=round(actual), said=str(corps))
        if places and set(places) != set(held):
            yield cause(
                "restated_places" if held else "none_of_kind", army=header.army, kind=kind, places=held
            )


def _about_navy(header: RestateNavy, units: Sequence[Unit]) -> Iterator[Cause]:
    command = next((unit for unit in units if (unit.kind, unit.army) == (Kind.COMMAND, header.navy)), None)
    if command is None:
        yield cause("no_navy", navy=header.navy)
    elif header.hq not in (None, command.place):
        yield cause("restated_hq", place=command.place)


def _about_fleet(claim: RestateFleet, units: Sequence[Unit]) -> Iterator[Cause]:
    name = (Kind.FLEET, claim.fleet.navy, claim.fleet.number)
    fleet = next((unit for unit in units if (unit.kind, unit.army, unit.number) == name), None)
    if fleet is None:
        yield cause("no_fleet", fleet=str(claim.fleet))
    elif fleet.place != claim.place:
        yield cause("restated_fleet", fleet=str(claim.fleet), place=fleet.place)
