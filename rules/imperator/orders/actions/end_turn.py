"""I1.4: the end of a player's turn, and the end of a round."""

from rules.core.turns import Result, require, takers
from rules.imperator.model import points
from rules.imperator.model.events import TurnEnded
from rules.imperator.model.position import MOST_ENERGY, Go
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import pacts, placement


def check_end(turn: Turn, player: str) -> None:
    require(not placement.placeable(turn, player), "I4.3", "unplaced", stock=placement.to_place(turn, player))


def end(turn: Turn, player: str) -> Result:
    held = turn.players[player].held
    turn.change(player, stock=0, held={r: held.get(r, 0) for r in turn.whole_continents(player)})
    pacts.lapse(turn, player)
    turn.events.append(TurnEnded(clause="I1.4", player=player))
    playing = takers(turn.seats, turn.players)
    later = [id_ for id_ in turn.seats[turn.seats.index(player) + 1 :] if id_ in playing]
    turn.go = Go((later or playing)[0])
    if not later:
        _end_round(turn)
    return Result("I1.4")


def _end_round(turn: Turn) -> None:
    if turn.rules.game == "points" and turn.round >= turn.rules.rounds:
        points.count_points(turn)
        return
    turn.round += 1
    if turn.rules.energy:
        turn.energy = {country: min(energy + 1, MOST_ENERGY) for country, energy in turn.energy.items()}
