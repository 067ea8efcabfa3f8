"""Recalling from a resolved phase's verdicts what was not stored of its sheets."""

from collections.abc import Sequence
from typing import Any

from rules.core.events import Event, Verdict, of_kind
from rules.core.orders import Line, Problem, Reading, Severity
from rules.core.records import cause
from rules.core.ruleset import AnyRuleset


def default_orders(events: Sequence[Event], faction: str) -> Reading[Any]:
    """Default orders have no rows, but every order ends in a verdict."""
    lines: dict[int, Line[Any]] = {}
    for verdict in of_kind(Verdict, events):
        if verdict.faction == faction and verdict.order:
            line = lines.get(verdict.line, Line(verdict.line, ""))
            lines[line.number] = line.but(orders=(*line.orders, verdict.order))
    return _in_order(lines)


def with_problems(
    ruleset: AnyRuleset, orders: Reading[Any], events: Sequence[Event], faction: str
) -> Reading[Any]:
    """Adds the refusals and doubts that counted when these orders were resolved."""
    lines = {line.number: line for line in orders.lines}
    for verdict in of_kind(Verdict, events):
        if verdict.faction == faction and verdict.order is None:
            line = lines.get(verdict.line, Line(verdict.line, verdict.text))
            refusal = Problem(Severity.ILLEGAL, verdict.cause or cause("no_order_when_saved"), verdict.clause)
            lines[line.number] = line.but(text=line.text or verdict.text, problems=(*line.problems, refusal))
    if doubts := ruleset.doubts(events, faction):
        lines[0] = Line(0, "", problems=doubts)
    return _in_order(lines)


def _in_order(lines: dict[int, Line[Any]]) -> Reading[Any]:
    return Reading(tuple(lines[number] for number in sorted(lines)))
