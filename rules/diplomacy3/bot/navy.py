"""The bot's fleets: cover a landing, bar the sea to raiders, or go home to be mended."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rules.diplomacy3.bot import odds
from rules.diplomacy3.bot.survey import Survey
from rules.diplomacy3.model import ground, prices, routes
from rules.diplomacy3.model.orders import AnyOrder, Kind, NavyAttack, NavyBombard, NavyMove
from rules.diplomacy3.model.position import UNATTACHED, Unit


def orders(survey: Survey, beaches: Sequence[str]) -> Iterator[AnyOrder]:
    navies: dict[int, list[Unit]] = defaultdict(list)
    for unit in survey.units:
        if unit.kind is Kind.FLEET and unit.army != UNATTACHED:
            navies[unit.army].append(unit)
    for navy, fleets in navies.items():
        armed = survey.nation.ammo > prices.ammunition(fleets, survey.rules)
        worn = any(is_worn(survey, fleet) for fleet in fleets)
        sortie = (
            armed and not worn and (_cover(survey, navy, fleets, beaches) or _patrol(survey, navy, fleets))
        )
        if order := sortie or _go_home(survey, navy, fleets):
            yield order


def is_worn(survey: Survey, unit: Unit) -> bool:
    return 4 * unit.strength < 3 * unit.full(survey.rules)


def _go_home(survey: Survey, navy: int, fleets: list[Unit]) -> AnyOrder | None:
    afloat = next((fleet.place for fleet in fleets if fleet.place in survey.board.seas), None)
    ways = routes.voyages(survey.board, survey.friendly, afloat, survey.rules) if afloat else ()
    port = next((way[-1] for way in ways if way[-1] not in survey.board.seas), None)
    return NavyMove(navy=navy, target=port) if port else None


def _cover(survey: Survey, navy: int, fleets: list[Unit], beaches: Sequence[str]) -> AnyOrder | None:
    """A landing that will meet troops, if the ammunition will do for the army too."""
    if survey.nation.ammo < prices.ammunition(survey.units, survey.rules):
        return None
    reach = routes.by_target(routes.bombardments(survey.board, fleets[0].place, survey.rules))
    beach = next((place for place in beaches if place in survey.foreign and place in reach), None)
    return NavyBombard(navy=navy, target=beach) if beach else None


def _patrol(survey: Survey, navy: int, fleets: list[Unit]) -> AnyOrder | None:
    """The zone with most of its coast and its foes' troops on it, and no stronger fleet (D8.3)."""
    view, board = survey.view, survey.board
    foes = tuple(id_ for id_ in survey.relations.players if id_ not in survey.at_peace)
    if survey.brief.level == "easy":
        foes = tuple(id_ for id_ in foes if survey.relations.wronged(survey.me, id_))
    hostile: dict[str, float] = defaultdict(float)
    for unit in view.armies:
        if unit.place in board.seas and unit.owner in foes:
            hostile[unit.place] += float(unit.strength)
    strength = float(sum(fleet.strength for fleet in fleets))
    ways = routes.voyages(board, survey.friendly, fleets[0].place, survey.rules)
    zones = [way[-1] for way in ways if way[-1] in board.seas and hostile[way[-1]] <= strength]
    if not (foes and zones):
        return None
    raids = odds.distant_menace(survey, survey.nation.capital)

    def merit(zone: str) -> float:
        shores = board.land_neighbours[zone]
        coast = sum(ground.bound(view, survey.me, ground.owner(view, p) or foes[0]) for p in shores)
        troops = sum(unit.owner in foes for place in shores for unit in survey.foreign.get(place, ()))
        return (coast + troops + 3 * (zone in raids)) * (0.5 + survey.chance("patrol", zone))

    # Without names, the attack would fall on every nation that it does not allow (D8.2).
    spared = any(
        id_ not in foes and not ground.allows(view, survey.me, id_) for id_ in survey.relations.players
    )
    return NavyAttack(navy=navy, target=max(zones, key=merit), against=foes if spared else ())
