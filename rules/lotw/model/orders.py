"""The orders of a sheet (L6)."""

from rules.core import orders


class Move(orders.Order, frozen=True, kw_only=True, tag="Move"):
    origin: str
    target: str
    amount: int
    attack: bool = False


class Allow(orders.Order, frozen=True, kw_only=True, tag="Allow"):
    faction: str


class Forbid(orders.Order, frozen=True, kw_only=True, tag="Forbid"):
    faction: str


class Protest(orders.Order, frozen=True, kw_only=True, tag="Protest"):
    place: str


class Plague(orders.Order, frozen=True, kw_only=True, tag="Plague"):
    pass


class Capital(orders.Order, frozen=True, kw_only=True, tag="Capital"):
    place: str


class Give(orders.Order, frozen=True, kw_only=True, tag="Give"):
    place: str
    faction: str


class Swap(orders.Order, frozen=True, kw_only=True, tag="Swap"):
    place: str
    wanted: str
    faction: str


class Counterattack(orders.Order, frozen=True, kw_only=True, tag="Counterattack"):
    origin: str
    target: str
    amount: int


class NoCounterattack(orders.Order, frozen=True, kw_only=True, tag="NoCounterattack"):
    """Declines every counterattack that the sheet does not order, so that the turn need not wait."""


AnyOrder = Move | Allow | Forbid | Protest | Plague | Capital | Give | Swap | Counterattack | NoCounterattack
