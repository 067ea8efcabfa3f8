"""What a ruleset gets for the parts of the protocol that it leaves out.

There is no default for `view` or `assume`: only the game knows what its secrets are.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec

from rules.core.case import Case, Facts
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.files import convert
from rules.core.phase import Options
from rules.core.phrases import at, say
from rules.core.position import P, Position, dump
from rules.core.records import Cause, FileError, Refusal, cause
from rules.core.scene import Scene
from rules.core.verdicts import refusals

_HELD_BY_THE_CASE = ("board", "house_rules", "turn", "factions", "incidents")


def nothing(*_: object) -> tuple[()]:
    return ()


def empty_scene(*_: object) -> Scene:
    return Scene()


def seat(position: P, faction: str, played: bool) -> P:
    """Nothing but the seat changes."""
    if faction not in position.factions:
        raise Refusal("unknown_faction", name=faction)
    return position.with_faction(faction, played=played)


def correct(position: P, kind: str, values: Mapping[str, Any]) -> P:
    raise Refusal("no_corrections")


def validate(position: Position) -> tuple[Cause, ...]:
    """Every place and faction that the shared part of a position names must exist."""
    places = {*position.provinces, *(army.place for army in position.armies)}
    named = {
        *(province.owner for province in position.provinces.values() if province.owner),
        *(army.owner for army in position.armies),
        *(party for loan in position.loans for party in (loan.lender, loan.borrower)),
    }
    strangers = (named - {*position.factions}) | ({*position.factions} - {*position.board.factions})
    return (
        *(cause("unknown_place", name=id_) for id_ in sorted(places - {*position.board.places})),
        *(cause("unknown_faction", name=id_) for id_ in sorted(strangers)),
    )


def from_case(setup: Callable[[Options, Dice], P], case: Case) -> P:
    """The first position. A faction that the case gives, and a field under `position`, replace its own."""
    start = setup(Options(case.board, case.house_rules, case.played), Dice(case.seed))
    types = {field.name: field.type for field in msgspec.structs.fields(start)}
    given = convert(case.rest.get("position") or {}, dict[str, Any], "position")
    unknown = (case.rest.keys() - {"position"}) | (given.keys() - (types.keys() - _HELD_BY_THE_CASE))
    if unknown:
        raise FileError(at(say("unknown key"), ", ".join(sorted(unknown))))
    fields = {name: convert(value, types[name], name) for name, value in given.items()}
    factions = convert(case.factions or {}, types["factions"], "factions")
    return start.but(turn=case.turn, factions={**start.factions, **factions}, **fields)


def to_case(position: Position) -> dict[str, Any]:
    """All of it: the server hands over only what `assume` makes of a view."""
    rest = {name: getattr(position, name) for name in dump(position) if name not in _HELD_BY_THE_CASE}
    return {"factions": position.factions, "position": rest}


def facts(position: Position, events: Iterable[Event]) -> Facts:
    owners: Facts = {f"owner.{id_}": each.owner or "none" for id_, each in position.provinces.items()}
    return owners | refusals(events)
