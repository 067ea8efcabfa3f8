"""Cards and bonds: playing a card (M2), buying (M2.1, M3.4) and tax (M2.2)."""

from rules.core.turns import Result, require
from rules.imperial.model.events import Invested, Laid, Played, Taxed, TookControl
from rules.imperial.model.orders import Buy, Tax
from rules.imperial.model.position import Bond, Card
from rules.imperial.model.turn import Table


def playable(table: Table, investor: str) -> list[Card]:
    """The hand, or for an empty one the bank's lowest cards."""
    lowest = min((card.value for card in table.bank), default=0)
    return list(table.parties[investor].hand) or [card for card in table.bank if card.value == lowest]


def check_card(table: Table, investor: str, card: Card | None) -> None:
    cards = playable(table, investor)
    if card is None:
        require(not cards, "M2", "card_needed")
    else:
        why = "not_in_hand" if table.parties[investor].hand else "not_lowest"
        require(card in cards, "M2", why, nation=card.nation, value=card.value)


def play(table: Table, investor: str, card: Card) -> None:
    from_bank = card in table.bank
    if not from_bank:
        table.give_up(investor, card)
        table.bank.append(card)
    table.events.append(Played(clause="M2", player=investor, card=card, from_bank=from_bank))


def lay(table: Table, investor: str, card: Card, clause: str) -> None:
    rival = table.controller(card.nation)
    table.bonds.append(Bond.of(investor, card))
    table.events.append(Laid(clause=clause, player=investor, bond=card))
    if table.controller(card.nation) != rival:
        table.events.append(TookControl(clause="M1.3", player=investor, nation=card.nation, rival=rival))


def check_buy(table: Table, order: Buy) -> None:
    bond = order.bond
    require(order.card and not order.keep, "M2.1", "buy_with_card")
    require(bond in (*table.bank, order.card), "M2.1", "not_in_bank", nation=bond.nation, value=bond.value)
    require(order.card and bond.value <= order.card.value, "M2.1", "worth_more")


def buy(table: Table, investor: str, order: Buy) -> Result:
    table.bank.remove(order.bond)
    lay(table, investor, order.bond, "M2.1")
    return Result("M2.1")


def check_investment(table: Table, investor: str, bond: Card) -> None:
    require(bond in table.bank, "M3.4", "not_in_bank", nation=bond.nation, value=bond.value)
    wealth = table.money(investor)
    require(bond.value <= wealth, "M3.4", "cannot_pay", who=investor, has=str(wealth), cost=bond.value)


def invest(table: Table, investor: str, order: Buy) -> Result:
    bond = order.bond
    table.bank.remove(bond)
    table.credit(investor, -bond.value)
    table.credit(bond.nation, bond.value)
    table.events.append(Invested(clause="M3.4", player=investor, bond=bond, kept=order.keep))
    if order.keep:
        table.change(investor, hand=tuple(sorted((*table.parties[investor].hand, bond))))
    else:
        lay(table, investor, bond, "M3.4")
    return Result("M3.4")


def check_tax(table: Table, order: Tax) -> None:
    nation = order.nation
    require(order.card is None or order.card.nation == nation, "M2.2", "other_nation", nation=nation)
    require(table.controller(nation), "M2.2", "no_bonds", nation=nation)
    require(not table.parties[nation].taxed, "M2.2", "taxed", nation=nation)


def tax(table: Table, order: Tax) -> Result:
    amount = table.stakes(order.nation).total()
    table.credit(order.nation, amount)
    table.change(order.nation, taxed=True)
    table.events.append(Taxed(clause="M2.2", nation=order.nation, amount=amount))
    return Result("M2.2")
