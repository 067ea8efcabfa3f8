"""A turn while it is being resolved: a working copy of the position, and the steps' notes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeVar

from rules.core.dice import Dice
from rules.core.events import PUBLIC, Event
from rules.core.phase import Act, Calls, Sheet
from rules.diplomacy3.model.amounts import ZERO
from rules.diplomacy3.model.events import Conveyance, Fortune, OwnerChanged, Paid, Transaction
from rules.diplomacy3.model.forces import Entry, Force, stand_down
from rules.diplomacy3.model.orders import AnyOrder, Branch
from rules.diplomacy3.model.position import Offer, Position, Unit

O = TypeVar("O")  # noqa: E741
_PAYMENT_CLAUSES: dict[Transaction, str] = {
    "gift": "D2.3",
    "loan": "D3.6",
    "repayment": "D3.6",
    "tribute": "D9.2",
}
_OWNER_CLAUSES: dict[Conveyance, str] = {
    "captured": "D6.7",
    "ceded": "D2.3",
    "returned": "D9.1",
    "revolted": "D12.5",
}


class Turn:
    """Everything in it is in order of id, so that how nations were listed changes nothing (D10)."""

    def __init__(
        self, position: Position, sheets: Mapping[str, Sheet[AnyOrder]], acts: Sequence[Act], dice: Dice
    ) -> None:
        self.before = position
        self.board = position.board
        self.house_rules = position.house_rules
        self.turn = position.turn
        self.incidents = position.incidents
        self.dice = dice
        self.calls = Calls(acts)
        self.events: list[Event] = []

        self.factions = dict(sorted(position.factions.items()))
        self.provinces = dict(position.provinces)
        self.secrets = dict(position.secrets)
        self.loans = list(position.loans)
        self.offers: tuple[Offer, ...] = ()
        self.winners: tuple[str, ...] = ()
        self.treasury = {id_: nation.treasury for id_, nation in self.factions.items()}
        self.ammo = {id_: nation.ammo for id_, nation in self.factions.items()}
        self.units: dict[str, list[Unit]] = {id_: [] for id_ in self.factions}  # at the start
        for unit in position.armies:
            self.units[unit.owner].append(unit)
        self.forces: list[Force] = []  # from step 2 on

        self.sheets = {id_: sheets[id_] for id_ in self.factions if id_ in sheets}
        self.entries = {id_: _entries(id_, sheet) for id_, sheet in self.sheets.items()}
        self._by_type: dict[type, list[Entry]] = defaultdict(list)
        for entries in self.entries.values():
            for entry in entries:
                self._by_type[type(entry.order)].append(entry)

        self.ammo_bought: dict[str, int] = {}
        self.trained: set[tuple[str, Branch]] = set()
        self.heads: dict[tuple[str, Branch, int], Force] = {}  # each army's HQ and each navy's command
        self.morale_won: dict[tuple[str, Branch], Decimal] = defaultdict(lambda: ZERO)
        self.aggressions: set[tuple[str, str]] = set()  # who attacked whom
        self.changed_hands: set[str] = set()  # by capture or cession
        self.incident_changes: dict[str, dict[str, Decimal]] = defaultdict(dict)  # by its id, and nation
        # Only of battles that count (D7.6):
        self.fought: set[tuple[str, Branch, int]] = set()  # by army
        self.contested: set[str] = set()

    def ordered(self, kind: type[O]) -> Iterator[tuple[Entry, O]]:
        """Every nation's orders of one kind."""
        return ((entry, entry.order) for entry in self._by_type[kind] if isinstance(entry.order, kind))

    def amend(self, nation: str, **changes: Any) -> None:
        self.factions[nation] = self.factions[nation].but(**changes)

    def pay(self, payer: str, payee: str, amount: Decimal, why: Transaction) -> None:
        self.treasury[payer] -= amount
        self.treasury[payee] += amount
        clause = _PAYMENT_CLAUSES[why]
        self.events.append(
            Paid(clause=clause, audience=PUBLIC, payer=payer, payee=payee, amount=amount, why=why)
        )

    def convey(self, place: str, new: str, how: Conveyance, clause: str = "") -> None:
        """A province that is handed back pays at once (D9.1); any other waits for a quiet turn (D3.2)."""
        province = self.provinces[place]
        old = province.owner or ""
        self.provinces[place] = province.but(owner=new, unsettled=how != "returned")
        if how != "returned":
            self.changed_hands.add(place)
        capital = self.factions[old].capital == place
        self.events.append(
            OwnerChanged(
                clause=clause or _OWNER_CLAUSES[how],
                audience=PUBLIC,
                place=place,
                old=old,
                new=new,
                how=how,
                capital=capital,
            )
        )

    def weaken(self, force: Force, loss: Decimal, why: Fortune) -> Decimal:
        """Returns what it really lost, which is at most all it has."""
        if loss := min(loss, force.strength):
            self.events.append(force.change(-loss, why))
        return loss

    def destroy(self, force: Force, why: Fortune) -> None:
        self.weaken(force, force.strength, why)

    def clear_the_fallen(self) -> None:
        self.forces = [force for force in self.forces if force.strength]

    def next_position(self) -> Position:
        return self.before.but(
            turn=self.turn + 1,
            factions={
                id_: self.factions[id_].but(treasury=self.treasury[id_], ammo=self.ammo[id_])
                for id_ in self.before.factions
            },
            provinces=self.provinces,
            armies=stand_down(self.forces),
            loans=tuple(self.loans),
            secrets=self.secrets,
            offers=self.offers,
            winners=self.winners,
        )


def _entries(nation: str, sheet: Sheet[AnyOrder]) -> list[Entry]:
    return [Entry(nation, line.number, order) for line in sheet.reading.lines for order in line.orders]
