"""Playing a sheet with the steps of a real turn, on a position made from its nation's view."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from decimal import Decimal

from rules.core.dice import Dice
from rules.core.orders import Line, Reading
from rules.core.phase import Sheet
from rules.diplomacy3.model.forces import Entry, Force
from rules.diplomacy3.model.orders import AnyOrder
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.model.view import View, assume
from rules.diplomacy3.orders.planning.dealings import check_dealings
from rules.diplomacy3.turn.assaults import Assault
from rules.diplomacy3.turn.resolve import conclude, fight, prepare

Sheets = Mapping[str, Sequence[AnyOrder]]


@dataclass(frozen=True)
class Rehearsal:
    view: View
    orders: Sequence[AnyOrder]
    others: Sheets  # what other nations are taken to order
    opening: View  # with the owners, permissions and vassals that hold when the moves begin
    forces: list[Force]  # the nation's own with their tasks, before they move
    assaults: list[Assault]
    turn: Turn  # played to its end

    @property
    def entries(self) -> list[Entry]:
        return self.turn.entries[self.view.me]

    @property
    def treasury(self) -> Decimal:
        return self.turn.treasury[self.view.me]

    def against(self, more: Sheets) -> Turn:
        """To the end of the battles, with more orders of other nations."""
        others = {id_: [*self.others.get(id_, ()), *more.get(id_, ())] for id_ in {*self.others, *more}}
        turn = _prepared(self.view, self.orders, others)
        fight(turn)
        return turn

    def ending(self, *, victorious: bool) -> Turn:
        """As the turn ends if all the attacks on provinces succeed, or all fail."""
        victor = self.view.me if victorious else None
        if all(assault.taken_by == victor for assault in self.assaults if not assault.hopeless):
            return self.turn
        turn = _prepared(self.view, self.orders, self.others)
        assaults = fight(turn)
        for assault in assaults:
            assault.taken_by = None if assault.hopeless else victor
        conclude(turn, assaults)
        return turn


def rehearse(view: View, orders: Sequence[AnyOrder], others: Sheets) -> Rehearsal:
    orders = _lawful(view, orders)
    turn = _prepared(view, orders, others)
    opening = view.but(factions=dict(turn.factions), provinces=dict(turn.provinces))
    forces = [copy(force) for force in turn.forces if force.owner == view.me]
    assaults = fight(turn)
    conclude(turn, assaults)
    return Rehearsal(view, orders, others, opening, forces, assaults, turn)


def _lawful(view: View, orders: Sequence[AnyOrder]) -> list[AnyOrder]:
    """A turn takes the dealings between nations on trust, since reading a sheet has checked them."""
    entries = [Entry(view.me, line, order) for line, order in enumerate(orders, 1)]
    check_dealings(view, entries)
    return [entry.order for entry in entries if not entry.refused]


def _prepared(view: View, orders: Sequence[AnyOrder], others: Sheets) -> Turn:
    position = assume(view).but(house_rules=view.house_rules.but(luck=0))
    sheets = {
        nation: Sheet(Reading((Line(1, "", tuple(its)),)))
        for nation, its in {**others, view.me: orders}.items()
    }
    turn = Turn(position, sheets, (), Dice("forecast"))
    prepare(turn)
    return turn
