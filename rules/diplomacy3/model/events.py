"""What happens in a turn. Every lira and every point of strength that changes has its event."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal

from rules.core import events
from rules.core.events import Event
from rules.core.incidents import Befell, Looms
from rules.core.records import Record
from rules.core.scene import ArrowKind
from rules.diplomacy3.model.orders import AnyOrder, Branch, Kind
from rules.diplomacy3.model.position import Offer
from rules.diplomacy3.model.view import Mood

Role = Literal["attack", "march", "landing", "support", "defence", "unprepared", "afloat", "convoy"]
Purpose = Literal["building", "ammunition", "attaching", "replenishing", "fares", "training"]
Transaction = Literal["gift", "loan", "repayment", "tribute"]
Fortune = Literal[
    "built",
    "replenished",
    "raised",
    "battle",
    "retreat",
    "expelled",
    "surrendered",
    "disbanded",
    "defeat",
    "incident",
]
Conveyance = Literal["captured", "ceded", "returned", "revolted"]
Terms = Literal["annexed", "vassal", "restored", "released"]


class Verdict(events.Verdict, frozen=True, kw_only=True, tag="Verdict"):
    order: AnyOrder | None = None


class Moved(Event, frozen=True, kw_only=True, tag="Moved"):
    """Units went along `path`, or tried to, or gave support or fire along it. A landing is an `attack`."""

    nation: str
    army: int
    kinds: tuple[Kind, ...]
    manner: ArrowKind
    path: tuple[str, ...]
    failed: bool = False


class Contingent(Record, frozen=True, kw_only=True):
    """One unit in a battle, as everybody may know it: before the factors of D7.1."""

    nation: str
    army: int
    kind: Kind
    number: int
    place: str  # where it came from or stood
    role: Role
    strength: Decimal
    bonus: Decimal  # of its order
    readiness: Decimal  # the product of D4.4, D4.5, D5.6 and D6.2
    directions: int  # by which a defender's power is divided
    power: Decimal
    loss: Decimal
    fortune: Decimal = Decimal(1)  # the factor of public incidents (D12.3)


class Side(Record, frozen=True, kw_only=True):
    contingents: tuple[Contingent, ...]
    power: Decimal  # before the factors of D7.1
    facing: Decimal  # the power aimed at it, likewise
    luck: int  # percent (D6.1)
    won: bool

    @property
    def nations(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(contingent.nation for contingent in self.contingents))

    @property
    def strength(self) -> Decimal:
        return sum((contingent.strength for contingent in self.contingents), Decimal(0))

    @property
    def loss(self) -> Decimal:
        return sum((contingent.loss for contingent in self.contingents), Decimal(0))


class Front(Record, frozen=True):
    """One direction from which a province was attacked (D6.4), before the factors of D7.1."""

    direction: str
    attack: Decimal
    held: Decimal
    counted: Decimal


class Battle(Event, frozen=True, kw_only=True, tag="Battle"):
    """In a province the attackers are the first side; at an interception, the fleets."""

    id: str
    stage: Literal["sea", "interception", "meeting", "province"]
    places: tuple[str, ...]  # two for a meeting battle, each the start of the side with its index
    sides: tuple[Side, ...]
    fronts: tuple[Front, ...] = ()
    defender: str | None = None  # who owned the province
    taken_by: str | None = None
    needed: int = 0  # the strength to take the province, if no attacker had it (D6.7)


class Factors(Event, frozen=True, kw_only=True, tag="Factors"):
    """A nation's own factors in a battle, morale aside (D1.5)."""

    battle: str
    nation: str
    quality: Decimal
    experience: Decimal
    hq_bonuses: Mapping[int, Decimal]  # by army
    power: Decimal  # what its contingents come to with these
    fortune: Decimal = Decimal(1)  # what secret incidents have multiplied `power` by


class Reckoning(Event, frozen=True, kw_only=True, tag="Reckoning"):
    """The figures that decided a battle, for the GM."""

    battle: str
    powers: tuple[Decimal, ...]  # by side
    morale: Mapping[str, Decimal]


class OwnerChanged(Event, frozen=True, kw_only=True, tag="OwnerChanged"):
    place: str
    old: str
    new: str
    how: Conveyance
    capital: bool = False  # it was the old owner's


class StrengthChanged(Event, frozen=True, kw_only=True, tag="StrengthChanged"):
    nation: str
    army: int
    kind: Kind
    place: str
    change: Decimal
    why: Fortune


class Spent(Event, frozen=True, kw_only=True, tag="Spent"):
    nation: str
    items: Mapping[Purpose, Decimal]


class Paid(Event, frozen=True, kw_only=True, tag="Paid"):
    payer: str
    payee: str
    amount: Decimal
    why: Transaction


class Accounts(Event, frozen=True, kw_only=True, tag="Accounts"):
    nation: str
    income: Decimal
    upkeep: Decimal


class LoanMade(Event, frozen=True, kw_only=True, tag="LoanMade"):
    lender: str
    borrower: str
    amount: Decimal
    rate: Decimal
    turns: int
    drawn_among: tuple[str, ...] = ()  # the equal bidders, if dice chose the lender (D3.7)


class LoansSought(Event, frozen=True, kw_only=True, tag="LoansSought"):
    offers: tuple[Offer, ...]


class PermissionChanged(Event, frozen=True, kw_only=True, tag="PermissionChanged"):
    host: str
    guest: str
    allowed: bool


class Drilled(Event, frozen=True, kw_only=True, tag="Drilled"):
    """How a service stands after the turn (D7)."""

    nation: str
    branch: Branch
    experience: Decimal
    change: Decimal
    mood: Mood
    idle: bool  # it paid for idle orders (D7.4)


class Defeated(Event, frozen=True, kw_only=True, tag="Defeated"):
    nation: str
    victor: str | None
    treasury: Decimal  # which is gone


class Settled(Event, frozen=True, kw_only=True, tag="Settled"):
    victor: str
    nation: str
    terms: Terms
    indemnity: Decimal = Decimal(0)
    points_lost_by: tuple[str, ...] = ()  # who had made it a vassal before (D9.3)


class Won(Event, frozen=True, kw_only=True, tag="Won"):
    winners: tuple[str, ...]
    by: Literal["points", "dominance"]
    points: int


AnyEvent = (
    Verdict
    | Moved
    | Battle
    | Factors
    | Reckoning
    | OwnerChanged
    | StrengthChanged
    | Spent
    | Paid
    | Accounts
    | LoanMade
    | LoansSought
    | PermissionChanged
    | Drilled
    | Defeated
    | Settled
    | Won
    | Befell
    | Looms
)
