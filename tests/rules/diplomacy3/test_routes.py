"""The search by rail and sea, against trying every way."""

import random

import pytest

from rules.diplomacy3.model import routes
from rules.diplomacy3.ruleset import RULESET

BOARD = RULESET.board_of(RULESET.newest.map_version)
MOST_BY_RAIL = {0: 5, 1: 3, 2: 2, 3: 0}  # by sea zones (D5.6)


def cost(route):
    return routes.paid_steps(BOARD, route), sum(place in BOARD.seas for place in route)


def every_way(route, ground):
    yield route
    for place in BOARD.neighbours[route[-1]]:
        steps, zones = cost(longer := (*route, place))
        is_open = place != route[0] and (place in ground or place in BOARD.seas)
        if is_open and steps - zones <= MOST_BY_RAIL.get(zones, -1):
            yield from every_way(longer, ground)


def passes(route, via):
    ahead = iter(route)
    return all(place in ahead for place in via)


def assert_cheapest(found, ways, target, via):
    fitting = [way for way in ways if way[-1] == target and passes(way, via)]
    assert found in fitting or not (found or fitting)
    assert all(cost(found) <= cost(way) for way in fitting)


@pytest.mark.parametrize("seed", range(12))
def test_a_transport_and_a_landing_take_the_cheapest_way_past_their_waypoints(seed):
    """D5.6, D5.7"""
    dice = random.Random(seed)
    origin = dice.choice([place for place in BOARD.provinces if BOARD.is_port(place)])
    ground = {place for place in BOARD.provinces if dice.random() < 0.3}
    ways = list(every_way((origin,), ground))
    afloat = [way for way in ways if way[-1] in BOARD.seas]
    landings = [
        (*way, shore) for way in afloat for shore in BOARD.land_neighbours[way[-1]] if shore != origin
    ]
    for _ in range(20):
        way = dice.choice(landings)
        target = dice.choice([way[-1], dice.choice(landings)[-1], dice.choice(BOARD.provinces)])
        via = [place for place in way[1:] if dice.random() < 0.3]
        landing = routes.landing(BOARD, ground.__contains__, origin, target, via)
        assert_cheapest(landing, landings, target, via)
        assert landing == routes.first_to(
            target, routes.landings(BOARD, ground.__contains__, origin, via), via
        )
        ride = routes.first_to(target, routes.transports(BOARD, ground.__contains__, origin, via), via)
        assert_cheapest(ride, ways[1:], target, via)
