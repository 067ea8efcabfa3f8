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
from rules.imperial.model.turn import Table
from rules.imperial.orders.actions import bonds, building, war


def may_act(table: Table, investor: str) -> bool:
    return not table.winners and (table.player == investor if table.round else investor in table.seats)


def check(table: Table, investor: str, order: AnyOrder) -> None:
    require(not table.winners, "M3.5", "game_over")
    require(may_act(table, investor), "M2", "not_your_turn")
    require(isinstance(order, Lay) == (table.round == 0), "M1.2", "laid" if table.round else "setting_up")
    if isinstance(order, Lay):
        card = order.card
        require(
            card in table.parties[investor].hand, "M1.2", "not_in_hand", nation=card.nation, value=card.value
        )
    elif table.stage == "investing":
        require(isinstance(order, Buy | Pass) and not order.card, "M3.4", "investing")
        if isinstance(order, Buy):
            bonds.check_investment(table, investor, order.bond)
    else:
        bonds.check_card(table, investor, order.card)
        _check_action(table, investor, order)


def _check_action(table: Table, investor: str, order: AnyAction) -> None:
    match order:
        case Buy():
            bonds.check_buy(table, order)
        case Tax():
            bonds.check_tax(table, order)
        case BuildFactory():
            building.check_factory(table, investor, order.place)
        case BuildArmies():
            building.check_armies(table, investor, order.places)
        case Move():
            war.check(table, investor, order.marches)


def is_legal(table: Table, investor: str, order: AnyOrder) -> bool:
    try:
        check(table, investor, order)
    except Illegal:
        return False
    return True
