"""Why a line gives no order, when the fault is in how it is written."""

from typing import Any

from rules.core.orders import Problem, Severity
from rules.core.records import Cause


class Misread(Exception):
    """A line that gives no order. `mend` is a part of it, and what that was probably meant to be."""

    def __init__(self, problem: Problem, mend: tuple[str, str] | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.mend = mend

    @property
    def cause(self) -> Cause:
        return self.problem.cause

    def mended(self, line: str) -> str:
        return line.replace(*self.mend, 1) if self.mend else ""


def misread(code: str, /, **values: Any) -> Misread:
    return Misread(unread(Cause(code, values)))


def unread(cause: Cause, clause: str = "", suggestion: str = "") -> Problem:
    """It is ambiguous if its code begins with that word."""
    severity = Severity.AMBIGUOUS if cause.code.startswith("ambiguous") else Severity.UNREADABLE
    return Problem(severity, cause, clause, suggestion)
