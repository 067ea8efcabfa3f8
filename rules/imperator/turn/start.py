"""I1.4: the start of play, once everybody has placed their armies."""

from rules.core.dice import Dice
from rules.core.turns import takers
from rules.imperator.model.events import Begun
from rules.imperator.model.position import Go
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import placement
from rules.imperator.turn import missions


def begin_play(turn: Turn, dice: Dice) -> None:
    for player in turn.seats:
        placement.place_rest(turn, player)
        turn.change(player, stock=0)
    if turn.rules.game == "missions":
        missions.deal(turn, dice)
    turn.round, turn.go = 1, Go(takers(turn.seats, turn.players)[0])
    turn.events.append(Begun(clause="I1.4", player=turn.go.player))
