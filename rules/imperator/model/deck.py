"""I4.2: the cards that are left to draw."""

from collections import Counter
from collections.abc import Iterable

from rules.core.board import Board
from rules.imperator.model.position import LETTERS, Card, Letter


def deck(board: Board, hands: Iterable[Card]) -> tuple[list[str], list[Letter]]:
    """The countries and the letters in nobody's hand.

    They are paired only when a card is drawn, or the armies that its country gains would betray its letter.
    """
    held = list(hands)
    letters = Counter(LETTERS[i % len(LETTERS)] for i in range(len(board.provinces)))
    letters.subtract(card.letter for card in held if card.letter)
    taken = {card.country for card in held}
    return [country for country in board.provinces if country not in taken], list(letters.elements())
