"""Between a design and the orders that spell it out."""

from collections.abc import Iterable, Mapping, Sequence

from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.country import terrain_of
from rules.missile_war.model.grid import Cell
from rules.missile_war.model.orders import Adopt, AnyOrder, Build, Designate, Govern, Placing, Row, SeaRoute
from rules.missile_war.model.position import SEA, Design


def assemble(side: str, orders: Sequence[AnyOrder]) -> Design:
    design = Design(
        side,
        government=next((o.government for o in orders if isinstance(o, Govern)), None),
        options=tuple(dict.fromkeys(id_ for o in orders if isinstance(o, Adopt) for id_ in o.options)),
        rows=tuple(sorted((o.y, o.marks) for o in orders if isinstance(o, Row) and o.marks.strip(SEA))),
        roles=tuple(sorted({(c, o.role) for o in orders if isinstance(o, Designate) for c in o.cells})),
        sea_routes=tuple(sorted({(min(o.cells), max(o.cells)) for o in orders if isinstance(o, SeaRoute)})),
    )
    return with_objects(design, {c: o.kind for o in orders if isinstance(o, Build) for c in o.cells})


def with_objects(design: Design, objects: Mapping[Cell, Kind]) -> Design:
    """Naming an empty cell as the capital builds a city there."""
    land = terrain_of(design)
    seats = {
        c: Kind.CITY if c in land else Kind.WATER_CITY for c, role in design.roles if role is Role.CAPITAL
    }
    return design.but(objects=tuple(sorted({**seats, **objects}.items())))


def with_terrain(design: Design, terrain: Mapping[Cell, str]) -> Design:
    left = grid.FIRST_COLUMN[design.side]
    rows = (
        (y, "".join(terrain.get(grid.at(left + x, y), SEA) for x in range(grid.SIDE_WIDTH)))
        for y in sorted({grid.xy(cell)[1] for cell in terrain})
    )
    return design.but(rows=tuple(rows))


def spell_out(design: Design) -> list[AnyOrder]:
    return [
        *([Govern(government=design.government)] if design.government else []),
        *([Adopt(options=design.options)] if design.options else []),
        *(Row(y=y, marks=marks) for y, marks in design.rows),
        *(Designate(role=role, cells=cells) for role in Role if (cells := _cells(design.roles, role))),
        *(Build(kind=kind, cells=cells) for kind in Kind if (cells := _cells(design.objects, kind))),
        *(SeaRoute(cells=ends) for ends in design.sea_routes),
    ]


def _cells(placed: Iterable[tuple[Cell, str]], wanted: str) -> tuple[Cell, ...]:
    return tuple(cell for cell, what in placed if what == wanted)


def mirrored(order: AnyOrder) -> AnyOrder:
    """The same line of a design, for the other side."""
    if isinstance(order, Row):
        return order.but(marks=order.marks[::-1])
    if isinstance(order, Placing):
        return order.but(cells=tuple(sorted(map(grid.mirrored, order.cells))))
    return order


def upside_down(order: AnyOrder) -> AnyOrder:
    if isinstance(order, Row):
        return order.but(y=grid.HEIGHT - 1 - order.y)
    if isinstance(order, Placing):
        flipped = (grid.at(x, grid.HEIGHT - 1 - y) for x, y in map(grid.xy, order.cells))
        return order.but(cells=tuple(sorted(flipped)))
    return order
