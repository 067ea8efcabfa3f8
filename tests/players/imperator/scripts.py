"""Conquerors with one idea each."""

from rules.imperator.bot import bot
from rules.imperator.model import orders as o
from rules.imperator.model.position import MOST_DICE
from rules.imperator.model.view import turn_of
from rules.imperator.orders.actions import cards, placement
from rules.imperator.orders.check import is_legal
from rules.imperator.orders.write import as_sheet


def script(wants, stronghold):
    """Makes each attack that it `wants`, and piles its new armies on its `stronghold`."""

    def play(view, dice):
        turn, me = turn_of(view), view.me
        attacks = [o.Attack(c, foe, MOST_DICE, 1) for c in turn.countries(me) for foe in turn.enemies(c)]
        attacks = [attack for attack in attacks if wants(turn, attack) and is_legal(turn, me, attack)]
        if attacks:
            orders = [min(attacks, key=lambda attack: turn.armies[attack.target])]
        elif not view.turn:
            orders = [o.PlaceRest()]
        elif not placement.has_begun(turn):
            orders = [o.Reinforce()]
        elif sets := cards.sets_in(turn.players[me].cards):
            orders = [o.Trade(sets[0])]
        else:
            country = max(turn.countries(me), key=lambda c: stronghold(turn, c))
            armies = min(turn.players[me].stock, placement.room(turn, country))
            orders = [o.Place(armies, country)] if armies else [o.PlaceRest(), o.EndTurn()]
        return as_sheet(view, orders)

    return play


def spare(turn, attack):
    return turn.armies[attack.source] - 1 - turn.armies[attack.target]


def strongest_front(turn, country):
    return bool(turn.enemies(country)), turn.armies[country]


def flatterer(view, dice):
    """Offers every pact that it may, and otherwise plays as the bot."""
    turn, me = turn_of(view), view.me
    borders = ((c, foe) for c in turn.countries(me) for foe in turn.enemies(c))
    offers = (
        o.OfferPact(turn.owner[foe], (turn.continent_of(c), turn.continent_of(foe))) for c, foe in borders
    )
    offer = next((offer for offer in offers if is_legal(turn, me, offer)), None)
    return as_sheet(view, [offer]) if offer and view.go.stage == "placement" else bot(view, dice)


SCRIPTS = {
    "turtle": script(lambda turn, attack: spare(turn, attack) > 25, strongest_front),
    "berserker": script(lambda turn, attack: spare(turn, attack) >= 0, strongest_front),
    "collector": script(
        lambda turn, attack: spare(turn, attack) > (20 if turn.go.conquests else 0), strongest_front
    ),
    "flatterer": flatterer,
}
