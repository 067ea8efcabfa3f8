"""Every order as a record."""

from rules.core.orders import Order
from rules.imperator.model.position import FEWEST_DICE


class Attack(Order, frozen=True):
    source: str
    target: str
    limit: int = FEWEST_DICE
    until: int | None = None  # repeat while the attacker has more armies than this; none for one throw


class Move(Order, frozen=True):
    armies: int
    source: str
    target: str


class Reinforce(Order, frozen=True):
    """Begins the placement."""


class Trade(Order, frozen=True):
    letters: str


class Place(Order, frozen=True):
    armies: int
    country: str


class PlaceRest(Order, frozen=True):
    """Spreads what is left of the stock along the player's borders."""


class OfferPact(Order, frozen=True):
    other: str
    continents: tuple[str, str]


class AcceptPact(Order, frozen=True):
    other: str
    continents: tuple[str, str] | None = None  # none if there is only one with that player


class DeclinePact(Order, frozen=True):
    other: str
    continents: tuple[str, str] | None = None


class BreakPact(Order, frozen=True):
    other: str
    continents: tuple[str, str] | None = None


class EndTurn(Order, frozen=True):
    pass


PactOrder = OfferPact | AcceptPact | DeclinePact | BreakPact
AnyOrder = Attack | Move | Reinforce | Trade | Place | PlaceRest | PactOrder | EndTurn
