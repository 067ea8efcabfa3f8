"""What the position and the rest of the sheet add to a line."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.lotw.model.orders import AnyOrder
from rules.lotw.model.sums import Ledger
from rules.lotw.orders.drafts import Draft, Keep

ANYWHERE = "<anywhere>"


@dataclass
class Context:
    ledger: Ledger
    kept: dict[str, Keep] = field(default_factory=dict)  # by place, as stated anywhere in the sheet
    named: set[str] = field(default_factory=set)  # factions with a permission of their own, unlike "everyone"
    label: Draft | None = None  # such as «Контратаки:» or «Из 5:», above the line
    last: Sequence[AnyOrder] = ()  # of the line above, if it was understood
    doubted: set[str] = field(default_factory=set)  # places from which a refused line may have moved money
    shared: dict[str, int] = field(default_factory=dict)  # money that has left each place as "half"
    # A line counts the fresh money apart from the ledger, since none of its orders stands if one is unclear.
    fresh: dict[str, int] = field(default_factory=dict)
