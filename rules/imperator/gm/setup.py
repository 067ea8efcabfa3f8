"""I1: the deal."""

from itertools import cycle

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.records import Refusal
from rules.imperator.model.house_rules import HouseRules
from rules.imperator.model.position import JOKER, MOST_AT_START, STOCKS, Go, Player, Position
from rules.imperator.model.turn import Turn


def setup(options: Options, dice: Dice) -> Position:
    board, rules = options.board, options.house_rules
    assert isinstance(rules, HouseRules)
    if len(options.played) not in STOCKS or len(options.played) > len(board.provinces):
        raise Refusal("player_count")
    seats = tuple(dice.shuffle(sorted(options.played), 0, "seats"))
    players = {id_: Player(played=True) for id_ in seats}
    turn = Turn(
        Position(board=board, house_rules=rules, turn=0, factions=players, seats=seats, go=Go(seats[0]))
    )
    dealt = dict(zip(dice.shuffle(board.provinces, 0, "deal"), cycle(seats)))
    for country in board.provinces:
        turn.occupy(country, dealt[country], 1)
    for player in seats:
        _supply(turn, player)
    return turn.position()


def _supply(turn: Turn, player: str) -> None:
    """One army of the stock already stands in each country, and what would fit nowhere is lost."""
    countries = len(turn.countries(player))
    stock = min(STOCKS[len(turn.seats)], countries * MOST_AT_START) - countries
    short = countries < len(turn.countries(turn.seats[0]))
    turn.change(player, stock=max(stock, 0), cards=(JOKER,) if short else ())
