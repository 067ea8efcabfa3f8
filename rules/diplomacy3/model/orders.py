"""Every order of D11 as a record. Places and nations are ids; armies and navies are their numbers."""

from decimal import Decimal
from enum import StrEnum

from rules.core.orders import Order
from rules.core.records import Record


class Kind(StrEnum):
    """The units of D3.3."""

    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    FLEET = "fleet"
    HQ = "hq"
    COMMAND = "command"
    # The GM's own kinds of corps (D3.9). A game has those that its house rules name.
    OWN_1 = "own1"
    OWN_2 = "own2"
    OWN_3 = "own3"
    OWN_4 = "own4"


OWN_KINDS = (Kind.OWN_1, Kind.OWN_2, Kind.OWN_3, Kind.OWN_4)
CORPS = (Kind.INFANTRY, Kind.CAVALRY, *OWN_KINDS)


class Branch(StrEnum):
    LAND = "land"
    NAVAL = "naval"


class FleetName(Record, frozen=True, order=True):
    """Fleet 1-2 is the second of navy 1. Navy 0 holds the unattached fleets."""

    navy: int
    number: int

    def __str__(self) -> str:
        return f"{self.navy}-{self.number}"


# Armies. A `kind` of None covers the kinds there that no other line names (D5).


class _Stationed(Order, frozen=True, kw_only=True):
    """Where the GM's own kinds stand. As with the others, each field is named after its kind."""

    own1: tuple[str, ...] = ()
    own2: tuple[str, ...] = ()
    own3: tuple[str, ...] = ()
    own4: tuple[str, ...] = ()


class Deploy(_Stationed, frozen=True, kw_only=True, tag="Deploy"):
    """What it does not name stays where it is."""

    army: int
    hq: str | None = None
    infantry: tuple[str, ...] = ()
    cavalry: tuple[str, ...] = ()


class Restate(_Stationed, frozen=True, kw_only=True, tag="Restate"):
    """A prose header, which says how the army stands and changes nothing."""

    army: int
    infantry_corps: Decimal | None = None
    cavalry_corps: Decimal | None = None
    own1_corps: Decimal | None = None
    own2_corps: Decimal | None = None
    own3_corps: Decimal | None = None
    own4_corps: Decimal | None = None
    hq: str | None = None
    infantry: tuple[str, ...] = ()
    cavalry: tuple[str, ...] = ()


class Attack(Order, frozen=True, kw_only=True, tag="Attack"):
    army: int
    target: str
    origins: tuple[str, ...]
    kind: Kind | None = None
    spread: bool = False
    with_hq: bool = False


class Defend(Order, frozen=True, kw_only=True, tag="Defend"):
    army: int
    place: str
    against: tuple[str, ...] = ()  # none: all round
    kind: Kind | None = None


class Support(Order, frozen=True, kw_only=True, tag="Support"):
    army: int
    target: str
    origin: str
    kind: Kind | None = None
    nation: str | None = None  # whose attack, if not one's own


class Journey(Order, frozen=True, kw_only=True):
    """What a move, a transport and a landing share."""

    army: int
    origin: str
    target: str
    kind: Kind | None = None  # the HQ may move or be transported alone
    via: tuple[str, ...] = ()
    spread: bool = False
    with_hq: bool = False


class Move(Journey, frozen=True, kw_only=True, tag="Move"):
    pass


class Transport(Journey, frozen=True, kw_only=True, tag="Transport"):
    pass


class Land(Journey, frozen=True, kw_only=True, tag="Land"):
    pass


class Replenish(Order, frozen=True, kw_only=True, tag="Replenish"):
    army: int
    kind: Kind  # infantry, cavalry or the HQ
    place: str | None = None
    points: Decimal | None = None  # None: all that is missing


# Garrisons


class GarrisonJourney(Order, frozen=True, kw_only=True):
    corps: Decimal
    kind: Kind
    origin: str
    target: str
    joining: int | None = None


class GarrisonMove(GarrisonJourney, frozen=True, kw_only=True, tag="GarrisonMove"):
    pass


class GarrisonTransport(GarrisonJourney, frozen=True, kw_only=True, tag="GarrisonTransport"):
    pass


class GarrisonReplenish(Order, frozen=True, kw_only=True, tag="GarrisonReplenish"):
    kind: Kind
    place: str
    points: Decimal | None = None


class GarrisonDefend(Order, frozen=True, kw_only=True, tag="GarrisonDefend"):
    place: str
    against: tuple[str, ...]


# Organisation


class Attach(Order, frozen=True, kw_only=True, tag="Attach"):
    corps: Decimal
    kind: Kind
    place: str
    army: int


class Detach(Order, frozen=True, kw_only=True, tag="Detach"):
    corps: Decimal
    kind: Kind
    place: str
    army: int


class Transfer(Order, frozen=True, kw_only=True, tag="Transfer"):
    corps: Decimal
    kind: Kind
    place: str
    army: int
    to_army: int


class AttachFleet(Order, frozen=True, kw_only=True, tag="AttachFleet"):
    fleet: FleetName
    navy: int


class DetachFleet(Order, frozen=True, kw_only=True, tag="DetachFleet"):
    fleet: FleetName


class DisbandCorps(Order, frozen=True, kw_only=True, tag="DisbandCorps"):
    corps: Decimal
    kind: Kind
    place: str
    army: int | None = None  # None: the garrison


class DisbandFleet(Order, frozen=True, kw_only=True, tag="DisbandFleet"):
    fleet: FleetName


class DisbandArmy(Order, frozen=True, kw_only=True, tag="DisbandArmy"):
    army: int


class DisbandNavy(Order, frozen=True, kw_only=True, tag="DisbandNavy"):
    navy: int


# At sea


class RestateFleet(Order, frozen=True, kw_only=True, tag="RestateFleet"):
    """Says where a fleet is, and changes nothing."""

    fleet: FleetName
    place: str


class RestateNavy(Order, frozen=True, kw_only=True, tag="RestateNavy"):
    """A navy's prose header, which changes nothing."""

    navy: int
    hq: str | None = None


class FleetMove(Order, frozen=True, kw_only=True, tag="FleetMove"):
    fleet: FleetName
    target: str


class FleetAttack(Order, frozen=True, kw_only=True, tag="FleetAttack"):
    fleet: FleetName
    target: str
    against: tuple[str, ...] = ()  # nations; none: all that are not allowed (D8.2)


class FleetBombard(Order, frozen=True, kw_only=True, tag="FleetBombard"):
    fleet: FleetName
    target: str


class FleetReplenish(Order, frozen=True, kw_only=True, tag="FleetReplenish"):
    fleet: FleetName
    points: Decimal | None = None


class NavyMove(Order, frozen=True, kw_only=True, tag="NavyMove"):
    navy: int
    target: str


class NavyAttack(Order, frozen=True, kw_only=True, tag="NavyAttack"):
    navy: int
    target: str
    against: tuple[str, ...] = ()


class NavyBombard(Order, frozen=True, kw_only=True, tag="NavyBombard"):
    navy: int
    target: str


class CommandMove(Order, frozen=True, kw_only=True, tag="CommandMove"):
    """`navy 1 move hq to P`"""

    navy: int
    target: str


class CommandReplenish(Order, frozen=True, kw_only=True, tag="CommandReplenish"):
    """`navy 1 replenish hq`"""

    navy: int


# The economy


class Build(Order, frozen=True, kw_only=True, tag="Build"):
    count: int
    kind: Kind
    place: str


class BuyAmmo(Order, frozen=True, kw_only=True, tag="BuyAmmo"):
    amount: int


class Train(Order, frozen=True, kw_only=True, tag="Train"):
    branch: Branch
    level: int  # 0 to 3


class Pay(Order, frozen=True, kw_only=True, tag="Pay"):
    amount: Decimal
    nation: str


class LoanTerms(Order, frozen=True, kw_only=True):
    amount: Decimal
    nation: str
    rate: Decimal  # percent a turn
    turns: int


class Lend(LoanTerms, frozen=True, kw_only=True, tag="Lend"):
    pass


class Borrow(LoanTerms, frozen=True, kw_only=True, tag="Borrow"):
    pass


class Repay(Order, frozen=True, kw_only=True, tag="Repay"):
    nation: str


# Diplomacy and settlements


class Allow(Order, frozen=True, kw_only=True, tag="Allow"):
    nation: str


class Forbid(Order, frozen=True, kw_only=True, tag="Forbid"):
    nation: str


class Cede(Order, frozen=True, kw_only=True, tag="Cede"):
    place: str
    nation: str


class Annex(Order, frozen=True, kw_only=True, tag="Annex"):
    nation: str


class Vassalize(Order, frozen=True, kw_only=True, tag="Vassalize"):
    nation: str
    keeping: tuple[str, ...] = ()  # what the victor annexes


class Restore(Order, frozen=True, kw_only=True, tag="Restore"):
    nation: str
    provinces: tuple[str, ...]
    indemnity: Decimal


class Accept(Order, frozen=True, kw_only=True, tag="Accept"):
    nation: str


class Release(Order, frozen=True, kw_only=True, tag="Release"):
    nation: str


ArmyOrder = Deploy | Restate | Attack | Defend | Support | Move | Transport | Land | Replenish
GarrisonOrder = GarrisonMove | GarrisonTransport | GarrisonReplenish | GarrisonDefend
Reorganisation = Attach | Detach | Transfer | AttachFleet | DetachFleet
Disband = DisbandCorps | DisbandFleet | DisbandArmy | DisbandNavy
FleetOrder = FleetMove | FleetAttack | FleetBombard | FleetReplenish
NavyOrder = NavyMove | NavyAttack | NavyBombard | CommandMove | CommandReplenish
MoneyOrder = Build | BuyAmmo | Train | Pay | Lend | Borrow | Repay
StateOrder = Allow | Forbid | Cede | Annex | Vassalize | Restore | Accept | Release
Restatement = Restate | RestateFleet | RestateNavy
ForceOrder = ArmyOrder | GarrisonOrder | Reorganisation | Disband | FleetOrder | NavyOrder
AnyOrder = ForceOrder | MoneyOrder | StateOrder | Restatement
