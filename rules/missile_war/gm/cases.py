"""Positions in case files; `docs/games/missile-war.md` lists the keys."""

from collections.abc import Iterable
from typing import Any

from rules.core.case import Case
from rules.core.dice import Dice
from rules.core.files import convert
from rules.core.phrases import at, say
from rules.core.records import FileError, Record
from rules.core.words import Words
from rules.missile_war.model import design, grid
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.position import Blaze, Damage, Design, Nation, Position, merged
from rules.missile_war.orders.read import read_design
from rules.missile_war.orders.starters import DEFAULT_GOVERNMENT, starter_under
from rules.missile_war.orders.write import sheet
from rules.missile_war.show.causes import CAUSES


class _Side(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    played: bool = True
    alive: bool = True
    starter: str | None = None
    design: str | tuple[str, ...] = ""  # a sheet, whole or as a list of lines
    craters: str = ""
    burnt: str = ""
    abandoned: str = ""
    fires: tuple[tuple[str, int], ...] = ()


class _Rest(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    over: bool = False


def from_case(case: Case) -> Position:
    assert isinstance(case.house_rules, HouseRules)
    if case.factions is None:
        sides = {side: _Side(played=side in (case.played or grid.SIDES)) for side in grid.SIDES}
    else:
        sides = {
            side: convert(case.factions.get(side) or {}, _Side, f"factions.{side}") for side in grid.SIDES
        }
    nations = {side: _nation(case, side, spec) for side, spec in sides.items()}
    over = convert(case.rest, _Rest, "case").over
    return Position(
        board=case.board, house_rules=case.house_rules, turn=case.turn, factions=nations, over=over
    )


def _nation(case: Case, side: str, spec: _Side) -> Nation:
    craters, burnt, abandoned = (
        merged(map(_cell, c.split())) for c in (spec.craters, spec.burnt, spec.abandoned)
    )
    damage = Damage(
        craters, burnt, tuple(Blaze(_cell(origin), rings) for origin, rings in spec.fires), abandoned
    )
    return Nation(played=spec.played, alive=spec.alive, design=_design(case, side, spec), damage=damage)


def _cell(place: str) -> grid.Cell:
    if place not in grid.CELL_OF:
        raise FileError(say("{place} is not a cell: write them as in `burnt: 40,12 41,12`", place=place))
    return grid.CELL_OF[place]


def _design(case: Case, side: str, spec: _Side) -> Design:
    if spec.starter and (spec.design or spec.starter not in GOVERNMENTS):
        raise FileError(
            at(
                f"factions.{side}.starter",
                say("give one of {known}, and no `design`", known=", ".join(GOVERNMENTS)),
            )
        )
    if not spec.design:
        assert isinstance(case.house_rules, HouseRules)
        if not (case.turn or spec.starter):
            return Design(side)
        return starter_under(case.house_rules, spec.starter or DEFAULT_GOVERNMENT, side, Dice(case.seed))
    reading = read_design(side, spec.design if isinstance(spec.design, str) else "\n".join(spec.design))
    words = Words("en", case.board, "missile_war", CAUSES)
    if bad := [
        f"line {line.number}: {words.explain(p.cause)}" for line in reading.lines for p in line.problems
    ]:
        raise FileError(f"factions.{side}.design: {' '.join(bad)}")
    return design.assemble(side, reading.orders)


def to_case(position: Position) -> dict[str, Any]:
    return {
        "factions": {side: _side(nation) for side, nation in position.factions.items()},
        "over": position.over,
    }


def _side(nation: Nation) -> _Side:
    damage = nation.damage
    return _Side(
        played=nation.played,
        alive=nation.alive,
        design=tuple(sheet(design.spell_out(nation.design)).splitlines()) or "",
        craters=_places(damage.craters),
        burnt=_places(damage.burnt),
        abandoned=_places(damage.abandoned),
        fires=tuple((grid.place(fire.origin), fire.rings) for fire in damage.fires),
    )


def _places(cells: Iterable[grid.Cell]) -> str:
    return " ".join(map(grid.place, cells))
