"""Reading a sheet: what each line says (D11), whether it is legal, and whether its headers are true."""

from collections.abc import Sequence

from rules.core.orders import Line, Problem, Reading, Severity
from rules.diplomacy3.model.orders import AnyOrder, Kind, Restatement
from rules.diplomacy3.model.position import Unit
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.check import check_lines
from rules.diplomacy3.orders.parse.headers import untruths
from rules.diplomacy3.orders.parse.sheet import parse_sheet


def read(view: View, text: str) -> Reading[AnyOrder]:
    units = view.units_of(view.me)
    armies = [unit.army for unit in units if unit.kind is Kind.HQ]
    lines = parse_sheet(view.board, text, armies[0] if len(armies) == 1 else None, units, view)
    return check_lines(view, [_warned(line, units) for line in lines])


def _warned(line: Line[AnyOrder], units: Sequence[Unit]) -> Line[AnyOrder]:
    warnings = [
        Problem(Severity.DOUBTFUL, untruth, "D11")
        for order in line.orders
        if isinstance(order, Restatement)
        for untruth in untruths(order, units)
    ]
    return line.but(problems=(*line.problems, *warnings)) if warnings else line
