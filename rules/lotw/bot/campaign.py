"""Sharing the money on the fronts between defences and attacks: always the best return first."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.lotw.bot.plan import Plan
from rules.lotw.bot.stakes import Stake
from rules.lotw.bot.survey import Survey
from rules.lotw.bot.temper import Temper
from rules.lotw.model import land, money

LEAST_RETURN = 0.02  # provinces for an allowance; below it, money is better used on another front
PROVINCES_AN_ATTACK = 3  # of the rival's
_PARTS = (0.15, 0.3, 0.5, 0.75, 1)


class _Bid(NamedTuple):
    gain: float  # for each denarius
    amount: int


def commit(plan: Plan, stakes: Mapping[str, Stake], temper: Temper) -> None:
    survey = plan.survey
    sources = _sources(plan, stakes)
    for place in stakes:
        plan.kept[place] = max(plan.kept[place], plan.closing[place] - plan.fresh[place])
    least = LEAST_RETURN / land.allowance(survey.faction, survey.world.house_rules)
    bids = {place: _bid(plan, stake, sources[place]) for place, stake in stakes.items()}
    attacked: set[str] = set()
    while bids and bids[best := max(bids, key=bids.__getitem__)].gain > least:
        drawn = _draw(plan, best, sources[best], bids[best].amount)
        if survey.is_theirs(best):
            attacked.add(best)
            bids = {place: bid for place, bid in bids.items() if _is_open(survey, place, attacked, temper)}
        for place in bids:
            if not drawn.isdisjoint(sources[place]):
                bids[place] = _bid(plan, stakes[place], sources[place])


def _is_open(survey: Survey, place: str, attacked: set[str], temper: Temper) -> bool:
    """It prefers a few strong attacks on a rival to many weak ones, until it goes all out."""
    if place in attacked or not survey.is_theirs(place):
        return True
    rival = survey.holders[place]
    begun = sum(survey.holders[other] == rival for other in attacked)
    return temper.ruthless and (
        survey.is_all_out or begun < max(survey.sizes[rival] // PROVINCES_AN_ATTACK, 1)
    )


def _sources(plan: Plan, places: Iterable[str]) -> dict[str, list[str]]:
    """For each place, the money already there comes first, then the armies with the fewest other uses."""
    found = {place: _in_reach(plan, place) for place in places}
    uses = Counter(origin for place, origins in found.items() for origin in (place, *origins))
    world, faction = plan.survey.world, plan.survey.faction
    return {
        # A guest who stays is not attacking.
        place: [place] * (not land.is_guest(world, faction, place)) + sorted(origins, key=uses.__getitem__)
        for place, origins in found.items()
    }


def _in_reach(plan: Plan, place: str) -> list[str]:
    if plan.survey.is_own(place):
        return plan.senders(place)
    return [origin for origin in plan.survey.near[place] if plan.fresh[origin]]


def _least_move(plan: Plan, origin: str, target: str) -> int:
    """L2.2. Even where the rules allow a smaller attack, it is not worth a line."""
    return 1 if origin == target or plan.survey.is_own(target) else plan.survey.garrison


def _bid(plan: Plan, stake: Stake, origins: list[str]) -> _Bid:
    place = stake.place
    at_hand = sum(
        free for origin in origins if (free := plan.free(origin)) >= _least_move(plan, origin, place)
    )
    held = min(plan.kept[place], plan.closing[place])
    amounts = {money.rounded(int(at_hand * part)) for part in _PARTS} | {stake.least - held}
    now = stake.value(held)
    bids = (_Bid((stake.value(held + more) - now) / more, more) for more in amounts if 0 < more <= at_hand)
    return max(bids, default=_Bid(0, 0))


def _draw(plan: Plan, place: str, origins: list[str], wanted: int) -> set[str]:
    """Gives the places whose free money has changed."""
    drawn = {place}
    for origin in origins:
        free, least = plan.free(origin), _least_move(plan, origin, place)
        if wanted > 0 and free >= least:
            amount = max(min(free, wanted), least)
            if origin != place:
                plan.send(origin, place, amount)
            plan.kept[place] += amount
            wanted -= amount
            drawn.add(origin)
    return drawn
