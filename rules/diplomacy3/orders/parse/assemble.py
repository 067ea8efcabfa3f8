"""From a verb, its subject and the fields of its phrases to orders."""

from collections.abc import Mapping
from functools import cache

import msgspec

from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.orders import AnyOrder, Kind
from rules.diplomacy3.orders.parse.phrases import Fields, fault
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of

COMMANDS: Mapping[str, Mapping[str, type[AnyOrder]]] = {
    "attack": {"army": o.Attack, "fleet": o.FleetAttack, "navy": o.NavyAttack},
    "defend": {"army": o.Defend, "garrison": o.GarrisonDefend},
    "support": {"army": o.Support},
    "move": {"army": o.Move, "garrison": o.GarrisonMove, "fleet": o.FleetMove, "navy": o.NavyMove},
    "transport": {"army": o.Transport, "garrison": o.GarrisonTransport},
    "land": {"army": o.Land},
    "bombard": {"fleet": o.FleetBombard, "navy": o.NavyBombard},
    "replenish": {
        "army": o.Replenish,
        "garrison": o.GarrisonReplenish,
        "fleet": o.FleetReplenish,
        "navy": o.CommandReplenish,
    },
}

DECREES: Mapping[str, type[AnyOrder]] = {
    "attach": o.Attach,
    "detach": o.Detach,
    "transfer": o.Transfer,
    "attach_fleet": o.AttachFleet,
    "detach_fleet": o.DetachFleet,
    "disband_corps": o.DisbandCorps,
    "disband_fleet": o.DisbandFleet,
    "disband_army": o.DisbandArmy,
    "disband_navy": o.DisbandNavy,
    "pay": o.Pay,
    "lend": o.Lend,
    "borrow": o.Borrow,
    "repay": o.Repay,
    "allow": o.Allow,
    "forbid": o.Forbid,
    "cede": o.Cede,
    "annex": o.Annex,
    "vassalize": o.Vassalize,
    "restore": o.Restore,
    "accept": o.Accept,
    "release": o.Release,
}

_FOR_AN_HQ = (o.Move, o.Transport, o.Replenish, o.Build)


def command(verb: str, unit: str, fields: Fields) -> list[AnyOrder]:
    record = COMMANDS[verb].get(unit)
    if record is None:
        raise Unreadable("not_for_subject", unit=f"part_{unit}", form=form_of(verb))
    if unit in ("fleet", "navy"):
        return _at_sea(record, verb, fields)
    if verb == "defend" and ("against" not in fields or (unit == "garrison" and not fields["against"])):
        raise fault("part_missing", "against", verb)
    if record is o.Move and fields.keys() == {"army", "kind", "target"} and fields["kind"] is Kind.HQ:
        return [o.Deploy(army=fields["army"], hq=fields["target"])]  # an HQ needs no starting province
    return assemble(record, verb, fields)


def _at_sea(record: type[AnyOrder], verb: str, fields: Fields) -> list[AnyOrder]:
    fields = {"against" if name == "foes" else name: value for name, value in fields.items()}
    if record in (o.NavyMove, o.CommandReplenish) and fields.get("kind") is Kind.HQ:
        del fields["kind"]
        record = o.CommandMove if record is o.NavyMove else record
    elif record is o.CommandReplenish:
        raise fault("part_missing", "hq", verb)
    origins = fields.pop("where", ()) if "fleet" in fields else ()
    claims = [o.RestateFleet(fleet=fields["fleet"], place=place) for place in origins]
    return [*claims, *assemble(record, verb, fields)]


def assemble(record: type[AnyOrder], verb: str, fields: Fields) -> list[AnyOrder]:
    """One order; or one for each, where the sentence lists what the order has only one of."""
    if fields.get("kind") is Kind.HQ and record not in _FOR_AN_HQ:
        raise Unreadable("not_for_hq")
    if fields.pop("price", None) is not None and verb == "replenish" and "points" not in fields:
        raise fault("part_missing", "points", verb)  # or the price would set no limit
    for listed, field in (("branch", "branch"), ("nations", "nation")):
        if values := fields.pop(listed, None):
            return [_order(record, verb, fields | {field: value}) for value in values]
    where = fields.pop("where", None)
    if where is None:
        return [_order(record, verb, fields)]
    if record is o.Attack:
        return [_order(record, verb, fields | {"origins": where})]
    field = "origin" if "origin" in record.__struct_fields__ else "place"
    if len(where) > 1 and fields.keys() & {"corps", "points"}:
        raise fault("part_repeated", field, verb)  # is the number for each, or for all?
    return [_order(record, verb, fields | {field: place}) for place in where]


def _order(record: type[AnyOrder], verb: str, fields: Fields) -> AnyOrder:
    required, allowed = _shape(record)
    for name in fields:
        if name not in allowed:
            raise fault("part_unwanted", name, verb)
    for name in required:
        if name not in fields:
            raise fault("part_missing", name, verb)
    return record(**fields)


@cache
def _shape(record: type[AnyOrder]) -> tuple[tuple[str, ...], frozenset[str]]:
    fields = msgspec.structs.fields(record)
    return tuple(field.name for field in fields if field.required), frozenset(field.name for field in fields)
