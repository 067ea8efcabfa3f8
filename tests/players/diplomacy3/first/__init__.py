"""An opponent that plays to win, from its own view and with the same written orders as a person."""

from rules.core.dice import Dice
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.default_orders import written
from tests.players.diplomacy3.first import campaign, dealings, navy, treasury
from tests.players.diplomacy3.first.survey import Survey


def bot(view: View, dice: Dice) -> str:
    if not view.factions[view.me].alive:
        return written(view, dealings.plea(view))
    survey = Survey(view, dice)
    if view.turn == 0:
        return written(view, campaign.deployment(survey))
    attachments = list(treasury.attachments(survey))
    war = campaign.Campaign(survey)
    # Bills are paid in the order of the sheet, so what matters most comes first.
    return written(
        view,
        [
            *dealings.dealings(survey),
            *attachments,
            *war.orders,
            *navy.orders(survey, war.beaches),
            *treasury.reinforcements(survey, war.stations),
            *treasury.purchases(survey, war.resting, war.fares),
        ],
    )
