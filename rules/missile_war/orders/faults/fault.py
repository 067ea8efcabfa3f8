"""Making a problem that names its cells."""

from collections.abc import Collection, Iterator
from typing import Any

from rules.core.orders import Problem, Severity
from rules.core.records import cause
from rules.missile_war.model import grid

Faults = Iterator[Problem]


def fault(code: str, clause: str, /, **values: Any) -> Problem:
    return Problem(Severity.ILLEGAL, cause(code, **values), clause)


def on_cells(
    cells: Collection[grid.Cell],
    code: str,
    clause: str,
    severity: Severity = Severity.ILLEGAL,
    /,
    **values: Any,
) -> Faults:
    """One problem if there are any such cells. `cells` holds them all, and `where` the first few."""
    if cells:
        places = [grid.place(cell) for cell in sorted(cells)]
        yield Problem(severity, cause(code, cells=places, where=grid.listed(cells), **values), clause)
