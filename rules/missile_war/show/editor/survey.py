"""A design as the editor shows it: layers to draw, budgets, and each fault on its cells."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import Any

from rules.core.orders import Problem, Severity
from rules.core.records import Record, cause
from rules.core.scene import Patch
from rules.core.words import Words
from rules.missile_war.model import arms, grid
from rules.missile_war.model.buildings import Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.population import people
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders import faults
from rules.missile_war.orders.check import forfeit
from rules.missile_war.orders.starters import is_known
from rules.missile_war.show import drawing, overview
from rules.missile_war.show.causes import name

_NETWORKS = ("#1259c9", "#c2188b", "#00897b", "#e07b00", "#6a3fdc", "#5d7a00")


class Label(Record, frozen=True):
    place: str
    text: str


class Layer(Record, frozen=True):
    id: str
    patches: tuple[Patch, ...] = ()
    labels: tuple[Label, ...] = ()


class Gauge(Record, frozen=True):
    label: str
    value: str
    share: float | None = None  # of a budget, how much is spent
    over: bool = False


class Fault(Record, frozen=True):
    text: str
    clause: str
    refuses: bool
    cells: tuple[str, ...]
    area: str
    outline: str


def of(country: Country, rules: HouseRules, words: Words) -> dict[str, Any]:
    supply = Supply(country)
    problems = faults.of_design(supply, rules)
    broken = sum(problem.refuses for problem in problems)
    return {
        "field": {
            "left": grid.FIRST_COLUMN[country.design.side],
            "columns": grid.SIDE_WIDTH,
            "rows": grid.HEIGHT,
            "size": drawing.SIZE,
        },
        "layers": list(_layers(supply, rules, words)),
        "gauges": [
            *_gauges(supply, rules, words),
            Gauge(words("Faults"), words.number(broken), over=broken > 0),
        ],
        "faults": [_fault(problem, words) for problem in (*_warnings(country, problems), *problems)],
        "cells": _descriptions(country, words),
    }


def _warnings(country: Country, problems: Sequence[Problem]) -> Iterator[Problem]:
    yield from forfeit(country, problems)
    if not any(problem.refuses for problem in problems) and is_known(country):
        yield Problem(Severity.DOUBTFUL, cause("known_starter"), "W5.1")


def _layers(supply: Supply, rules: HouseRules, words: Words) -> Iterator[Layer]:
    country = supply.country
    reach = rules.air_defence_reach + country.law.extra_reach
    letters = (
        _label(_middle(cells - country.objects.keys() or cells), letter.upper())
        for letter, cells in country.provinces.items()
    )
    yield _layer("ground", drawing.ground(country, words))
    yield _layer("fields", drawing.farmland(supply, words))
    yield _layer("cover", drawing.air_cover(arms.armed_defences(supply), reach, words))
    yield _layer("borders", drawing.borders(country), letters)
    yield _layer("radii", drawing.radii(country))
    yield _layer("objects", (*drawing.ways(supply, words), *drawing.buildings(country, words)))
    yield _layer("networks", _networks(supply))
    yield _layer("people", (), (_label(cell, str(number)) for cell, number in people(country).items()))


def _layer(id_: str, patches: Iterable[Patch], labels: Iterable[Label] = ()) -> Layer:
    return Layer(id_, tuple(patch for patch in patches if patch.path), tuple(labels))


def _label(cell: Cell, text: str) -> Label:
    return Label(grid.place(cell), text)


def _middle(cells: Cells) -> Cell:
    columns, rows = zip(*map(grid.xy, cells), strict=True)
    centre = grid.at(sum(columns) // len(cells), sum(rows) // len(cells))
    return min(cells, key=lambda cell: (grid.distance_by_edges(cell, centre), cell))


def _networks(supply: Supply) -> Iterator[Patch]:
    for network, colour in zip(supply.networks, cycle(_NETWORKS)):
        lanes = (lane for (start, _), lane in supply.open_lanes.items() if start in network)
        cells = network.union(*lanes)
        yield Patch(drawing.area(cells), f"{colour}40")
        yield Patch(drawing.outline(cells), stroke=colour)


def _gauges(supply: Supply, rules: HouseRules, words: Words) -> Iterator[Gauge]:
    for label, account in overview.accounts(supply.country, rules, words).items():
        share = min(float(account.spent / account.limit), 1) if account.limit > 0 else 1
        yield Gauge(label, words.number(account.left), share, account.left < 0)
    for label, number in overview.strength(supply, words).items():
        yield Gauge(label, words.number(number))


def _fault(problem: Problem, words: Words) -> Fault:
    places = tuple(problem.cause.values.get("cells", ()))
    cells = frozenset(map(grid.CELL_OF.__getitem__, places))
    text = words.explain(problem.cause)
    return Fault(text, problem.clause, problem.refuses, places, drawing.area(cells), drawing.outline(cells))


def _descriptions(country: Country, words: Words) -> dict[str, str]:
    """Of every cell that is not empty sea, for the pointer and for screen readers."""
    found = dict.fromkeys(country.land, words("Land")) | dict.fromkeys(
        country.holdings, words("Colonial holding")
    )
    for letter, cells in country.provinces.items():
        found |= dict.fromkeys(cells, drawing.province_title(country, letter, words))
    looks = {**country.objects, **dict.fromkeys(country.capital_cells, Role.CAPITAL)}
    names = {look: name(look, words) for look in set(looks.values())}
    for cell, look in looks.items():
        found[cell] = f"{names[look]} · {found[cell]}" if cell in found else names[look]
    return {grid.place(cell): text for cell, text in found.items()}
