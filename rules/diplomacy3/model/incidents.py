"""The effects that an incident may have (D12), the deck, and what incidents do to an income."""

from collections.abc import Collection
from decimal import Decimal

from rules.core import incidents
from rules.core.incident_rules import Card, IncidentRules, Terms
from rules.core.incidents import Effect, Incident
from rules.core.words import N_
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.amounts import cents, total
from rules.diplomacy3.model.ground import World
from rules.diplomacy3.model.orders import Kind

_EFFECTS = {
    Effect.NEWS: Terms("D12.1", N_("It is printed, and changes nothing."), lasts=False),
    Effect.INCOME: Terms(
        "D12.2", N_("In percent of a nation's income, or of one province's."), (-100, 500), -20
    ),
    Effect.MONEY: Terms(
        "D12.2", N_("Lira gained at the end of each turn, or with a minus lost."), (-(10**6), 10**6), -50
    ),
    Effect.MORALE: Terms(
        "D12.3", N_("Points of morale for the army and the navy, at the end of each turn."), (-50, 50), -10
    ),
    Effect.POWER: Terms(
        "D12.3", N_("In percent. With a place, only in battles in it or from it."), (-90, 200), -20
    ),
    Effect.LOSSES: Terms(
        "D12.3", N_("The percent of their strength that troops and fleets lose each turn."), (1, 100), 10
    ),
    Effect.CLOSURE: Terms(
        "D12.4",
        N_("Choose a sea or a province to close all of it, or two neighbours to close their border."),
        may_be_secret=False,
        names_faction=False,
    ),
    Effect.REVOLT: Terms(
        "D12.5", N_("The province pays nothing. Choose a nation, and in the end the province joins it.")
    ),
    Effect.TROOPS: Terms(
        "D12.5", N_("Corps or fleets that appear in the homeland at the end of each turn."), (1, 50), 3
    ),
}
CARD_NEWS = {
    "card_famine": N_("The harvest has failed, and bread is rationed."),
    "card_boom": N_("The mills work day and night, and exports soar."),
    "card_gold": N_("Prospectors have struck gold."),
    "card_crash": N_("A great bank has failed, and the treasury pays its debts."),
    "card_jubilee": N_("A jubilee fills the streets with flags."),
    "card_scandal": N_("A scandal over rotten rations shakes the ranks."),
    "card_rifles": N_("The troops are issued a new rifle."),
    "card_cholera": N_("Cholera has broken out in the barracks."),
    "card_storms": N_("Storms keep every ship away."),
    "card_strike": N_("A general strike has turned into a rising."),
    "card_volunteers": N_("Volunteers crowd the recruiting offices."),
}
_DECK = (
    Card("card_famine", Effect.INCOME, -20, 2),
    Card("card_boom", Effect.INCOME, 20, 2),
    Card("card_gold", Effect.MONEY, 60),
    Card("card_crash", Effect.MONEY, -60),
    Card("card_jubilee", Effect.MORALE, 10),
    Card("card_scandal", Effect.MORALE, -10),
    Card("card_rifles", Effect.POWER, 10, 2),
    Card("card_cholera", Effect.LOSSES, 15, aim="province"),
    Card("card_storms", Effect.CLOSURE, aim="sea"),
    Card("card_strike", Effect.REVOLT, turns=2, aim="province"),
    Card("card_volunteers", Effect.TROOPS, 3, kind="infantry"),
)


def _raisable(world: World) -> list[str]:
    return [*world.house_rules.corps, Kind.FLEET]


INCIDENTS = IncidentRules(effects=_EFFECTS, deck=_DECK, kinds=_raisable)


def income_changes(world: World, nation: str, paying: Collection[str]) -> dict[Incident, Decimal]:
    """D12.2, D12.5: each percentage is of the usual income of the provinces that are not in revolt."""
    changes: dict[Incident, Decimal] = {}
    for revolt in incidents.in_force(world, Effect.REVOLT):
        if revolt.place in paying:
            changes[revolt] = -_usual(world, nation, [revolt.place])
            paying = [place for place in paying if place != revolt.place]
    for incident in incidents.in_force(world, Effect.INCOME):
        if incidents.befalls(world, incident, nation):
            base = _usual(world, nation, [place for place in paying if incident.place in ("", place)])
            so_far = total(change for each, change in changes.items() if each.effect is Effect.INCOME)
            changes[incident] = max(
                cents(base * incident.amount / 100), -_usual(world, nation, paying) - so_far
            )
    return changes


def income(world: World, nation: str, paying: Collection[str]) -> Decimal:
    """With every incident that `world` holds."""
    return _usual(world, nation, paying) + total(income_changes(world, nation, paying).values())


def _usual(world: World, nation: str, places: Collection[str]) -> Decimal:
    return prices.income(world.factions[nation], places, world.house_rules)
