"""What a GM may put right in a position."""

from collections.abc import Mapping
from typing import Annotated, Any

from rules.core.corrections import Ask, Correction, Corrections
from rules.core.records import Record, Refusal
from rules.core.words import N_, Words
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.design import with_objects
from rules.missile_war.model.grid import Cell
from rules.missile_war.model.position import Damage, Position, merged
from rules.missile_war.show.causes import name


def _objects(position: Position, words: Words) -> dict[str, str]:
    return {str(kind): name(kind, words) for kind in Kind}


def _sides(position: Position, words: Words) -> dict[str, str]:
    return {side: words.faction(side) for side in position.factions}


class _Crater(Record, frozen=True):
    x: Annotated[int, Ask(N_("Column"), low=0, high=grid.WIDTH - 1)]
    y: Annotated[int, Ask(N_("Row"), low=0, high=grid.HEIGHT - 1)]


class _HiddenCell(Record, frozen=True):
    """W5.1: a crater alone is seen by all."""

    x: Annotated[int, Ask(N_("Column"), low=0, high=grid.WIDTH - 1, secret=True)]
    y: Annotated[int, Ask(N_("Row"), low=0, high=grid.HEIGHT - 1, secret=True)]


class _Object(_HiddenCell, frozen=True):
    kind: Annotated[Kind, Ask(N_("Object"), _objects, secret=True)]


class _Side(Record, frozen=True):
    side: Annotated[str, Ask(N_("Side"), _sides)]


def _located(x: object, y: object) -> tuple[str, Cell]:
    cell = grid.CELL_OF.get(f"{x},{y}")
    side = next((side for side, cells in grid.SIDES.items() if cell in cells), None)
    if cell is None or side is None:
        raise Refusal("on_no_side")
    return side, cell


def _malformed(values: Mapping[str, Any], error: str) -> Refusal:
    _located(values.get("x"), values.get("y"))  # a missing cell is the first thing to tell
    return Refusal("bad_request")


def _destroy(position: Position, given: _Crater) -> Position:
    side, cell = _located(given.x, given.y)
    return position.with_damage(side, craters=merged(position.factions[side].damage.craters, [cell]))


def _restore(position: Position, given: _HiddenCell) -> Position:
    side, cell = _located(given.x, given.y)
    return position.with_faction(side, damage=_restored(position.factions[side].damage, cell))


def _build(position: Position, given: _Object) -> Position:
    side, cell = _located(given.x, given.y)
    design = position.factions[side].design
    built = with_objects(design, {**dict(design.objects), cell: given.kind})
    return _restore(position, given).with_faction(side, design=built)


def _put_out(position: Position, given: _Side) -> Position:
    if given.side not in position.factions:
        raise Refusal("on_no_side")
    return position.with_damage(given.side, fires=())


def _designed(position: Position) -> bool:
    return position.turn > 0


def _restored(damage: Damage, cell: Cell) -> Damage:
    craters, burnt, abandoned = (
        merged(set(c) - {cell}) for c in (damage.craters, damage.burnt, damage.abandoned)
    )
    return Damage(craters, burnt, tuple(fire for fire in damage.fires if fire.origin != cell), abandoned)


_KINDS: tuple[Correction[Position], ...] = (
    Correction("destroy", N_("Destroy a cell"), _Crater, _destroy, offered=_designed),
    Correction("restore", N_("Restore a cell"), _HiddenCell, _restore, offered=_designed),
    Correction("build", N_("Place an object"), _Object, _build, offered=_designed),
    Correction("put_out", N_("Put out the fires"), _Side, _put_out, offered=_designed),
)
_ALL = Corrections(_KINDS, malformed=_malformed)
corrections, correct = _ALL.forms, _ALL.correct
