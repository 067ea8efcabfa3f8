"""What other nations must order for a sheet's loans, cessions and passages to come off."""

from collections import defaultdict
from collections.abc import Iterator

from rules.diplomacy3.model.forces import Entry
from rules.diplomacy3.model.orders import Accept, Allow, AnyOrder, Borrow, Cede, Lend, Restore
from rules.diplomacy3.model.view import View
from rules.diplomacy3.show.forecast.rehearsal import Rehearsal, Sheets


def consents(alone: Rehearsal) -> Sheets:
    sheets: dict[str, list[AnyOrder]] = defaultdict(list)
    for entry in alone.entries:
        for partner, order in _lacking(alone.opening, entry):
            sheets[partner].append(order)
    return dict(sheets)


def _lacking(view: View, entry: Entry) -> Iterator[tuple[str, AnyOrder]]:
    match entry.cause.code, entry.order:
        case "no_match", Lend() | Borrow() as loan:
            answer = Borrow if isinstance(loan, Lend) else Lend
            yield loan.nation, answer(amount=loan.amount, nation=view.me, rate=loan.rate, turns=loan.turns)
        case "not_accepted", Cede() | Restore() as offer:
            yield offer.nation, Accept(nation=view.me)
        case "ground_closed", _:
            yield from (
                (_overlord(view, host), Allow(nation=view.me)) for host in entry.cause.values["hosts"]
            )


def _overlord(view: View, nation: str) -> str:
    """Who decides whom it allows (D9.2)."""
    suzerain = view.factions[nation].suzerain
    return _overlord(view, suzerain) if suzerain else nation
