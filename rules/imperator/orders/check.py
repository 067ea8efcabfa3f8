"""Whether an order is legal now. The reader, the menus and the resolver all ask here."""

from rules.core.turns import Illegal, require
from rules.imperator.model.orders import AnyOrder, Attack, EndTurn, Move, Place, PlaceRest, Reinforce, Trade
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import battle, cards, end_turn, movement, pacts, placement


def may_act(turn: Turn, player: str) -> bool:
    return not turn.winners and (turn.go.player == player if turn.round else player in turn.seats)


def check(turn: Turn, player: str, order: AnyOrder) -> None:
    require(not turn.winners, "I5.1", "game_over")
    require(may_act(turn, player), "I1.4", "not_your_turn")
    require(turn.round or isinstance(order, Place | PlaceRest), "I1.3", "setting_up")
    match order:
        case Attack():
            battle.check(turn, player, order)
        case Move():
            movement.check(turn, player, order)
        case Reinforce():
            require(not placement.has_begun(turn), "I1.4", "reinforced")
        case Trade():
            cards.check(turn, player, order)
        case Place():
            placement.check(turn, player, order)
        case PlaceRest():
            pass
        case EndTurn():
            end_turn.check_end(turn, player)
        case _:
            pacts.check(turn, player, order)


def is_legal(turn: Turn, player: str, order: AnyOrder) -> bool:
    try:
        check(turn, player, order)
    except Illegal:
        return False
    return True
