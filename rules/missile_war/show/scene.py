"""The map: both countries as the viewer knows them, a sheet's missiles, and a turn's flights and fire."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core.events import Event, of_kind
from rules.core.scene import Arrow, Patch, Scene
from rules.core.words import Words
from rules.missile_war.model import arms, grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.design import assemble
from rules.missile_war.model.events import Burnt, Missile, Salvo
from rules.missile_war.model.orders import AnyOrder, Fire
from rules.missile_war.model.supply import Supply
from rules.missile_war.model.view import View
from rules.missile_war.show import drawing
from rules.missile_war.turn.fire import fuel, rings
from rules.missile_war.turn.salvos import flight


def _of(patches: Iterable[Patch]) -> Scene:
    return Scene(patches=tuple(patch for patch in patches if patch.path))


def scene(view: View, words: Words) -> Scene:
    neutral = grid.FIELD.difference(*grid.SIDES.values())
    waters = Patch(drawing.area(neutral), "#5b7f9c30", title=words("Neutral waters"))
    countries = (_country(view, view.country(side), side in view.whole, words) for side in view.nations)
    return _of([waters, *(patch for patches in countries for patch in patches)])


def _country(view: View, country: Country, whole: bool, words: Words) -> Iterator[Patch]:
    supply = Supply(country)
    yield from drawing.ground(country, words)
    if whole:
        reach = view.house_rules.air_defence_reach + country.law.extra_reach
        yield from drawing.farmland(supply, words)
        yield from drawing.air_cover(arms.armed_defences(supply), reach, words)
    yield from drawing.scars(country, words)
    yield from drawing.borders(country)
    yield from drawing.ways(supply, words)
    yield from drawing.buildings(country, words)


def _arrow(side: str, number: int, missile: Missile) -> Arrow:
    way = flight(missile.target, missile.over_the_edge)
    path = tuple(map(grid.place, dict.fromkeys((way[0], way[-1]))))
    return Arrow("bombard", side, path, missile.stopped, str(number))


def plan(view: View, orders: Sequence[AnyOrder], words: Words) -> Scene:
    if view.me is None:
        return Scene()
    if view.turn == 0:
        return _of(_country(view, Country(assemble(view.me, orders)), True, words))
    enemy = view.country(grid.ENEMY[view.me])
    missiles = [Missile(order.target, order.over_the_edge) for order in orders if isinstance(order, Fire)]
    reached = {cell for m in missiles if m.target in fuel(enemy) for cell in rings(enemy, m.target)}
    patches = _of(
        [
            Patch(drawing.area(reached), "#f2701d38", title=words("Where the fire would spread")),
            Patch(drawing.outline(frozenset(m.target for m in missiles)), stroke="#c21807"),
        ]
    )
    return patches.but(arrows=tuple(_arrow(view.me, n, missile) for n, missile in enumerate(missiles, 1)))


def trace(events: Sequence[Event], words: Words) -> Scene:
    flown = [(s.side, n, missile) for s in of_kind(Salvo, events) for n, missile in enumerate(s.missiles, 1)]
    hits = {missile.target for *_, missile in flown if not missile.stopped}
    burnt = [cell for event in of_kind(Burnt, events) for cell in event.cells]
    patches = (
        Patch(drawing.outline(frozenset(burnt)), stroke="#b3260c", title=words("Burnt this turn")),
        drawing.blasts(hits, words),
    )
    return _of(patches).but(arrows=tuple(_arrow(*flying) for flying in flown))
