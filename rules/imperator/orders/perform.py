"""Carrying out one legal order. The reader rehearses a sheet with the same code that resolves it."""

from rules.core.dice import Dice
from rules.core.turns import Result
from rules.imperator.model.orders import AnyOrder, Attack, EndTurn, Move, Place, PlaceRest, Reinforce, Trade
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import battle, cards, end_turn, movement, pacts, placement

PLACING = (Reinforce, Trade, Place, PlaceRest, EndTurn)  # the first of these begins the placement


def perform(turn: Turn, player: str, order: AnyOrder, dice: Dice) -> Result:
    """An order that has passed `check`."""
    if isinstance(order, PLACING):
        placement.begin(turn, player, dice)
    match order:
        case Attack():
            return battle.attack(turn, player, order, dice)
        case Move():
            return movement.move(turn, player, order)
        case Reinforce():
            return Result("I4.1")
        case Trade():
            return cards.trade(turn, player, order)
        case Place():
            return placement.place(turn, player, order)
        case PlaceRest():
            return placement.place_rest(turn, player)
        case EndTurn():
            return end_turn.end(turn, player)
        case _:
            return pacts.negotiate(turn, player, order)


def needs_dice(turn: Turn, order: AnyOrder) -> bool:
    draws = isinstance(order, PLACING) and not placement.has_begun(turn) and turn.go.conquests > 0
    return draws or isinstance(order, Attack)
