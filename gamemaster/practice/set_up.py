"""A practice game's seats and set-up, worked out before anything is saved or locked."""

from typing import NamedTuple

from gamemaster.games.models import Game
from gamemaster.games.opening import first_position
from rules.core.bots import Brief
from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.lessons import Tutorial
from rules.core.phase import Ending
from rules.core.play import play

USUAL_SEATS = 4  # few enough that nobody waits long for the bots' moves


class SetUp(NamedTuple):
    seats: tuple[str, ...]
    visitor: str
    sheets: dict[str, str]  # of turn 0; none if the game has no such turn


def plan(game: Game) -> SetUp:
    ruleset, tutorial = game.ruleset, game.ruleset.tutorial or Tutorial()
    fewest, most = ruleset.players
    seats = tutorial.seats or ruleset.seats_on(game.board)[: min(max(fewest, USUAL_SEATS), most)]
    position, sheets = first_position(game, seats), {}
    for faction in ruleset.awaiting(position).factions if position.turn == 0 else ():
        view, is_bots = ruleset.view(position, Viewer(faction)), faction in tutorial.seats[1:]
        if tutorial.set_up and faction == seats[0]:
            sheets[faction] = "\n".join(ruleset.write(order, game.words) for order in tutorial.set_up(view))
        else:  # a seat that may become the visitor's is set up as well as a bot can
            brief = Brief("easy" if is_bots else "hard")
            sheets[faction] = ruleset.bot_sheet(view, Dice(f"bots {game.seed}"), brief)
    if tutorial.seats or tutorial.set_up:
        return SetUp(seats, seats[0], sheets)
    after = play(ruleset, position, sheets, (), Dice(game.seed)).position if sheets else position
    first = ruleset.awaiting(after)
    return SetUp(seats, first.factions[0] if first.ending is Ending.SUBMISSION else seats[0], sheets)
