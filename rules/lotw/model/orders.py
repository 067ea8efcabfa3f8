"""The orders of a sheet (L6)."""

from rules.core import orders


class Move(orders.Order, frozen=True, kw_only=True):
    origin: str
    target: str
    amount: int
    attack: bool = False


class Allow(orders.Order, frozen=True, kw_only=True):
    faction: str


class Forbid(orders.Order, frozen=True, kw_only=True):
    faction: str


class Protest(orders.Order, frozen=True, kw_only=True):
    place: str


class Plague(orders.Order, frozen=True, kw_only=True):
    pass


class Capital(orders.Order, frozen=True, kw_only=True):
    place: str


class Give(orders.Order, frozen=True, kw_only=True):
    place: str
    faction: str


class Swap(orders.Order, frozen=True, kw_only=True):
    place: str
    wanted: str
    faction: str


class Counterattack(orders.Order, frozen=True, kw_only=True):
    origin: str
    target: str
    amount: int


class NoCounterattack(orders.Order, frozen=True, kw_only=True):
    """Declines every counterattack that the sheet does not order, so that the turn need not wait."""


Order = Move | Allow | Forbid | Protest | Plague | Capital | Give | Swap | Counterattack | NoCounterattack
