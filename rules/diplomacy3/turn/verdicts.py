"""Every order, and every line that gave none, ends with a verdict."""

from collections.abc import Iterator

from rules.core.events import PUBLIC, Fate
from rules.core.orders import Line, Severity
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.clauses import CLAUSE_OF
from rules.diplomacy3.model.events import Verdict
from rules.diplomacy3.model.forces import Entry
from rules.diplomacy3.model.turn import Turn

# D1.5: training and the itemised spending stay private.
_PRIVATE = (
    o.Build,
    o.BuyAmmo,
    o.Train,
    o.Replenish,
    o.GarrisonReplenish,
    o.FleetReplenish,
    o.CommandReplenish,
)


def give_verdicts(turn: Turn) -> None:
    for nation, sheet in turn.sheets.items():
        verdicts = [_verdict(entry) for entry in turn.entries[nation]]
        verdicts += [
            verdict for line in sheet.reading.lines if line.problems for verdict in _refusals(nation, line)
        ]
        verdicts.sort(key=lambda verdict: verdict.line)
        turn.events += verdicts


def _verdict(entry: Entry) -> Verdict:
    private = entry.refused or isinstance(entry.order, _PRIVATE)
    return Verdict(
        clause=CLAUSE_OF[entry.cause.code],
        audience=(entry.nation,) if private else PUBLIC,
        faction=entry.nation,
        line=entry.line,
        fate=entry.fate,
        order=entry.order,
        cause=entry.cause,
    )


def _refusals(nation: str, line: Line[o.AnyOrder]) -> Iterator[Verdict]:
    """One for each illegal order of the line, and one for all of it that could not be read."""
    illegal = [problem for problem in line.problems if problem.severity is Severity.ILLEGAL]
    unread = [problem for problem in line.problems if problem.refuses and problem not in illegal]
    for problem in illegal + unread[:1]:
        yield Verdict(
            clause=problem.clause or "D11",
            audience=(nation,),
            faction=nation,
            line=line.number,
            fate=Fate.REFUSED,
            text=line.text,
            cause=problem.cause,
        )
