"""The position, one viewer's part of it, the order and the events."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from rules.core import events, house_rules, position
from rules.core.board import Board
from rules.core.events import Event, Viewer
from rules.core.house_rules import Setting
from rules.core.orders import Order
from rules.core.position import Faction, Province
from rules.core.records import Record
from rules.core.words import N_


class HouseRules(house_rules.HouseRules, frozen=True, kw_only=True):
    levy: Annotated[int, Setting("X1.1", N_("Levy"), N_("Soldiers raised each turn."), 1, 99)] = 6


class Position(position.Position, frozen=True, kw_only=True):
    house_rules: HouseRules
    reserves: Mapping[str, Annotated[int, Meta(ge=0)]]  # secret


class View(Record, frozen=True):
    board: Board
    house_rules: HouseRules
    turn: int
    me: str | None
    factions: Mapping[str, Faction]
    provinces: Mapping[str, Province]
    reserves: Mapping[str, int]  # only those that the viewer may know


class Send(Order, frozen=True, kw_only=True, tag="Send"):
    soldiers: int
    hill: str


class Verdict(events.Verdict, frozen=True, kw_only=True, tag="Verdict"):
    order: Send | None = None


class Taken(Event, frozen=True, kw_only=True, tag="Taken"):
    hill: str
    faction: str


def view(hills: Position, viewer: Viewer) -> View:
    known = {id_: n for id_, n in hills.reserves.items() if viewer.is_privy_to(id_)}
    public = hills.board, hills.house_rules, hills.turn
    return View(*public, viewer.faction, hills.factions, hills.provinces, known)


def assume(view: View) -> Position:
    return Position(
        board=view.board,
        house_rules=view.house_rules,
        turn=view.turn,
        factions=view.factions,
        provinces=view.provinces,
        reserves={id_: view.reserves.get(id_, view.house_rules.levy) for id_ in view.factions},
    )
