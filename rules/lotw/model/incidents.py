"""The effects that an incident may have (L7), and the deck."""

from collections.abc import Mapping
from decimal import Decimal

from rules.core import incidents
from rules.core.incident_rules import Card, IncidentRules, Terms
from rules.core.incidents import EVERYBODY, Effect, Incident
from rules.core.records import Refusal
from rules.core.words import N_
from rules.lotw.model import land
from rules.lotw.model.battle import Battle
from rules.lotw.model.position import Position

_EFFECTS = {
    Effect.NEWS: Terms("L7.1", N_("It is printed, and changes nothing."), lasts=False),
    Effect.INCOME: Terms(
        "L7.2", N_("In percent of what a faction's land pays, or one province."), (-100, 500), -20
    ),
    Effect.MONEY: Terms(
        "L7.2",
        N_("Added to the pay at each change of turn, or with a minus taken."),
        (-(10**7), 10**7),
        -5000,
    ),
    Effect.POWER: Terms(
        "L7.3",
        N_("In percent, in automatic results. With a place, only in battles there."),
        (-90, 200),
        -20,
        may_be_secret=False,  # every roll's odds are public
    ),
    Effect.LOSSES: Terms("L7.2", N_("The percent that armies lose after they are paid."), (1, 100), 20),
    Effect.CLOSURE: Terms(
        "L7.4",
        N_("Choose a sea or a province to close all of it, or two neighbours to close their border."),
        may_be_secret=False,
        names_faction=False,
    ),
    Effect.REVOLT: Terms(
        "L7.5", N_("The province turns rebel at the change of turn."), lasts=False, names_faction=False
    ),
    Effect.TROOPS: Terms(
        "L7.2", N_("Money that appears in a province, or in the capital, after the pay."), (1, 10**7), 5000
    ),
}
CARD_NEWS = {
    "card_famine": N_("Locusts have stripped the fields."),
    "card_harvest": N_("The granaries cannot hold the harvest."),
    "card_silver": N_("A new vein of silver is opened."),
    "card_games": N_("The people demand games, and get them."),
    "card_eagles": N_("Twelve eagles circle the camp, and the soldiers take heart."),
    "card_chickens": N_("The sacred chickens will not eat."),
    "card_fever": N_("Marsh fever runs through the camp."),
    "card_storms": N_("Neptune is angry, and no captain will sail."),
    "card_veterans": N_("Veterans take up their swords again."),
}
# A revolt costs a province for good, which is too much to leave to a card.
_DECK = (
    Card("card_famine", Effect.INCOME, -10, 2),
    Card("card_harvest", Effect.INCOME, 10, 2),
    Card("card_silver", Effect.MONEY, 5000),
    Card("card_games", Effect.MONEY, -5000),
    Card("card_eagles", Effect.POWER, 15),
    Card("card_chickens", Effect.POWER, -15),
    Card("card_fever", Effect.LOSSES, 30, aim="province"),
    Card("card_storms", Effect.CLOSURE, aim="sea"),
    Card("card_veterans", Effect.TROOPS, 4000, aim="province"),
)


def _first_turn(position: Position) -> int:
    """L7.1: the battles are fought as the manoeuvres left them."""
    return position.turn + 1 if position.war or not position.turn else position.turn


def _check(position: Position, incident: Incident) -> None:
    if incident.faction not in ("", EVERYBODY) and not land.is_played(position, incident.faction):
        raise Refusal("unplayed_has_no_money", faction=incident.faction)


INCIDENTS = IncidentRules(effects=_EFFECTS, deck=_DECK, first_turn=_first_turn, check=_check)
INCIDENT_CAUSES = CARD_NEWS | {
    "unplayed_has_no_money": N_(
        "{faction:faction}: nobody plays this faction, so it has no money or armies."
    ),
}


def powers(position: Position, battle: Battle) -> Mapping[str, Decimal]:
    """L7.3: what multiplies each faction's money in that battle."""
    return {faction: incidents.power(position, faction, battle.places) for faction in battle.armies}
