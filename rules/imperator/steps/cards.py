"""I4.2 and I4.3: the deck, and trading."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.core.board import Board
from rules.core.dice import Dice
from rules.core.turns import Result, require
from rules.imperator.events import CardSeen, Drew, Traded
from rules.imperator.orders import Trade
from rules.imperator.state import CARD_BONUS, JOKER, LETTERS, MOST_ARMIES, SETS, Card, Letter
from rules.imperator.table import Table


def deck(board: Board, hands: Iterable[Card]) -> tuple[list[str], list[Letter]]:
    """The countries and the letters in nobody's hand.

    They are paired only when a card is drawn, or the armies that its country gains would betray its letter.
    """
    held = list(hands)
    letters = Counter(LETTERS[i % len(LETTERS)] for i in range(len(board.provinces)))
    letters.subtract(card.letter for card in held if card.letter)
    taken = {card.country for card in held}
    return [country for country in board.provinces if country not in taken], list(letters.elements())


def draw(table: Table, player: str, dice: Dice) -> None:
    countries, letters = deck(table.board, (card for p in table.players.values() for card in p.cards))
    if not countries:
        return
    serial = table.next_roll()
    country = countries[dice.roll(len(countries), "card", serial, "country") - 1]
    card = Card(letters[dice.roll(len(letters), "card", serial, "letter") - 1], country)
    table.change(player, cards=(*table.players[player].cards, card))
    gains = table.owner.get(country) == player
    if gains:
        table.join(country, min(CARD_BONUS, MOST_ARMIES - table.armies[country]))
    table.events.append(Drew(clause="I4.2", player=player, gained=country if gains else None))
    table.events.append(CardSeen(clause="I4.2", audience=(player,), player=player, card=card))


def after_trade(hand: Sequence[Card], letters: str) -> tuple[Card, ...] | None:
    """What is left of a hand, with a joker spent only for a letter that it lacks; none if it falls short."""
    left = list(hand)
    for letter in letters:
        card = next((card for card in left if card.letter == letter), JOKER)
        if card not in left:
            return None
        left.remove(card)
    return tuple(left)


def sets_in(hand: Sequence[Card]) -> list[str]:
    """The best first."""
    return [letters for letters in SETS if after_trade(hand, letters) is not None]


def check(table: Table, player: str, order: Trade) -> None:
    require(order.letters in SETS, "I4.3", "no_such_set")
    require(
        order.letters in sets_in(table.players[player].cards), "I4.3", "lacks_cards", letters=order.letters
    )


def trade(table: Table, player: str, order: Trade) -> Result:
    trader, armies = table.players[player], SETS[order.letters]
    table.change(player, cards=after_trade(trader.cards, order.letters), stock=trader.stock + armies)
    table.events.append(Traded(clause="I4.3", player=player, letters=order.letters, armies=armies))
    return Result("I4.3")
