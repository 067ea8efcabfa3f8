"""The lines of a design, and the one order of the war."""

from rules.core.orders import Order
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.grid import Cell


class Govern(Order, frozen=True, kw_only=True, tag="Govern"):
    government: str


class Adopt(Order, frozen=True, kw_only=True, tag="Adopt"):
    options: tuple[str, ...]


class Row(Order, frozen=True, kw_only=True, tag="Row"):
    """One row of the side's land, from left to right."""

    y: int
    marks: str


class Build(Order, frozen=True, kw_only=True, tag="Build"):
    kind: Kind
    cells: tuple[Cell, ...]


class Designate(Order, frozen=True, kw_only=True, tag="Designate"):
    role: Role
    cells: tuple[Cell, ...]


class SeaRoute(Order, frozen=True, kw_only=True, tag="SeaRoute"):
    cells: tuple[Cell, ...]  # its two ports


class Fire(Order, frozen=True, kw_only=True, tag="Fire"):
    target: Cell
    over_the_edge: bool = False


Placing = Build | Designate | SeaRoute
AnyOrder = Govern | Adopt | Row | Placing | Fire
