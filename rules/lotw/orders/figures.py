"""Checking the figures that a player states against the server's (L2.5)."""

import re
from collections.abc import Sequence

from rules.core.events import Event, of_kind
from rules.core.orders import Problem, Reading
from rules.lotw.model.events import SheetClosed
from rules.lotw.model.orders import AnyOrder
from rules.lotw.model.sums import Ledger
from rules.lotw.orders.balances import Balance, Total
from rules.lotw.orders.check import doubtful
from rules.lotw.orders.write import closing_sum

WRONG_FIGURES = ("wrong_opening", "wrong_closing", "wrong_spent", "wrong_total")
# From the first figure after the dash, or after the words of a grand total, to the last one.
_BALANCE = re.compile(r"(?:(?<=[-:=])|(?<=[-:=] ))[!0-9](?:.*[0-9](?: ?!)?)?")
_TOTAL = re.compile(r"[0-9](?:.*[0-9])?")


def misstated(reading: Reading[AnyOrder]) -> int:
    return sum(problem.cause.code in WRONG_FIGURES for line in reading.lines for problem in line.problems)


def doubts(events: Sequence[Event], faction: str) -> tuple[Problem, ...]:
    """As many as `misstated` counted when the phase was resolved. Only their number was kept."""
    wrong = sum(sheet.misstated for sheet in of_kind(SheetClosed, events) if sheet.faction == faction)
    return (doubtful("L2.5", "wrong_total"),) * wrong


def check_total(ledger: Ledger, stated: Total, text: str) -> Problem | None:
    right = sum(ledger.opening.values())
    if stated.amount == right:
        return None
    problem = doubtful("L2.5", "wrong_total", stated=stated.amount, right=right)
    return problem.but(suggestion=_TOTAL.sub(str(right), text, count=1))


def check_opening(ledger: Ledger, stated: Balance, text: str) -> Problem | None:
    right = ledger.opening.get(stated.place, 0)
    if stated.fresh == right:
        return None
    problem = doubtful("L2.5", "wrong_opening", place=stated.place, stated=stated.fresh, right=right)
    return problem.but(suggestion=_BALANCE.sub(str(right), text, count=1))


def check_closing(ledger: Ledger, stated: Balance, text: str) -> Problem | None:
    place, right = stated.place, ledger.closing(stated.place)
    sums = (stated.total, stated.fresh + (stated.spent or 0))
    if wrong := [figure for figure in sums if figure not in (None, right)]:
        problem = doubtful("L2.5", "wrong_closing", place=place, stated=wrong[0], right=right)
    elif stated.spent not in (None, ledger.spent(place)):
        problem = doubtful("L2.5", "wrong_spent", place=place, stated=stated.spent, right=ledger.spent(place))
    else:
        return None
    mended = closing_sum(ledger.fresh.get(place, 0), ledger.arrivals.get(place, ()))
    return problem.but(suggestion=_BALANCE.sub(mended, text, count=1))
