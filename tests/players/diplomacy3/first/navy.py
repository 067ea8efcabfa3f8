"""The bot's fleets: cover a landing, hunt weaker fleets, or go home to be mended."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from rules.diplomacy3.model import ground, prices, routes
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.orders import AnyOrder, Kind, NavyAttack, NavyBombard, NavyMove
from rules.diplomacy3.model.position import UNATTACHED, Unit
from tests.players.diplomacy3.first.survey import Survey


def orders(survey: Survey, beaches: Sequence[str]) -> Iterator[AnyOrder]:
    navies: dict[int, list[Unit]] = defaultdict(list)
    for unit in survey.units:
        if unit.kind is Kind.FLEET and unit.army != UNATTACHED:
            navies[unit.army].append(unit)
    for navy, fleets in navies.items():
        armed = survey.nation.ammo > prices.ammunition(fleets, survey.rules)
        worn = any(4 * fleet.strength < 3 * fleet.full(survey.rules) for fleet in fleets)
        if (
            order := _go_home(survey, navy, fleets)
            if worn or not armed
            else _sortie(survey, navy, fleets, beaches)
        ):
            yield order


def _go_home(survey: Survey, navy: int, fleets: list[Unit]) -> AnyOrder | None:
    afloat = next((fleet.place for fleet in fleets if fleet.place in survey.board.seas), None)
    ways = routes.voyages(survey.board, survey.friendly, afloat, survey.rules) if afloat else ()
    port = next((way[-1] for way in ways if way[-1] not in survey.board.seas), None)
    return NavyMove(navy=navy, target=port) if port else None


def _sortie(survey: Survey, navy: int, fleets: list[Unit], beaches: Sequence[str]) -> AnyOrder | None:
    board, flagship = survey.board, fleets[0].place
    for beach in beaches:
        if routes.first_to(beach, routes.bombardments(board, flagship, survey.rules)):
            return NavyBombard(navy=navy, target=beach)
    hostile: dict[str, Decimal] = defaultdict(Decimal)
    for unit in survey.view.armies:
        if unit.place in board.seas and not ground.allows(survey.view, survey.me, unit.owner):
            hostile[unit.place] += unit.strength
    strength = total(fleet.strength for fleet in fleets)
    zones = [
        way[-1]
        for way in routes.voyages(board, survey.friendly, flagship, survey.rules)
        if way[-1] in board.seas
    ]
    if quarry := next((zone for zone in zones if 0 < hostile[zone] <= strength), None):
        return NavyAttack(navy=navy, target=quarry)
    # With nothing to hunt, it bars the nearest zone to convoys.
    return (
        NavyAttack(navy=navy, target=zones[0])
        if zones and not hostile[zones[0]]
        else _go_home(survey, navy, fleets)
    )
