"""Every order as a record."""

from rules.core.orders import Order
from rules.imperator.model.position import FEWEST_DICE


class Attack(Order, frozen=True, tag="Attack"):
    source: str
    target: str
    limit: int = FEWEST_DICE
    until: int | None = None  # repeat while the attacker has more armies than this; none for one throw


class Move(Order, frozen=True, tag="Move"):
    armies: int
    source: str
    target: str


class Reinforce(Order, frozen=True, tag="Reinforce"):
    """Begins the placement."""


class Trade(Order, frozen=True, tag="Trade"):
    letters: str


class Place(Order, frozen=True, tag="Place"):
    armies: int
    country: str


class PlaceRest(Order, frozen=True, tag="PlaceRest"):
    """Spreads what is left of the stock along the player's borders."""


class OfferPact(Order, frozen=True, tag="OfferPact"):
    other: str
    continents: tuple[str, str]


class AcceptPact(Order, frozen=True, tag="AcceptPact"):
    other: str
    continents: tuple[str, str] | None = None  # none if there is only one with that player


class DeclinePact(Order, frozen=True, tag="DeclinePact"):
    other: str
    continents: tuple[str, str] | None = None


class BreakPact(Order, frozen=True, tag="BreakPact"):
    other: str
    continents: tuple[str, str] | None = None


class EndTurn(Order, frozen=True, tag="EndTurn"):
    pass


PactOrder = OfferPact | AcceptPact | DeclinePact | BreakPact
AnyOrder = Attack | Move | Reinforce | Trade | Place | PlaceRest | PactOrder | EndTurn
