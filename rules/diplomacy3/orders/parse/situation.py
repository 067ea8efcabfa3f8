"""What the reader knows of its writer's position, by which it fills in what goes without saying."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.core.board import Board
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.figures import USUAL, Figures
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.model.view import View


class Situation(NamedTuple):
    """Without units nothing is known, and nothing is filled in."""

    board: Board
    units: Sequence[Unit] = ()
    view: View | None = None
    rules: Figures = USUAL

    @property
    def me(self) -> str:
        return self.view.me if self.view else ""

    @property
    def capital(self) -> str:
        return self.view.factions[self.me].capital if self.view else ""

    @property
    def lenders(self) -> set[str]:
        return {loan.lender for loan in self.view.loans if loan.borrower == self.me} if self.view else set()

    def owner(self, place: str) -> str | None:
        return ground.owner(self.view, place) if self.view else None

    def is_hostile(self, place: str) -> bool:
        host = self.owner(place)
        return bool(self.view and host and not ground.allows(self.view, host, self.me))

    def holds(self, place: str) -> bool:
        return any(unit.place == place and unit.is_troops for unit in self.units)

    def steps_to(self, place: str) -> int:
        """From the nearest unit; to a sea, from the nearest fleet."""
        steps = self.board.steps_from(place) if self.units else {}
        units = self.of_kind(Kind.FLEET) if place in self.board.seas else self.units
        return min((steps.get(unit.place, len(self.board.places)) for unit in units), default=0)

    def of_kind(self, kind: Kind) -> list[Unit]:
        return [unit for unit in self.units if unit.kind is kind]

    def troops(
        self, army: int | None = None, kinds: Iterable[Kind] = (), places: Iterable[str] = ()
    ) -> list[Unit]:
        """Of every army, kind and place unless some are given. Garrisons must be asked for."""
        kinds, places = tuple(kinds), tuple(places)
        return [
            unit
            for unit in self.units
            if unit.is_troops
            and (unit.army != UNATTACHED if army is None else unit.army == army)
            and (not kinds or unit.kind in kinds)
            and (not places or unit.place in places)
        ]
