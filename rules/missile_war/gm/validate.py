"""Every fault of a position that a case file or a correction has made."""

from collections.abc import Iterator

from rules.core.records import Cause, cause
from rules.missile_war.model import grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.position import Damage, Design, Nation, Position


def validate(position: Position) -> tuple[Cause, ...]:
    """A design is not held to the building rules here: a GM may allow what they do not."""
    if not position.factions.keys() == position.board.factions.keys() == grid.SIDES.keys():
        return (Cause("wrong_sides"),)
    return tuple(
        fault for side, nation in position.factions.items() for fault in _faults(side, nation, position.turn)
    )


def _faults(side: str, nation: Nation, turn: int) -> Iterator[Cause]:
    country, damage = Country.of(nation), nation.damage
    if turn == 0 and (nation.design, damage) != (Design(side), Damage()):
        yield cause("designed_early", side=side)
    if turn > 0 and not (nation.design.government and country.land and country.capitals):
        yield cause("undesigned", side=side)
    cells = country.scorched.union(country.objects, damage.abandoned, (fire.origin for fire in damage.fires))
    if stray := cells - grid.SIDES[side]:
        yield cause("stray_cells", side=side, where=grid.listed(stray))
