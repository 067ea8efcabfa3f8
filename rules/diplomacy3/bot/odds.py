"""What the bot expects of others' troops: how they will defend, and where they could strike."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from rules.core import incidents
from rules.diplomacy3.bot.survey import Survey, readiness
from rules.diplomacy3.model import ground, power, routes
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.orders.default_orders import faced
from rules.diplomacy3.orders.planning.dealings import victor

_HIDDEN = 1.16  # experience and HQ, as a developed nation starts (D7.1)
_LANDING_STEPS = 4  # three zones and the shore (D5.6)


class Defence(NamedTuple):
    against: tuple[str, ...]
    facing: float  # in each of those directions
    flank: float  # in any other

    def meets(self, attack: Mapping[str, float]) -> float:
        """D6.4, for that power from each direction."""
        main = max(attack, key=attack.__getitem__)
        held = ((d, self.facing if d in self.against else self.flank) for d in attack)
        return sum(figure if d == main else min(figure, attack[d]) for d, figure in held)


def worth(survey: Survey, unit: Unit) -> float:
    """Its power before the bonus of any order."""
    view = survey.view
    fortune = float(incidents.power(view, unit.owner, [unit.place])) if view.incidents else 1
    skill = float(power.quality(view, unit.owner)) if view.factions[unit.owner].undeveloped else _HIDDEN
    return float(unit.strength) * readiness(unit) * skill * fortune


def defence(survey: Survey, place: str) -> Defence:
    """An unplayed nation's orders follow from the map (D1.4). A player's are a guess."""
    units, view = survey.foreign.get(place, ()), survey.view
    directions = view.board.neighbours[place]
    if not units:
        return _new_army(survey, place)
    plain = sum(worth(survey, unit) for unit in units)
    ready = sum(
        worth(survey, u) * (1 if u.army == UNATTACHED else float(survey.rules.units[u.kind].defence))
        for u in units
    )
    near = [u for other in view.board.land_neighbours[place] for u in survey.foreign.get(other, ())]
    near += [unit for unit in survey.units if unit.is_troops and unit.place in directions]
    if not any(view.factions[unit.owner].played for unit in units):
        against = faced(view, units[0].owner, place, near) or directions
        return Defence(against, ready / len(against), plain / len(directions))
    against = faced(view, units[0].owner, place, near)
    if survey.capitals.get(place) == units[0].owner:
        return Defence(against, 1.1 * ready / (len(against) or 1), ready / 2)
    nerve = survey.temperament.nerve * (0.7 + 0.6 * survey.chance("nerve", place))
    return Defence(against, nerve * ready / (len(against) or 1), nerve * ready / 3)


def _new_army(survey: Survey, place: str) -> Defence:
    """A defeated nation may come back before the battles, with troops in its capital (D9.2)."""
    nation = survey.capitals.get(place)
    coming = (
        1.5 * survey.rules.units[survey.rules.corps[0]].strength
        if nation and victor(survey.view, nation)
        else 0
    )
    return Defence((), 0, coming)


def menace(survey: Survey, place: str) -> dict[str, float]:
    """By direction, the power that could attack a province from next to it."""
    threats: dict[str, float] = defaultdict(float)
    for other in survey.board.land_neighbours[place]:
        for unit in filter(survey.is_hostile, survey.foreign.get(other, ())):
            threats[other] += worth(survey, unit) * float(survey.rules.units[unit.kind].attack)
    return threats


def distant_menace(survey: Survey, place: str) -> dict[str, float]:
    """By direction, the strongest troops of one province that could ride or sail to it."""
    threats: dict[str, float] = {}
    view, board = survey.view, survey.board
    steps, zones = view.board.steps_from(place), board.sea_neighbours[place]
    for origin, units in survey.foreign.items():
        if not 1 < steps.get(origin, 0) <= _LANDING_STEPS:
            continue
        coming: dict[str, float] = defaultdict(float)
        for unit in filter(survey.is_hostile, units):
            figures = survey.rules.units[unit.kind]
            passable = ground.friendly(view, unit.owner)
            marches = routes.marches(board, passable, origin, unit.kind, survey.rules)
            if steps[origin] <= figures.moves and (route := routes.first_to(place, marches)):
                coming[route[-2]] += worth(survey, unit)
            elif zones and board.is_port(origin):
                zone = min(zones, key=lambda sea: view.board.steps_from(sea)[origin])
                coming[zone] += worth(survey, unit) * float(figures.landing)
        threats |= {way: max(figure, threats.get(way, 0)) for way, figure in coming.items()}
    return threats


def main_directions(threats: Mapping[str, float]) -> tuple[str, ...]:
    """Facing a small threat would thin the defence against a great one (D5.3)."""
    return tuple(sorted(way for way, threat in threats.items() if 2.5 * threat >= max(threats.values())))
