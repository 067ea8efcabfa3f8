"""Cards and bonds: playing a card (M2), buying (M2.1, M3.4) and tax (M2.2)."""

from rules.core.turns import Result, require
from rules.imperial.model.events import Invested, Laid, Played, Taxed, TookControl
from rules.imperial.model.orders import Buy, Tax
from rules.imperial.model.position import Bond, Card
from rules.imperial.model.turn import Turn


def playable(turn: Turn, investor: str) -> list[Card]:
    """The hand, or for an empty one the bank's lowest cards."""
    lowest = min((card.value for card in turn.bank), default=0)
    return list(turn.parties[investor].hand) or [card for card in turn.bank if card.value == lowest]


def check_card(turn: Turn, investor: str, card: Card | None) -> None:
    cards = playable(turn, investor)
    if card is None:
        require(not cards, "M2", "card_needed")
    else:
        why = "not_in_hand" if turn.parties[investor].hand else "not_lowest"
        require(card in cards, "M2", why, nation=card.nation, value=card.value)


def play(turn: Turn, investor: str, card: Card) -> None:
    from_bank = card in turn.bank
    if not from_bank:
        turn.give_up(investor, card)
        turn.bank.append(card)
    turn.events.append(Played(clause="M2", player=investor, card=card, from_bank=from_bank))


def lay(turn: Turn, investor: str, card: Card, clause: str) -> None:
    rival = turn.controller(card.nation)
    turn.bonds.append(Bond.of(investor, card))
    turn.events.append(Laid(clause=clause, player=investor, bond=card))
    if turn.controller(card.nation) != rival:
        turn.events.append(TookControl(clause="M1.3", player=investor, nation=card.nation, rival=rival))


def check_buy(turn: Turn, order: Buy) -> None:
    bond = order.bond
    require(order.card and not order.keep, "M2.1", "buy_with_card")
    require(bond in (*turn.bank, order.card), "M2.1", "not_in_bank", nation=bond.nation, value=bond.value)
    require(order.card and bond.value <= order.card.value, "M2.1", "worth_more")


def buy(turn: Turn, investor: str, order: Buy) -> Result:
    turn.bank.remove(order.bond)
    lay(turn, investor, order.bond, "M2.1")
    return Result("M2.1")


def check_investment(turn: Turn, investor: str, bond: Card) -> None:
    require(bond in turn.bank, "M3.4", "not_in_bank", nation=bond.nation, value=bond.value)
    wealth = turn.money(investor)
    require(bond.value <= wealth, "M3.4", "cannot_pay", who=investor, has=str(wealth), cost=bond.value)


def invest(turn: Turn, investor: str, order: Buy) -> Result:
    bond = order.bond
    turn.bank.remove(bond)
    turn.credit(investor, -bond.value)
    turn.credit(bond.nation, bond.value)
    turn.events.append(Invested(clause="M3.4", player=investor, bond=bond, kept=order.keep))
    if order.keep:
        turn.change(investor, hand=tuple(sorted((*turn.parties[investor].hand, bond))))
    else:
        lay(turn, investor, bond, "M3.4")
    return Result("M3.4")


def check_tax(turn: Turn, order: Tax) -> None:
    nation = order.nation
    require(order.card is None or order.card.nation == nation, "M2.2", "other_nation", nation=nation)
    require(turn.controller(nation), "M2.2", "no_bonds", nation=nation)
    require(not turn.parties[nation].taxed, "M2.2", "taxed", nation=nation)


def tax(turn: Turn, order: Tax) -> Result:
    amount = turn.stakes(order.nation).total()
    turn.credit(order.nation, amount)
    turn.change(order.nation, taxed=True)
    turn.events.append(Taxed(clause="M2.2", nation=order.nation, amount=amount))
    return Result("M2.2")
