"""The position, one viewer's part of it, the order and the events."""

from collections.abc import Mapping
from typing import Annotated

from rules.core.board import Board
from rules.core.events import Event, Verdict, Viewer
from rules.core.house_rules import HouseRules, Setting
from rules.core.orders import Order
from rules.core.phase import Options
from rules.core.position import Faction, Position, Province
from rules.core.records import Record
from rules.core.words import N_


class Rules(HouseRules, frozen=True, kw_only=True):
    levy: Annotated[int, Setting("X1.1", N_("Levy"), N_("Soldiers raised each turn."), 1, 99)] = 6


class Hills(Position, frozen=True, kw_only=True):
    house_rules: Rules
    reserves: Mapping[str, int]  # secret


class View(Record, frozen=True):
    board: Board
    house_rules: Rules
    turn: int
    me: str | None
    factions: Mapping[str, Faction]
    provinces: Mapping[str, Province]
    reserves: Mapping[str, int]  # only those that the viewer may know


class Send(Order, frozen=True, kw_only=True):
    soldiers: int
    hill: str


class Sent(Verdict, frozen=True, kw_only=True):
    order: Send | None = None


class Taken(Event, frozen=True, kw_only=True):
    hill: str
    faction: str


def setup(options: Options) -> Hills:
    assert isinstance(options.house_rules, Rules)
    return Hills(
        board=options.board,
        house_rules=options.house_rules,
        turn=1,
        factions={id_: Faction(played=id_ in options.played) for id_ in options.board.factions},
        provinces=dict.fromkeys(options.board.provinces, Province()),
        reserves=dict.fromkeys(options.board.factions, options.house_rules.levy),
    )


def view(hills: Hills, viewer: Viewer) -> View:
    known = {id_: n for id_, n in hills.reserves.items() if viewer.is_privy_to(id_)}
    public = hills.board, hills.house_rules, hills.turn
    return View(*public, viewer.faction, hills.factions, hills.provinces, known)


def assume(view: View) -> Hills:
    return Hills(
        board=view.board,
        house_rules=view.house_rules,
        turn=view.turn,
        factions=view.factions,
        provinces=view.provinces,
        reserves={id_: view.reserves.get(id_, view.house_rules.levy) for id_ in view.factions},
    )
