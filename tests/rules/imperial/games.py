from rules.core.dice import Dice
from rules.core.simulate import bot_options
from rules.imperial.ruleset import RULESET
from tests.rules.turn_games import Game, position

BOARD = RULESET.board()
NATIONS = ["austria", "britain", "france", "germany", "italy", "russia"]


def rows(text):
    """ "france 4, italy 2" as a case file lists it."""
    return [part.split() for part in text.split(",") if part]


def game(red="", blue="", *, bonds="", wealth=(0, 0), rules=None, turn=1, rest=None, **nations):
    """The two hands, the bonds in the order laid, and the keys of any nation."""
    hands = {"red": red, "blue": blue}
    investors = {
        id_: {"hand": rows(hands[id_]), "wealth": money} for id_, money in zip(hands, wealth, strict=True)
    }
    start = position(RULESET, investors | nations, turn=turn, rules=rules, bonds=rows(bonds), **rest or {})
    return Game(RULESET, start)


def closed(**keys):
    """After a round in which both players pass."""
    return game("russia 5", "russia 6", **keys).send("play Russia 5", "play Russia 6")


def dealt(players, seed="deal"):
    return Game(RULESET, RULESET.setup(bot_options(RULESET, players), Dice(seed)))
