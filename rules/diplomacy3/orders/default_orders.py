"""The orders of an unplayed nation, and of a player who sent no sheet (D1.4)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from math import ceil

from rules.diplomacy3.model import ground, prices
from rules.diplomacy3.model.amounts import CENT, total
from rules.diplomacy3.model.forces import Entry
from rules.diplomacy3.model.orders import (
    AnyOrder,
    Build,
    BuyAmmo,
    CommandReplenish,
    Defend,
    FleetName,
    FleetReplenish,
    GarrisonDefend,
    GarrisonReplenish,
    Kind,
    Replenish,
)
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.model.prices import fall_due
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.check import plan
from rules.diplomacy3.orders.write import english

BATTLES_IN_STOCK = 2


def default_orders(view: View) -> str:
    nation = view.factions[view.me]
    if view.turn == 0 or not nation.alive:
        return ""
    holding = nation.played and view.house_rules.missed_turn == "hold"
    return written(view, _last_defences(view) if holding else _caretaking(view))


def written(view: View, orders: Iterable[AnyOrder]) -> str:
    """A sheet of those orders that are legal and can be paid for."""
    sheet, names = list(orders), view.house_rules.names("en")
    while True:
        kept = [entry.order for entry in sound(view, sheet)]
        if len(kept) == len(sheet):
            return "\n".join(english(order, names) for order in sheet)
        sheet = kept


def sound(view: View, orders: Iterable[AnyOrder]) -> list[Entry]:
    entries = plan(view, orders).entries
    return [e for e in entries if not e.refused and all(d.code != "short_of_money" for d in e.doubts)]


def _last_defences(view: View) -> Iterator[AnyOrder]:
    for stance in view.factions[view.me].stances:
        if stance.army != UNATTACHED:
            yield Defend(army=stance.army, place=stance.place, against=stance.against, kind=stance.kind)
        elif stance.against:
            yield GarrisonDefend(place=stance.place, against=stance.against)


def _caretaking(view: View) -> Iterator[AnyOrder]:
    units = view.units_of(view.me)
    near = {place for unit in units for place in view.board.land_neighbours[unit.place]}
    neighbours = [unit for unit in view.armies if unit.place in near and unit.is_troops]
    for army, place in dict.fromkeys((unit.army, unit.place) for unit in units if unit.is_troops):
        against = faced(view, view.me, place, neighbours)
        if army != UNATTACHED:
            yield Defend(army=army, place=place, against=against)
        elif against:
            yield GarrisonDefend(place=place, against=against)
    places = {unit.place for unit in units}
    yield from _upkeep_of_forces(view, units, {p: _threats(view, view.me, p, neighbours) for p in places})


def faced(view: View, nation: str, place: str, troops: Sequence[Unit]) -> tuple[str, ...]:
    """D1.4. Nations without a player never attack, so the troops of those with one are faced first."""
    strangers = (unit for unit in troops if not ground.allows(view, nation, unit.owner))
    return _threats(view, nation, place, troops) or _facing(view, place, strangers)


def _threats(view: View, nation: str, place: str, troops: Sequence[Unit]) -> tuple[str, ...]:
    wary = view.house_rules.wary_capitals and place == view.factions[nation].capital
    trusts = ground.bound if wary else ground.allows
    players = (unit for unit in troops if view.factions[unit.owner].played)
    return _facing(view, place, (unit for unit in players if not trusts(view, nation, unit.owner)))


def _facing(view: View, place: str, troops: Iterable[Unit]) -> tuple[str, ...]:
    occupied = {unit.place for unit in troops}
    return tuple(other for other in view.board.land_neighbours[place] if other in occupied)


def _upkeep_of_forces(
    view: View, units: Sequence[Unit], threats: Mapping[str, Sequence[str]]
) -> Iterator[AnyOrder]:
    """Out of what this turn's debts leave. Replenishing halves power, so threatened troops put it off."""
    nation = view.factions[view.me]
    debts = total(fall_due(loan, view.turn).overdue for loan in view.loans if loan.borrower == view.me)
    cash = nation.treasury - debts
    wanted = ceil(BATTLES_IN_STOCK * prices.ammunition(units, view.house_rules) - nation.ammo)
    if (amount := min(wanted, int(cash / view.house_rules.ammo_price))) > 0:
        cash -= amount * view.house_rules.ammo_price
        yield BuyAmmo(amount=amount)
    for unit in units:
        missing = unit.full(view.house_rules) - unit.strength
        price = prices.replenishing(unit.kind, missing, view.house_rules)
        can_wait = unit.is_troops and threats[unit.place] and missing < unit.strength
        if Decimal(0) < price <= cash and not can_wait:
            cash -= price
            yield replenishment(unit)
    if ground.resists(view, view.me):
        yield from _levy(view, units, cash)


def _levy(view: View, units: Sequence[Unit], cash: Decimal) -> Iterator[AnyOrder]:
    """D1.4: infantry for the capital, until upkeep takes half of the income."""
    rules, nation = view.house_rules, view.factions[view.me]
    infantry, income = (
        rules.units[Kind.INFANTRY],
        prices.income(nation, ground.holdings(view)[view.me], rules),
    )
    room = income / 2 - prices.upkeep(units, rules)
    if (corps := int(min(cash / infantry.price, room / max(infantry.upkeep, CENT)))) > 0:
        yield Build(count=corps, kind=Kind.INFANTRY, place=nation.capital)


def replenishment(unit: Unit) -> AnyOrder:
    if unit.kind is Kind.FLEET:
        return FleetReplenish(fleet=FleetName(unit.army, unit.number))
    if unit.kind is Kind.COMMAND:
        return CommandReplenish(navy=unit.army)
    if unit.army == UNATTACHED:
        return GarrisonReplenish(kind=unit.kind, place=unit.place)
    return Replenish(army=unit.army, kind=unit.kind, place=unit.place if unit.is_troops else None)
