"""What each phrase of the grammar says, as fields of an order."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any

from rules.core import numerals
from rules.diplomacy3.model.orders import OWN_KINDS, Branch, FleetName, Kind
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of
from rules.diplomacy3.orders.parse.statements import Statement

Fields = dict[str, Any]

_PARTS = {
    "where": "place",
    "origins": "origin",
    "provinces": "place",
    "keeping": "place",
    "infantry": "kind",
    "cavalry": "kind",
    **dict.fromkeys(OWN_KINDS, "kind"),
    **{f"{kind}_corps": "corps" for kind in OWN_KINDS},
    "infantry_corps": "corps",
    "cavalry_corps": "corps",
    "with_hq": "hq",
    "joining": "army",
    "to_army": "army",
    "count": "number",
    "points": "number",
    "indemnity": "amount",
    "price": "amount",
    "performer": "army",
    "nations": "nation",
}


def fault(code: str, field: str, verb: str) -> Unreadable:
    """A fault in one field of an order, with the order's form."""
    return Unreadable(code, part=f"part_{_PARTS.get(field, field)}", form=form_of(verb.partition("_")[0]))


def said(phrases: Iterable[Statement], verb: str) -> Fields:
    """The fields of several phrases together. They may not contradict one another, nor repeat a number."""
    fields: Fields = {}
    for phrase in phrases:
        add(fields, _PHRASES[phrase.rule](*phrase.parts), verb)
    return fields


def add(fields: Fields, more: Fields, verb: str) -> None:
    for name, value in more.items():
        if name in fields and (fields[name] != value or type(value) in (int, Decimal)):
            raise fault("part_repeated", name, verb)
        fields[name] = value


def unique(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))


def fleet_name(value: str) -> FleetName:
    navy, number = re.split("[-./]", value)
    return FleetName(numerals.whole(navy.strip()), numerals.whole(number.strip()))


def _kinds(*values: str) -> Fields:
    """Both kinds of corps are the same as no kind, and an HQ beside corps goes with them."""
    named = [Kind(name) for name in unique(values)]
    if len(named) == 1:
        return {"kind": named[0]}
    corps = [kind for kind in named if kind is not Kind.HQ]
    return ({"kind": corps[0]} if len(corps) == 1 else {}) | ({"with_hq": True} if corps != named else {})


def _escort(kinds: Statement) -> Fields:
    fields = said([kinds], "")
    return {"with_hq": True} if fields.get("kind") is Kind.HQ else fields


def _cargo(*parts: Any) -> Fields:
    *number, kinds = parts
    return said([kinds], "") | ({"corps": numerals.positive(number[0])} if number else {})


def _units(*values: str) -> Fields:
    *number, kind = values
    return {"count": numerals.count(number[0]) if number else 1, "kind": Kind(kind)}


def level_of(value: str) -> int:
    level = numerals.whole(value)
    if level > 3:
        raise Unreadable("no_such_level")
    return level


def _one(field: str, read: Callable[[str], Any] = str) -> Callable[[str], Fields]:
    return lambda value: {field: read(value)}


def _list(field: str) -> Callable[..., Fields]:
    return lambda *values: {field: unique(values)}


# `where` is where the troops stand: an order's place, origin or origins.
_PHRASES: dict[str, Callable[..., Fields]] = {
    "army": _one("army", numerals.count),
    "navy": _one("navy", numerals.whole),
    "fleet": lambda value: {"fleet": fleet_name(value)},
    "garrison": dict,
    "actor": lambda *phrases: said(phrases, ""),
    "kinds": _kinds,
    "cargo": _cargo,
    "escort": _escort,
    "where": _list("where"),
    "leg": lambda origin, target: {"where": (origin,), "target": target},
    "origins": _list("where"),
    "held": _list("where"),
    "site": _list("where"),
    "yard": _list("where"),
    "source": _list("where"),
    "province": _list("where"),
    "target": _one("target"),
    "entering": lambda *places: {"target": places[0]} if places else {},
    "directions": _list("against"),
    "all_round": _list("against"),
    "via": _list("via"),
    "foes": _list("foes"),
    "ally": _one("nation"),
    "advance": lambda: {"spread": False},
    "spread": lambda: {"spread": True},
    "joining": _one("joining", numerals.count),
    "points": _one("points", numerals.positive),
    "into_army": _one("army", numerals.count),
    "into_navy": _one("navy", numerals.count),
    "from_army": _one("army", numerals.count),
    "to_army": _one("to_army", numerals.count),
    "units": _units,
    "rounds": _one("amount", numerals.rounds),
    "branches": lambda *values: {"branch": tuple(map(Branch, unique(values)))},
    "level": _one("level", level_of),
    "amount": _one("amount", numerals.positive),
    "price": _one("price", numerals.number),
    "performer": _one("performer", numerals.count),
    "whose": _one("performer", numerals.count),
    "aided": lambda _: {},  # a support is for every army's attack on the province
    "nations": _list("nations"),
    "rate": _one("rate", numerals.number),
    "term": _one("turns", numerals.count),
    "nation": _one("nation"),
    "lender": _one("nation"),
    "party": _one("nation"),
    "keeping": _list("keeping"),
    "provinces": _list("provinces"),
    "indemnity": _one("indemnity", numerals.number),
}
