"""M1: everybody's first bond is turned up."""

from collections.abc import Mapping

from rules.imperial.model.position import Card, highest
from rules.imperial.model.turn import Turn
from rules.imperial.orders.actions import bonds


def turn_up(turn: Turn, chosen: Mapping[str, Card]) -> None:
    """The higher cards are laid first, so that they win ties for control (M1.3)."""
    hands = {id_: turn.parties[id_].hand for id_ in turn.seats}
    cards = {id_: chosen.get(id_) or highest(hand) for id_, hand in hands.items() if hand}
    for investor, card in sorted(cards.items(), key=lambda pair: -pair[1].value):
        turn.give_up(investor, card)
        bonds.lay(turn, investor, card, "M1.2")
    if turn.rules.nationless_first:
        turn.seats = tuple(sorted(turn.seats, key=lambda id_: bool(turn.controlled_by(id_))))
