"""An opponent that plays to win, from its own view and with the same written orders as a person."""

from decimal import Decimal

from rules.core.bots import Bots, Brief
from rules.core.dice import Dice
from rules.diplomacy3.bot import campaign, dealings, navy, pacts, treasury
from rules.diplomacy3.bot.survey import Survey
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.orders import AnyOrder, Lend
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.default_orders import sound, written


def sheet(view: View, dice: Dice, brief: Brief) -> str:
    if not view.factions[view.me].alive:
        return written(view, dealings.plea(view))
    survey = Survey(view, dice, brief)
    return written(view, _orders(survey) if view.turn else campaign.deployment(survey))


def _orders(survey: Survey) -> list[AnyOrder]:
    """Bills are paid in the order of the sheet, so what matters most comes first."""
    deals = list(dealings.dealings(survey))
    lent = total(order.amount for order in deals if isinstance(order, Lend))
    war = campaign.Campaign(survey, lent)
    moves = [
        *treasury.attachments(survey, war.muster),
        *war.orders,
        *treasury.reinforcements(survey, war.stations, war),
    ]
    means = _at_worst(survey, lent)
    paid = sound(means, moves)
    rest = [
        *(entry.order for entry in paid),
        *navy.orders(survey, war.beaches),
        *treasury.purchases(survey, war.resting, lent + total(entry.cost for entry in paid), war),
    ]
    return [*deals, *(entry.order for entry in sound(means, rest))]


def _at_worst(survey: Survey, lent: Decimal) -> View:
    """What it asks to borrow may not come, and ground that closes makes a route dearer."""
    nations = {**survey.view.factions, survey.me: survey.nation.but(treasury=survey.nation.treasury - lent)}
    for id_ in survey.relations.players:
        if survey.me in (allows := nations[id_].allows) and survey.relations.closes(id_, survey.me):
            nations[id_] = nations[id_].but(allows=tuple(guest for guest in allows if guest != survey.me))
    return survey.view.but(factions=nations)


def bot(view: View, dice: Dice) -> str:
    return sheet(view, dice, Brief())


BOTS = Bots(sheet=sheet, answer=pacts.answer, manners=pacts.MANNERS)
