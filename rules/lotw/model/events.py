"""What happens in a turn."""

from collections.abc import Mapping
from typing import Literal

from rules.core import events
from rules.core.events import PUBLIC, Audience
from rules.core.incidents import Befell, Looms
from rules.lotw.model.battle import Battle, Result
from rules.lotw.model.orders import AnyOrder
from rules.lotw.model.position import Deal, March

Change = Literal["captured", "pacified", "given", "revolted", "abandoned"]


class Verdict(events.Verdict, frozen=True, kw_only=True, tag="Verdict"):
    order: AnyOrder | None = None


class News(events.Event, frozen=True, kw_only=True):
    """An event that everyone may know."""

    audience: Audience = PUBLIC


class CapitalChosen(News, frozen=True, kw_only=True, tag="CapitalChosen"):
    clause: str = "L1.1"
    faction: str
    place: str


class Marched(News, frozen=True, kw_only=True, tag="Marched"):
    clause: str = "L2.2"
    march: March


class SheetClosed(News, frozen=True, kw_only=True, tag="SheetClosed"):
    clause: str = "L2.5"
    faction: str
    sent: bool
    closing: Mapping[str, int]
    misstated: int = 0
    fined: bool = False


class PlagueDeclared(News, frozen=True, kw_only=True, tag="PlagueDeclared"):
    clause: str = "L2.7"
    faction: str


class Fled(News, frozen=True, kw_only=True, tag="Fled"):
    clause: str = "L2.7"
    faction: str
    place: str
    amount: int
    refuge: str | None  # none if the army died


class Scattered(News, frozen=True, kw_only=True, tag="Scattered"):
    clause: str = "L2.2"
    faction: str
    place: str
    amount: int


class BattleAhead(News, frozen=True, kw_only=True, tag="BattleAhead"):
    clause: str = "L3.1"
    battle: Battle
    waits: bool = False


class BattleFought(News, frozen=True, kw_only=True, tag="BattleFought"):
    clause: str = "L3.4"
    battle: Battle
    result: Result


class Counterattacked(News, frozen=True, kw_only=True, tag="Counterattacked"):
    clause: str = "L3.7"
    march: March


class CaptureBarred(News, frozen=True, kw_only=True, tag="CaptureBarred"):
    clause: str = "L1.8"
    faction: str
    place: str


class Unrest(News, frozen=True, kw_only=True, tag="Unrest"):
    clause: str = "L4.4"
    faction: str
    place: str


class Pacifying(News, frozen=True, kw_only=True, tag="Pacifying"):
    clause: str = "L4.5"
    faction: str
    place: str
    held: int


class OwnerChanged(News, frozen=True, kw_only=True, tag="OwnerChanged"):
    place: str
    how: Change
    old: str | None
    new: str | None
    walls: Literal["razed", "rebuilt"] | None = None


class DealVoid(News, frozen=True, kw_only=True, tag="DealVoid"):
    clause: str = "L1.5"
    deal: Deal


class Dismissed(News, frozen=True, kw_only=True, tag="Dismissed"):
    clause: str = "L2.6"
    faction: str


class Died(News, frozen=True, kw_only=True, tag="Died"):
    clause: str = "L1.6"
    faction: str


class StandInChosen(News, frozen=True, kw_only=True, tag="StandInChosen"):
    clause: str = "L4.3"
    faction: str
    place: str


class Paid(News, frozen=True, kw_only=True, tag="Paid"):
    """Without incidents, `left + gained + share * sharers + rest` is `allowance * provinces - fine`."""

    clause: str = "L4.1"
    faction: str
    capital: str
    provinces: int
    allowance: int
    fine: int
    left: int  # after the battles
    gained: int  # the allowance of new provinces
    share: int
    sharers: int
    rest: int
    shortfall: int  # what provinces could not give
    plague: bool  # all the money was gathered in and spread, so that `left` and `gained` count as nothing
    balance: Mapping[str, int]
    fortune: int = 0  # what public incidents added to the pay


class Won(News, frozen=True, kw_only=True, tag="Won"):
    clause: str = "L1.10"
    winners: tuple[str, ...]


AnyEvent = (
    Verdict
    | CapitalChosen
    | Marched
    | SheetClosed
    | PlagueDeclared
    | Fled
    | Scattered
    | BattleAhead
    | BattleFought
    | Counterattacked
    | CaptureBarred
    | Unrest
    | Pacifying
    | OwnerChanged
    | DealVoid
    | Dismissed
    | Died
    | StandInChosen
    | Paid
    | Won
    | Befell
    | Looms
)
