"""What `simulate --games` counts, beside battles."""

from rules.core.events import Fate, of_kind
from rules.core.phase import Resolution
from rules.lotw.model import routes
from rules.lotw.model.events import Counterattacked, Marched, OwnerChanged, PlagueDeclared, Verdict
from rules.lotw.model.orders import Allow
from rules.lotw.model.position import Position


def counts(before: Position, resolution: Resolution[Position]) -> dict[str, int]:
    events = resolution.events
    changes, marches = of_kind(OwnerChanged, events), [each.march for each in of_kind(Marched, events)]
    done = [verdict.order for verdict in of_kind(Verdict, events) if verdict.fate is Fate.DONE]
    return {
        "capture": sum(change.how == "captured" for change in changes),
        "capital falls": sum(change.walls == "razed" for change in changes),
        "revolt": sum(change.how == "revolted" for change in changes),
        "counterattack": len(of_kind(Counterattacked, events)),
        "voyage": sum(not routes.by_land(before.board, march.origin, march.target) for march in marches),
        "passage granted": sum(isinstance(order, Allow) for order in done),
        "plague": len(of_kind(PlagueDeclared, events)),
    }
