"""How the bot spends: on joining new corps to its armies, ammunition, repairs, new units and training."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from math import ceil

from rules.diplomacy3.bot import navy, odds
from rules.diplomacy3.bot.campaign import Campaign
from rules.diplomacy3.bot.muster import Muster
from rules.diplomacy3.bot.recruiting import building
from rules.diplomacy3.bot.survey import Survey
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.amounts import ZERO, total
from rules.diplomacy3.model.orders import (
    AnyOrder,
    AttachFleet,
    Branch,
    BuyAmmo,
    FleetName,
    GarrisonDefend,
    GarrisonMove,
    GarrisonTransport,
    Kind,
    Train,
)
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.model.prices import fall_due
from rules.diplomacy3.orders.default_orders import replenishment

_BATTLES_IN_STOCK = Decimal("1.4")  # of all its units, though only some fight in a turn


def attachments(survey: Survey, muster: Muster | None = None) -> Iterator[AnyOrder]:
    yield from (muster or Muster(survey)).orders
    navy = next((unit.army for unit in survey.units if unit.kind is Kind.COMMAND), None)
    for unit in survey.units:
        if unit.army == UNATTACHED and unit.kind is Kind.FLEET and navy:
            yield AttachFleet(fleet=FleetName(UNATTACHED, unit.number), navy=navy)


def reinforcements(
    survey: Survey, stations: Mapping[int, str], war: Campaign | None = None
) -> Iterator[AnyOrder]:
    """Spare garrisons go to the army that has most to do for its strength. The rest face the enemy."""
    war = war or Campaign(survey)
    muster, capital, staying = war.muster, survey.nation.capital, {}
    for unit in muster.spare:
        if order := _joining(survey, war, unit, stations):
            yield order
        elif threats := odds.menace(survey, unit.place):
            staying[unit.place] = threats
    if muster.guard and muster.threats:
        staying[capital] = muster.threats
    yield from (GarrisonDefend(place=p, against=odds.main_directions(its)) for p, its in staying.items())


def _joining(survey: Survey, war: Campaign, unit: Unit, stations: Mapping[int, str]) -> AnyOrder | None:
    walks, rides = survey.walks(unit.place, unit.kind), survey.rides(unit.place)
    # A march stops elsewhere if the ground ahead is opened this turn, so it is no meeting place.
    marching = {m.part.army for m in war.missions if m.manner == "march" and m.with_hq}
    steady = (m for m in war.missions if m.manner != "march" and m.part.readiness == 1)
    posts = [(army, place) for army, place in stations.items() if army not in marching]
    posts += [(m.part.army, m.station) for m in steady if m.part.kind is unit.kind]

    def merit(post: tuple[int, str]) -> float:
        army, place = post
        its = [mission for mission in war.missions if mission.part.army == army]
        work = war.prizes.lure(place) + sum(war.prizes.lure(mission.end) for mission in its)
        corps = float(unit.corps) + sum(mission.part.corps for mission in its)
        fare = 0 if place in walks else survey.fare(unit.kind, 1, rides[place])
        safe = 1 if place in walks or survey.patrolled.isdisjoint(rides[place]) else 0.3
        return safe * work / corps / (1 + fare / 8)

    if not (reached := [post for post in posts if post[1] in rides or post[1] in walks]):
        return None
    army, place = max(reached, key=merit)
    order = GarrisonMove if place in walks else GarrisonTransport
    return order(corps=unit.corps, kind=unit.kind, origin=unit.place, target=place, joining=army)


def purchases(
    survey: Survey, resting: Sequence[Unit], fares: Decimal, war: Campaign | None = None
) -> Iterator[AnyOrder]:
    """With the money that `fares` leave, which stand for all that the rest of the sheet costs."""
    view, rules, level = survey.view, survey.rules, _training(survey)
    debts = total(fall_due(loan, view.turn).overdue for loan in view.loans if loan.borrower == survey.me)
    cash = survey.nation.treasury - fares - max(debts - survey.income / 2, ZERO)
    cash -= prices.training(survey.units, Branch.LAND, level, rules)
    wanted = ceil(_BATTLES_IN_STOCK * prices.ammunition(survey.units, rules) - survey.nation.ammo)
    if (amount := min(wanted, int(cash * 2 / 3 / rules.ammo_price)) // 10 * 10 or min(wanted, 1)) > 0:
        cash -= amount * rules.ammo_price
        yield BuyAmmo(amount=amount)
    ashore = (unit for unit in survey.units if not unit.is_troops and unit.place in view.provinces)
    for unit in [*resting, *(unit for unit in ashore if navy.is_worn(survey, unit))]:
        if 0 < (price := prices.replenishing(unit.kind, unit.full(rules) - unit.strength, rules)) <= cash:
            cash -= price
            yield replenishment(unit)
    yield from building(survey, war or Campaign(survey), cash)
    if level != view.dossiers[survey.me].land.training:
        yield Train(branch=Branch.LAND, level=level)


def _training(survey: Survey) -> int:
    """The most that it likes and that leaves four fifths of its income. A hoard buys the best."""
    wish = (
        3
        if survey.nation.treasury > 2 * survey.income and survey.view.turn > 2
        else survey.temperament.training
    )
    price = [prices.training(survey.units, Branch.LAND, level, survey.rules) for level in range(wish + 1)]
    return max(level for level in range(wish + 1) if 5 * price[level] <= max(survey.income, ZERO))
