"""How the bot spends: on joining new corps to its armies, ammunition, repairs, new units and training."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from math import ceil

from rules.diplomacy3.model import ground, prices, routes
from rules.diplomacy3.model.amounts import CENT, ZERO, total
from rules.diplomacy3.model.orders import (
    AnyOrder,
    Attach,
    AttachFleet,
    Branch,
    Build,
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
from tests.players.diplomacy3.first.survey import Stack, Survey

_BATTLES_IN_STOCK = 2
_UPKEEP_SHARE = Decimal("0.5")  # of its income, at most
_CORPS_AN_ARMY = 16
_INCOME_A_FLEET = 120


def _army_at(survey: Survey, place: str) -> int | None:
    return next((army for army, hq in survey.hqs.items() if hq.place == place), None)


def attachments(survey: Survey) -> Iterator[AnyOrder]:
    navy = next((unit.army for unit in survey.units if unit.kind is Kind.COMMAND), None)
    for unit in survey.units:
        if unit.army == UNATTACHED and unit.kind is Kind.FLEET and navy:
            yield AttachFleet(fleet=FleetName(UNATTACHED, unit.number), navy=navy)
        elif unit.army == UNATTACHED and unit.is_troops and (army := _army_at(survey, unit.place)):
            yield Attach(corps=unit.corps, kind=unit.kind, place=unit.place, army=army)


def reinforcements(survey: Survey, stations: Mapping[int, str]) -> Iterator[AnyOrder]:
    """Garrisons go to the weakest army in reach, or else face the enemy."""
    armies = sorted(stations, key=lambda army: total(s.strength for s in survey.stacks if s.army == army))
    for garrison in survey.garrisons:
        if not _army_at(survey, garrison.place):
            yield from _reinforce(survey, garrison, {army: stations[army] for army in armies})


def _reinforce(survey: Survey, garrison: Stack, stations: Mapping[int, str]) -> Iterator[AnyOrder]:
    origin = garrison.place
    reach = routes.by_target(routes.transports(survey.board, survey.friendly, origin))
    if army := next((army for army, place in stations.items() if place in reach), None):
        target = stations[army]
        order = GarrisonMove if target in survey.board.land_neighbours[origin] else GarrisonTransport
        for unit in garrison.units:
            yield order(corps=unit.corps, kind=unit.kind, origin=origin, target=target, joining=army)
    elif menace := survey.menace(origin):
        yield GarrisonDefend(place=origin, against=tuple(menace))


def purchases(survey: Survey, resting: Sequence[Unit], fares: Decimal) -> Iterator[AnyOrder]:
    view, nation = survey.view, survey.nation
    debts = total(fall_due(loan, view.turn).overdue for loan in view.loans if loan.borrower == survey.me)
    garrisoned = total(unit.corps for garrison in survey.garrisons for unit in garrison.units)
    level = 3 if nation.treasury > 2 * survey.income else 2 if survey.income >= 150 else 1
    cash = nation.treasury - fares - 3 * garrisoned - max(debts - survey.income / 2, ZERO)
    cash -= prices.training(survey.units, Branch.LAND, level, survey.rules)
    wanted = ceil(_BATTLES_IN_STOCK * prices.ammunition(survey.units, survey.rules) - nation.ammo)
    if (amount := min(wanted, int(nation.treasury / 2 / survey.rules.ammo_price))) > 0:
        cash -= amount * survey.rules.ammo_price
        yield BuyAmmo(amount=amount)
    for unit in [*resting, *(u for u in survey.units if not u.is_troops and u.place in view.provinces)]:
        if (
            0
            < (price := prices.replenishing(unit.kind, unit.full(survey.rules) - unit.strength, survey.rules))
            <= cash
        ):
            cash -= price
            yield replenishment(unit)
    yield from _building(survey, cash)
    if level != view.dossiers[survey.me].land.training:
        yield Train(branch=Branch.LAND, level=level)


def _building(survey: Survey, cash: Decimal) -> Iterator[AnyOrder]:
    weakest = min(
        survey.hqs.values(),
        key=lambda hq: total(s.strength for s in survey.stacks if s.army == hq.army),
        default=None,
    )
    depot = ground.nearest(survey.board, weakest.place if weakest else survey.nation.capital, survey.homeland)
    room = (
        _UPKEEP_SHARE * survey.income
        + survey.nation.treasury / 20
        - prices.upkeep(survey.units, survey.rules)
    )
    if not depot:
        return
    for kind, place in _wanted(survey, depot[0]):
        if cash >= survey.rules.units[kind].price and (
            room >= survey.rules.units[kind].upkeep or kind is Kind.HQ
        ):
            cash, room = cash - survey.rules.units[kind].price, room - survey.rules.units[kind].upkeep
            yield Build(count=1, kind=kind, place=place)
    kind = Kind.CAVALRY if survey.chance("cavalry") <= Decimal("0.2") else Kind.INFANTRY
    if (own := survey.rules.corps[2:]) and survey.chance("own kind") <= Decimal("0.2"):
        kind = own[survey.view.turn % len(own)]
    unit = survey.rules.units[kind]
    if (count := int(min(cash / unit.price, room / max(unit.upkeep, CENT)))) > 0:
        yield Build(count=count, kind=kind, place=depot[0])


def _wanted(survey: Survey, depot: str) -> Iterator[tuple[Kind, str]]:
    """One more HQ, command or fleet, where there are too few and none is on the way."""
    coming = {building.kind for building in survey.view.dossiers[survey.me].building}
    count = {
        kind: total(unit.corps for unit in survey.units if unit.kind is kind) for kind in survey.rules.kinds
    }
    stranded = [g for g in survey.garrisons if g.strength >= 4 * survey.rules.units[Kind.INFANTRY].strength]
    corps = total(count[kind] for kind in survey.rules.corps)
    if Kind.HQ not in coming and corps >= _CORPS_AN_ARMY * count[Kind.HQ]:
        yield Kind.HQ, stranded[0].place if stranded else depot
    port = ground.nearest(survey.board, depot, ground.ports(survey.view, survey.homeland))
    if port and survey.income >= _INCOME_A_FLEET * (count[Kind.FLEET] + 1):
        kind = Kind.FLEET if count[Kind.COMMAND] else Kind.COMMAND
        if kind not in coming:
            yield kind, port[0]
