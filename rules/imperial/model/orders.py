"""Every order as a record."""

from rules.core.orders import Order
from rules.core.records import Record
from rules.imperial.model.position import Card


class Lay(Order, frozen=True, tag="Lay"):
    """The first bond, laid face down."""

    card: Card


class Action(Order, frozen=True):
    card: Card | None  # the card played; none at the end of a round, or when there is none to be had


class Buy(Action, frozen=True, tag="Buy"):
    bond: Card
    keep: bool = False  # in hand, which only money can buy


class Tax(Action, frozen=True, tag="Tax"):
    nation: str


class BuildFactory(Action, frozen=True, tag="BuildFactory"):
    place: str


class BuildArmies(Action, frozen=True, tag="BuildArmies"):
    places: tuple[str, ...]


class March(Record, frozen=True):
    source: str
    target: str
    armies: int | None = None  # none for all that have no other order before this one


class Move(Action, frozen=True, tag="Move"):
    marches: tuple[March, ...]


class Pass(Action, frozen=True, tag="Pass"):
    pass


AnyAction = Buy | Tax | BuildFactory | BuildArmies | Move | Pass
AnyOrder = Lay | AnyAction
