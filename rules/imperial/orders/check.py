"""Whether an order is legal now. The reader, the menus and the resolver all ask here."""

from rules.core.turns import Illegal, require
from rules.imperial.model.orders import (
    AnyAction,
    AnyOrder,
    BuildArmies,
    BuildFactory,
    Buy,
    Lay,
    Move,
    Pass,
    Tax,
)
from rules.imperial.model.turn import Turn
from rules.imperial.orders.actions import bonds, building, war


def may_act(turn: Turn, investor: str) -> bool:
    return not turn.winners and (turn.player == investor if turn.round else investor in turn.seats)


def check(turn: Turn, investor: str, order: AnyOrder) -> None:
    require(not turn.winners, "M3.5", "game_over")
    require(may_act(turn, investor), "M2", "not_your_turn")
    require(isinstance(order, Lay) == (turn.round == 0), "M1.2", "laid" if turn.round else "setting_up")
    if isinstance(order, Lay):
        card = order.card
        require(
            card in turn.parties[investor].hand, "M1.2", "not_in_hand", nation=card.nation, value=card.value
        )
    elif turn.stage == "investing":
        require(isinstance(order, Buy | Pass) and not order.card, "M3.4", "investing")
        if isinstance(order, Buy):
            bonds.check_investment(turn, investor, order.bond)
    else:
        bonds.check_card(turn, investor, order.card)
        _check_action(turn, investor, order)


def _check_action(turn: Turn, investor: str, order: AnyAction) -> None:
    match order:
        case Buy():
            bonds.check_buy(turn, order)
        case Tax():
            bonds.check_tax(turn, order)
        case BuildFactory():
            building.check_factory(turn, investor, order.place)
        case BuildArmies():
            building.check_armies(turn, investor, order.places)
        case Move():
            war.check(turn, investor, order.marches)


def is_legal(turn: Turn, investor: str, order: AnyOrder) -> bool:
    try:
        check(turn, investor, order)
    except Illegal:
        return False
    return True
