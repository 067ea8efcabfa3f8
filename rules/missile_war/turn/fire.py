"""Fire spreads one ring a turn from where a missile fell, and does not cross water (W5.3)."""

from collections.abc import Mapping

from rules.core.board import steps
from rules.core.events import PUBLIC, Event
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import FIREPROOF
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import Burnt, Loss
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.position import Blaze, Position, merged


def fuel(country: Country) -> Cells:
    """Land, and whatever floats and burns."""
    return country.land.union(country.objects.keys() - country.built(*FIREPROOF))


def rings(country: Country, origin: Cell) -> Mapping[Cell, int]:
    """Each cell that a fire will reach, with the number of turns that it takes."""
    return steps([origin], grid.TOUCHING, fuel(country).__contains__, country.law.fire_radius)


def still_to_burn(country: Country) -> Cells:
    ahead = (
        c
        for fire in country.damage.fires
        for c, ring in rings(country, fire.origin).items()
        if ring > fire.rings
    )
    return frozenset(ahead) - country.scorched


def spread(position: Position, before_the_hits: Position, log: list[Event]) -> Position:
    """This turn's hits begin to spread next turn."""
    for side, nation in before_the_hits.factions.items():
        if older := len(nation.damage.fires):
            position = _spread(position, side, older, log)
    return position


def _spread(position: Position, side: str, older: int, log: list[Event]) -> Position:
    country, reached, alive = Country.of(position.factions[side]), set(), []
    for fire in country.damage.fires[:older]:
        its = rings(country, fire.origin)
        reached |= {cell for cell, ring in its.items() if ring == fire.rings + 1}
        if max(its.values()) > fire.rings + 1:
            alive.append(Blaze(fire.origin, fire.rings + 1))
    fires = (*alive, *country.damage.fires[older:])
    position = position.with_damage(side, burnt=merged(country.damage.burnt, reached), fires=fires)
    if cells := merged(reached - country.scorched):
        losses = tuple(
            Loss.at(country, c) for c in sorted(Country.of(position.factions[side]).struck - country.struck)
        )
        log.append(Burnt(clause="W5.3", audience=PUBLIC, side=side, cells=cells, losses=losses))
    return position
