"""Every order, and every line that gave none, ends with a verdict."""

from rules.core.events import PUBLIC
from rules.core.verdicts import each_illegal_order, refused_lines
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
        verdicts += refused_lines(Verdict, nation, sheet.reading.lines, "D11", each_illegal_order)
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
