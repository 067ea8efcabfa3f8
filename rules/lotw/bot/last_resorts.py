"""What a bot does about attacks that it expects: counterattacks (L3.7), and its one plague (L2.7)."""

from collections.abc import Iterator, Mapping

from rules.lotw.bot.plan import Plan
from rules.lotw.bot.stakes import Stake
from rules.lotw.model import money
from rules.lotw.model.orders import Counterattack

DISASTER = 0.3  # the part of its provinces that it expects to lose


def counterattacks(plan: Plan) -> Iterator[Counterattack]:
    survey = plan.survey
    for place in survey.own:
        amount = _sure_to_survive(plan, place)
        for target in survey.near[place] if amount >= survey.garrison else ():
            if survey.could_strike_from(target) and survey.is_theirs(target) and survey.is_prize(target):
                yield Counterattack(origin=place, target=target, amount=amount)


def _sure_to_survive(plan: Plan, place: str) -> int:
    """A larger order could be refused. A defence costs half of what came against it (L3.6)."""
    survey = plan.survey
    if survey.foreign(place):
        return 0
    worst = sum(sum(survey.foreign(origin).values()) for origin in survey.near[place]) // 2
    kept = survey.garrison * survey.world.provinces[place].unrest
    return money.rounded(min(plan.fresh[place], plan.closing[place] - worst - kept))


def needs_plague(plan: Plan, stakes: Mapping[str, Stake]) -> bool:
    survey = plan.survey
    if survey.world.factions[survey.faction].plague_used:
        return False
    chances = {place: stake.chance(plan.closing[place]) for place, stake in stakes.items()}
    losses = sum(1 - chance for place, chance in chances.items() if survey.is_own(place))
    gains = sum(chance for place, chance in chances.items() if survey.is_theirs(place))
    return losses - gains > DISASTER * len(survey.own)
