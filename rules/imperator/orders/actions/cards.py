"""I4.2 and I4.3: the deck, and trading."""

from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.turns import Result, require
from rules.imperator.model.deck import deck
from rules.imperator.model.events import CardSeen, Drew, Traded
from rules.imperator.model.orders import Trade
from rules.imperator.model.position import CARD_BONUS, JOKER, MOST_ARMIES, SETS, Card
from rules.imperator.model.turn import Turn


def draw(turn: Turn, player: str, dice: Dice) -> None:
    countries, letters = deck(turn.board, (card for p in turn.players.values() for card in p.cards))
    if not countries:
        return
    serial = turn.next_roll()
    country = countries[dice.roll(len(countries), "card", serial, "country") - 1]
    card = Card(letters[dice.roll(len(letters), "card", serial, "letter") - 1], country)
    turn.change(player, cards=(*turn.players[player].cards, card))
    gains = turn.owner.get(country) == player
    if gains:
        turn.join(country, min(CARD_BONUS, MOST_ARMIES - turn.armies[country]))
    turn.events.append(Drew(clause="I4.2", player=player, gained=country if gains else None))
    turn.events.append(CardSeen(clause="I4.2", audience=(player,), player=player, card=card))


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


def check(turn: Turn, player: str, order: Trade) -> None:
    require(order.letters in SETS, "I4.3", "no_such_set")
    require(
        order.letters in sets_in(turn.players[player].cards), "I4.3", "lacks_cards", letters=order.letters
    )


def trade(turn: Turn, player: str, order: Trade) -> Result:
    trader, armies = turn.players[player], SETS[order.letters]
    turn.change(player, cards=after_trade(trader.cards, order.letters), stock=trader.stock + armies)
    turn.events.append(Traded(clause="I4.3", player=player, letters=order.letters, armies=armies))
    return Result("I4.3")
