"""What each stroke and button does to a design. None is refused for breaking a rule: the faults say so."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from rules.core.board import steps
from rules.core.dice import Dice
from rules.core.records import Record, Refusal
from rules.core.words import Words
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.design import with_objects, with_terrain
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.position import OPEN_LAND, PROVINCE_LETTERS, Design
from rules.missile_war.orders.starters import DEFAULT_GOVERNMENT, starter_under
from rules.missile_war.show.editor import provinces

LAND, WATER, ERASER, SEA_ROUTE = "land", "sea", "eraser", "sea-route"
PROVINCE_MARKS = frozenset(OPEN_LAND + PROVINCE_LETTERS)  # each is an ink too, as are kinds and roles
USUAL = HouseRules()


class _Edit(Record, frozen=True, tag_field="do"):
    pass


class Paint(_Edit, frozen=True, tag="paint"):
    ink: str
    cells: Annotated[tuple[str, ...], Meta(max_length=len(grid.FIELD))]  # in the order of the stroke
    fill: bool = False


class Govern(_Edit, frozen=True, tag="govern"):
    government: str
    options: tuple[str, ...] = ()


class Propose(_Edit, frozen=True, tag="propose"):
    pass


class Starter(_Edit, frozen=True, tag="starter"):
    draw: Annotated[str, Meta(max_length=64)] = ""  # seeds the dice, where starters are drawn by them


class Clear(_Edit, frozen=True, tag="clear"):
    pass


Edit = Paint | Govern | Propose | Starter | Clear


def edited(design: Design, edit: Edit, rules: HouseRules = USUAL) -> Design:
    match edit:
        case Paint():
            return _painted(Country(design), edit)
        case Govern(government=government) if government in GOVERNMENTS:
            options = tuple(id_ for id_ in GOVERNMENTS[government].options if id_ in edit.options)
            return design.but(government=government, options=options)
        case Propose():
            return provinces.proposed(design)
        case Starter():
            return starter_under(rules, design.government or DEFAULT_GOVERNMENT, design.side, Dice(edit.draw))
        case Clear():
            return Design(design.side, design.government, design.options)
    raise Refusal("bad_request")


def why_unchanged(design: Design, edit: Edit, words: Words) -> str:
    """For an edit that left the design as it was."""
    if isinstance(edit, Paint):
        stroke = _on_own_side(design, edit)
        if not stroke:
            return words("You can paint only on your own side of the field.")
        if edit.ink in PROVINCE_MARKS and Country(design).land.isdisjoint(stroke):
            return words("A province can be painted only on land. Paint the land first.")
        if edit.ink == ERASER:
            return words("Nothing is built there. To remove land, paint it with Sea.")
    return words("Nothing changed: the design is already like that.")


def _on_own_side(design: Design, paint: Paint) -> list[Cell]:
    side = grid.SIDES[design.side]
    return [cell for place in paint.cells if (cell := grid.CELL_OF.get(place, -1)) in side]


def _painted(country: Country, paint: Paint) -> Design:
    stroke = _on_own_side(country.design, paint)
    if not stroke:
        return country.design
    if paint.ink == SEA_ROUTE:
        return _routed(country.design, stroke[0], stroke[-1])
    if paint.ink in (Role.BREAKAWAY, Role.SELF_FED):
        return _named(country.design, stroke[0], Role(paint.ink))
    return _inked(
        country, paint.ink, _flooded(country, paint.ink, stroke[0]) if paint.fill else frozenset(stroke)
    )


def _flooded(country: Country, ink: str, start: Cell) -> Cells:
    """The joined cells that look the same to this ink."""
    look: Callable[[Cell], object]
    if ink in (LAND, WATER):
        look = country.land.__contains__
    elif ink in PROVINCE_MARKS:
        look = country.terrain.get
    else:
        look = lambda cell: (cell in country.land, country.objects.get(cell))  # noqa: E731
    alike = {cell for cell in grid.SIDES[country.design.side] if look(cell) == look(start)}
    return frozenset(steps([start], grid.JOINED, alike.__contains__))


def _inked(country: Country, ink: str, cells: Cells) -> Design:
    design, terrain = country.design, dict(country.terrain)
    if ink == LAND:
        return with_terrain(design, dict.fromkeys(cells, OPEN_LAND) | terrain)
    if ink == WATER:
        left = {cell: mark for cell, mark in terrain.items() if cell not in cells}
        return with_terrain(_razed(country, cells & country.land), left)
    if ink in PROVINCE_MARKS:
        return with_terrain(design, terrain | dict.fromkeys(cells & country.land, ink))
    if ink == ERASER:
        return _razed(country, cells)
    if ink == Role.CAPITAL:
        return _crowned(country, cells)
    if ink in list(Kind):
        design = _razed(country, cells & country.objects.keys() - country.built(Kind(ink)))
        return with_objects(design, dict(design.objects) | dict.fromkeys(cells, Kind(ink)))
    raise Refusal("bad_request")


def _razed(country: Country, cells: Cells) -> Design:
    """A capital stays one when the cell that named it goes."""
    design = country.design
    heirs = (s.cells for s in country.capitals if s.cells & country.named(Role.CAPITAL) <= cells)
    roles = {*design.roles, *((cell, Role.CAPITAL) for seat in heirs for cell in seat)}
    return design.but(
        objects=tuple(placed for placed in design.objects if placed[0] not in cells),
        roles=tuple(sorted(named for named in roles if named[0] not in cells)),
        sea_routes=tuple(ends for ends in design.sea_routes if cells.isdisjoint(ends)),
    )


def _crowned(country: Country, cells: Cells) -> Design:
    """One capital too many moves the government, and leaves the old seat as it was built."""
    settled = frozenset().union(*(settlement.cells for settlement in country.settlements))
    design = _razed(country, cells & country.objects.keys() - settled)
    design = design.but(roles=tuple(sorted({*design.roles, *((cell, Role.CAPITAL) for cell in cells)})))
    after = Country(with_objects(design, dict(design.objects)))
    if len(after.capitals) <= after.law.roles[Role.CAPITAL]:
        return after.design
    old = {(cell, Role.CAPITAL) for seat in after.capitals if not seat.cells & cells for cell in seat.cells}
    return after.design.but(roles=tuple(named for named in design.roles if named not in old))


def _named(design: Design, cell: Cell, role: Role) -> Design:
    return design.but(roles=tuple(sorted({*design.roles} ^ {(cell, role)})))


def _routed(design: Design, start: Cell, end: Cell) -> Design:
    """Drawing a route again removes it."""
    if start == end:
        raise Refusal("route_ends")
    return design.but(sea_routes=tuple(sorted({*design.sea_routes} ^ {(min(start, end), max(start, end))})))
