"""Moving money behind the fronts, by land and by sea."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise

from rules.lotw.bot.plan import Plan
from rules.lotw.bot.stakes import Stake
from rules.lotw.bot.survey import Survey
from rules.lotw.model import land, money

SUPERIORITY = 2.5  # a front asks for so many times the money that it expects to meet
SMALLEST_MOVE = 1000


def _routes(start: str, ways: Callable[[str], Iterable[str]]) -> Iterator[list[str]]:
    """A shortest route to each place in reach, the nearest first."""
    queue, seen = deque([[start]]), {start}
    while queue:
        yield (route := queue.popleft())
        for place in ways(route[-1]):
            if place not in seen:
                seen.add(place)
                queue.append([*route, place])


def fill_garrisons(plan: Plan) -> None:
    """L4.4. A province about to revolt may borrow the garrison of one that can wait a turn."""
    survey, provinces = plan.survey, plan.survey.world.provinces

    def lendable(place: str) -> int:
        return plan.fresh[place] if survey.is_own(place) and not provinces[place].unrest else 0

    for place in sorted(survey.own, key=lambda place: -provinces[place].unrest):
        for available in (plan.free, lendable) if provinces[place].unrest else (plan.free,):
            for route in _routes(place, plan.senders):
                if (short := survey.garrison - plan.closing[place]) <= 0:
                    break
                if route[1:]:
                    amount = min(short, available(route[-1]), *(plan.fresh[step] for step in route[1:]))
                    plan.relay(route[::-1], amount)


def _needs(plan: Plan, stakes: Mapping[str, Stake]) -> dict[str, float]:
    """By each place on a front, the money that it would like to have."""
    survey, needs = plan.survey, dict[str, float]()
    for place, stake in stakes.items():
        wanted = SUPERIORITY * stake.opposition + survey.garrison
        posts = [place] if survey.is_own(place) else [p for p in survey.near[place] if _is_post(plan, p)]
        for post in posts:
            needs[post] = needs.get(post, 0) + wanted / len(posts)
    return needs


def _is_post(plan: Plan, place: str) -> bool:
    return plan.survey.is_own(place) or (plan.fresh[place] > 0 and plan.survey.is_safe(place))


def feed_fronts(plan: Plan, stakes: Mapping[str, Stake]) -> None:
    """The rear sends its money first, so that each place on the way can pass on its own garrison too."""
    needs = _needs(plan, stakes)
    rear = [place for place in land.in_order(plan.fresh) if place not in needs and place not in stakes]
    _dispatch(plan, rear, needs)


def move_on(plan: Plan, stakes: Mapping[str, Stake]) -> None:
    """What a front has no use for goes to another."""
    needs = _needs(plan, stakes)
    for place, need in needs.items():
        plan.kept[place] = max(plan.kept[place], int(need))
    _dispatch(plan, land.in_order(plan.fresh), needs)


def _dispatch(plan: Plan, origins: list[str], needs: Mapping[str, float]) -> None:
    survey = plan.survey
    short = {post: need - plan.closing[post] for post, need in needs.items()}
    for origin in origins:
        free = plan.free(origin)
        amount = money.rounded(free) if survey.is_own(origin) else free
        if not amount or (amount < SMALLEST_MOVE and survey.is_own(origin)):
            continue
        route = _to_a_front(survey, origin, short) or _further_afield(survey, origin)
        if route[-1] in short:
            short[route[-1]] -= amount
        for here, there in pairwise(route):
            if amount <= 0:
                break
            plan.send(here, there, amount)
            amount = min(amount, money.rounded(plan.free(there)))


def _to_a_front(survey: Survey, origin: str, short: Mapping[str, float]) -> list[str] | None:
    """The greatest want for each step, or else the nearest."""
    found = []
    for route in _routes(origin, survey.ways) if short else ():
        if route[-1] in short:
            found.append(route)
            if len(found) == len(short):
                break
    return max(found, key=lambda route: max(short[route[-1]], 1) / len(route) ** 2, default=None)


def _further_afield(survey: Survey, origin: str) -> list[str]:
    """With no front in reach: toward any province that could be won, or else home."""
    routes = list(_routes(origin, survey.ways))
    ashore = (route for route in routes if route[-1] not in survey.board.seas)
    abroad = (route for route in ashore if any(map(survey.is_prize, survey.near[route[-1]])))
    return next(abroad, None) or next((route for route in routes if survey.is_own(route[-1])), [origin])
