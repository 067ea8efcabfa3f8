"""Whether an order is legal now. The reader, the menus and the resolver all ask here."""

from rules.core.turns import Illegal, require
from rules.imperator.model.orders import AnyOrder, Attack, EndTurn, Move, Place, PlaceRest, Reinforce, Trade
from rules.imperator.model.turn import Table
from rules.imperator.orders.actions import battle, cards, end_turn, movement, pacts, placement


def may_act(table: Table, player: str) -> bool:
    return not table.winners and (table.go.player == player if table.round else player in table.seats)


def check(table: Table, player: str, order: AnyOrder) -> None:
    require(not table.winners, "I5.1", "game_over")
    require(may_act(table, player), "I1.4", "not_your_turn")
    require(table.round or isinstance(order, Place | PlaceRest), "I1.3", "setting_up")
    match order:
        case Attack():
            battle.check(table, player, order)
        case Move():
            movement.check(table, player, order)
        case Reinforce():
            require(not placement.has_begun(table), "I1.4", "reinforced")
        case Trade():
            cards.check(table, player, order)
        case Place():
            placement.check(table, player, order)
        case PlaceRest():
            pass
        case EndTurn():
            end_turn.check_end(table, player)
        case _:
            pacts.check(table, player, order)


def is_legal(table: Table, player: str, order: AnyOrder) -> bool:
    try:
        check(table, player, order)
    except Illegal:
        return False
    return True
