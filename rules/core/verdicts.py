"""The verdict of a line that was refused when it was read."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from rules.core.case import Facts
from rules.core.events import Event, Fate, Verdict, of_kind
from rules.core.orders import Line, Problem, Severity

R = TypeVar("R", bound=Verdict)
Told = Callable[[Sequence[Problem]], Sequence[Problem]]  # which of a line's refusals get a verdict


def every_fault(faults: Sequence[Problem]) -> Sequence[Problem]:
    return faults


def first_fault(faults: Sequence[Problem]) -> Sequence[Problem]:
    return faults[:1]


def each_illegal_order(faults: Sequence[Problem]) -> Sequence[Problem]:
    """And then one for all of the line that could not be read."""
    illegal = [fault for fault in faults if fault.severity is Severity.ILLEGAL]
    return illegal + [fault for fault in faults if fault not in illegal][:1]


def refused_lines(
    kind: type[R], faction: str, lines: Iterable[Line[Any]], clause: str = "", told: Told = every_fault
) -> Iterator[R]:
    """Only their author sees them, since they quote the line. `clause` is for a fault that cites none."""
    for line in lines:
        if not line.problems:
            continue
        for fault in told([problem for problem in line.problems if problem.refuses]):
            yield kind(
                clause=fault.clause or clause,
                audience=(faction,),
                faction=faction,
                line=line.number,
                fate=Fate.REFUSED,
                text=line.text,
                cause=fault.cause,
            )


def refusals(events: Iterable[Event]) -> Facts:
    """The facts `refused.FACTION` of a case."""
    return {**Counter(f"refused.{v.faction}" for v in of_kind(Verdict, events) if v.fate is Fate.REFUSED)}
