"""What the steps of a phase share: the orders to carry out, and the record of what happened."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from rules.core.events import PUBLIC, Fate
from rules.core.orders import Reading
from rules.core.phase import Act, Calls, Outcome, Resolution, Sheet
from rules.core.records import Cause
from rules.core.verdicts import first_fault, refused_lines
from rules.lotw.model.events import AnyEvent, Verdict
from rules.lotw.model.orders import AnyOrder
from rules.lotw.model.position import Position

T = TypeVar("T", bound=AnyOrder, covariant=True)


class Given(NamedTuple, Generic[T]):
    faction: str
    line: int
    order: T


class Turn:
    def __init__(self, sheets: Mapping[str, Sheet[AnyOrder]], acts: Sequence[Act]) -> None:
        self.sheets = dict(sorted(sheets.items(), key=lambda item: item[1].rank))
        self.events: list[AnyEvent] = []
        self.calls = Calls(acts)
        self.dismissed: list[str] = []
        self.incident_changes: dict[str, dict[str, int]] = defaultdict(dict)  # by its id, and faction
        self._given = [
            Given(faction, line.number, order)
            for faction, sheet in self.sheets.items()
            for line in sheet.reading.lines
            for order in line.orders
        ]
        for faction, sheet in self.sheets.items():
            self.events.extend(refusals(faction, sheet.reading))

    def orders(self, *kinds: type[T]) -> list[Given[T]]:
        """The earliest sheet's first."""
        return [
            Given(faction, line, order) for faction, line, order in self._given if isinstance(order, kinds)
        ]

    def note(self, event: AnyEvent) -> None:
        self.events.append(event)

    def judge(
        self, given: Given[AnyOrder], clause: str, fate: Fate, why: Cause, *, secret: bool = False
    ) -> None:
        faction, line, order = given
        audience = (faction,) if secret else PUBLIC
        self.note(
            Verdict(
                clause=clause,
                audience=audience,
                faction=faction,
                line=line,
                fate=fate,
                order=order,
                cause=why,
            )
        )

    def close(self, position: Position, outcome: Outcome | None = None) -> Resolution[Position]:
        calls = tuple(self.calls.asked.values())
        return Resolution(position, tuple(self.events), calls, outcome, dismissed=tuple(self.dismissed))


def refusals(faction: str, reading: Reading[AnyOrder]) -> Iterator[Verdict]:
    return refused_lines(Verdict, faction, reading.lines, "L6", first_fault)
