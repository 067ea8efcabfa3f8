"""The computer player."""

from collections.abc import Iterator

from rules.core.bots import Bots, Brief
from rules.core.dice import Dice
from rules.imperator.bot import attacks, diplomacy, troops
from rules.imperator.bot.aims import Aims
from rules.imperator.bot.aims import Worth as Worth
from rules.imperator.model import orders as o
from rules.imperator.model.view import View
from rules.imperator.orders.actions import cards, placement
from rules.imperator.orders.check import may_act
from rules.imperator.orders.read import Rehearsal
from rules.imperator.orders.write import as_sheet
from rules.imperator.turn import missions


def sheet(view: View, dice: Dice, brief: Brief) -> str:
    """A sheet of attacks while there are good ones; then one for the rest of the turn."""
    rehearsal = Rehearsal(view)
    turn, me = rehearsal.turn, view.me
    if not may_act(turn, me):
        return ""
    aims = Aims(turn, me, dice, brief)
    if view.turn and (battles := list(attacks.chosen(aims))):
        return as_sheet(view, battles)
    orders, task = [], turn.players[me].mission
    for order in _after_the_battle(aims):
        orders.append(order)
        rehearsal.take(order)
        if rehearsal.awaits_dice or (task and missions.fulfils(turn, me, task)):
            break
    return as_sheet(view, orders)


def _after_the_battle(aims: Aims) -> Iterator[o.AnyOrder]:
    """Each order is rehearsed before the next is chosen."""
    turn = aims.turn
    if not placement.has_begun(turn):
        yield from diplomacy.pact_orders(aims)
        yield from troops.moves(aims)
        yield o.Reinforce()
    while turn.round and (sets := cards.sets_in(turn.players[aims.me].cards)):
        yield o.Trade(sets[0])
    yield from troops.placings(aims)
    if turn.round:
        yield o.EndTurn()


BOTS: Bots[View] = Bots(sheet=sheet, answer=diplomacy.answer, manners=diplomacy.MANNERS)


def bot(view: View, dice: Dice) -> str:
    return BOTS.hard(view, dice)
