"""What things earn and cost (D3, D5.6, D7.2)."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Protocol

from rules.core.board import Board
from rules.diplomacy3.model.amounts import ZERO, cents, total
from rules.diplomacy3.model.figures import USUAL, Figures
from rules.diplomacy3.model.orders import Branch, Kind
from rules.diplomacy3.model.position import Loan, Nation
from rules.diplomacy3.model.routes import Route, paid_steps
from rules.diplomacy3.model.units import UNITS


class Counted(Protocol):
    """Any number of units of one kind."""

    @property
    def kind(self) -> Kind: ...
    @property
    def corps(self) -> Decimal: ...


def income(nation: Nation, places: Iterable[str], rules: Figures = USUAL) -> Decimal:
    return Decimal(
        sum(rules.capital_income if place == nation.capital else rules.province_income for place in places)
    )


def tribute(income: Decimal, rules: Figures) -> Decimal:
    """D9.2"""
    return cents(income * rules.tribute_percent / 100)


def upkeep(units: Iterable[Counted], rules: Figures = USUAL) -> Decimal:
    return cents(total(unit.corps * rules.units[unit.kind].upkeep for unit in units))


def ammunition(units: Iterable[Counted], rules: Figures = USUAL) -> Decimal:
    """What they use in one battle."""
    return total(unit.corps * rules.units[unit.kind].ammo for unit in units)


def training(units: Iterable[Counted], branch: Branch, level: int, rules: Figures = USUAL) -> Decimal:
    if not level:
        return ZERO
    basic = total(u.corps * rules.units[u.kind].training for u in units if UNITS[u.kind].branch is branch)
    return cents(basic * (1 << (level - 1)))


def fare(board: Board, units: Iterable[Counted], route: Route, rules: Figures = USUAL) -> Decimal:
    return total(unit.corps * rules.units[unit.kind].fare for unit in units) * paid_steps(board, route)


def attaching(kind: Kind, corps: Decimal, rules: Figures = USUAL) -> Decimal:
    return cents(corps * rules.units[kind].attaching)


def replenishing(kind: Kind, points: Decimal, rules: Figures = USUAL) -> Decimal:
    return cents(points * rules.units[kind].point_price)


def interest(principal: Decimal, rate: Decimal) -> Decimal:
    return cents(principal * rate / 100)


def fall_due(loan: Loan, turn: int) -> Loan:
    """With all that is to be paid at the end of that turn as `overdue`."""
    principal = loan.principal if turn >= loan.due else ZERO
    due = loan.overdue + interest(loan.principal, loan.rate) + principal
    return loan.but(principal=loan.principal - principal, overdue=due)
