"""What a GM may put right in a position."""

from collections.abc import Mapping
from typing import Any

from rules.core.entry import Field, Form
from rules.core.records import Refusal
from rules.core.words import Words
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.design import with_objects
from rules.missile_war.model.grid import Cell
from rules.missile_war.model.position import Damage, Position, merged
from rules.missile_war.show.causes import name


def corrections(position: Position, words: Words) -> tuple[Form, ...]:
    if position.turn == 0:
        return ()
    cell = (
        Field("x", words("Column"), "integer", low=0, high=grid.WIDTH - 1),
        Field("y", words("Row"), "integer", low=0, high=grid.HEIGHT - 1),
    )
    hidden_cell = tuple(field.but(secret=True) for field in cell)  # a crater alone is seen by all (W5.1)
    kinds = {str(kind): name(kind, words) for kind in Kind}
    kind = Field("kind", words("Object"), "one", kinds, secret=True)
    side = Field("side", words("Side"), "one", {side: words.faction(side) for side in position.factions})
    return (
        Form("destroy", words("Destroy a cell"), cell),
        Form("restore", words("Restore a cell"), hidden_cell),
        Form("build", words("Place an object"), (*hidden_cell, kind)),
        Form("put_out", words("Put out the fires"), (side,)),
    )


def correct(position: Position, kind: str, values: Mapping[str, Any]) -> Position:
    if kind == "put_out" and values.get("side") in position.factions:
        return position.with_damage(values["side"], fires=())
    cell = grid.CELL_OF.get(f"{values.get('x')},{values.get('y')}")
    side = next((side for side, cells in grid.SIDES.items() if cell in cells), None)
    if cell is None or side is None:
        raise Refusal("on_no_side")
    design, damage = position.factions[side].design, position.factions[side].damage
    if kind == "destroy":
        return position.with_damage(side, craters=merged(damage.craters, [cell]))
    if kind == "build" and values.get("kind") in list(Kind):
        design = with_objects(design, {**dict(design.objects), cell: Kind(values["kind"])})
    elif kind != "restore":
        raise Refusal("bad_request")
    return position.with_nation(side, design=design, damage=_restored(damage, cell))


def _restored(damage: Damage, cell: Cell) -> Damage:
    craters, burnt, abandoned = (
        merged(set(c) - {cell}) for c in (damage.craters, damage.burnt, damage.abandoned)
    )
    return Damage(craters, burnt, tuple(fire for fire in damage.fires if fire.origin != cell), abandoned)
