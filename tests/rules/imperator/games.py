from rules.core.dice import Dice
from rules.core.simulate import bot_options
from rules.imperator.model.turn import continents
from rules.imperator.ruleset import RULESET
from tests.rules.turn_games import Game, position

BOARD = RULESET.board()


def game(red, blue, green=None, *, rules=None, turn=1, rest=None, **players):
    """Each player's countries; `red_cards=...` and the like give their other keys."""
    lands = {"red": red, "blue": blue, "green": green}
    factions = {id_: {"countries": countries} for id_, countries in lands.items() if countries is not None}
    for name, value in players.items():
        id_, key = name.split("_", 1)
        factions[id_][key] = value
    return Game(RULESET, position(RULESET, factions, turn=turn, rules=rules, **rest or {}))


def dealt(players, seed="deal", **rules):
    return Game(RULESET, RULESET.setup(bot_options(RULESET, players, **rules), Dice(seed)))


def holding(*names, armies=1, but=()):
    """Whole continents."""
    return {c: armies for name in names for c in continents(BOARD)[name] if c not in but}


def hand(letters):
    """`?` is a joker."""
    return [
        {} if x == "?" else {"letter": x, "country": c}
        for x, c in zip(letters, BOARD.provinces, strict=False)
    ]
