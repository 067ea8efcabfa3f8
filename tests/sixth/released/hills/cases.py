"""Case files."""

from collections.abc import Sequence
from typing import Any

from rules.hills.state import Hills, setup

from rules.core.case import Case, Facts
from rules.core.events import Event
from rules.core.files import convert
from rules.core.phase import Options
from rules.core.position import Faction, Province
from rules.core.records import Record


class Side(Record, frozen=True, forbid_unknown_fields=True):
    reserve: int = 0
    provinces: tuple[str, ...] = ()
    played: bool = True


def from_case(case: Case) -> Hills:
    start = setup(Options(case.board, case.house_rules, case.played)).but(turn=case.turn)
    sides = convert(case.factions or {}, dict[str, Side], "factions")
    held = {hill: Province(owner=id_) for id_, side in sides.items() for hill in side.provinces}
    return start.but(
        factions={**start.factions, **{id_: Faction(played=side.played) for id_, side in sides.items()}},
        provinces={**start.provinces, **held},
        reserves={**start.reserves, **{id_: side.reserve for id_, side in sides.items()}},
    )


def to_case(hills: Hills) -> dict[str, Any]:
    def side(id_: str) -> Side:
        held = tuple(hill for hill, province in hills.provinces.items() if province.owner == id_)
        return Side(hills.reserves[id_], held, hills.factions[id_].played)

    return {"factions": {id_: side(id_) for id_ in hills.factions}}


def facts(hills: Hills, events: Sequence[Event]) -> Facts:
    owners: Facts = {f"owner.{id_}": province.owner or "none" for id_, province in hills.provinces.items()}
    return owners | {f"reserve.{id_}": soldiers for id_, soldiers in hills.reserves.items()}
