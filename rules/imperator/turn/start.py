"""I1.4: the start of play, once everybody has placed their armies."""

from rules.core.dice import Dice
from rules.core.turns import takers
from rules.imperator.model.events import Begun
from rules.imperator.model.position import Go
from rules.imperator.model.turn import Table
from rules.imperator.orders.actions import placement
from rules.imperator.turn import missions


def begin_play(table: Table, dice: Dice) -> None:
    for player in table.seats:
        placement.place_rest(table, player)
        table.change(player, stock=0)
    if table.rules.game == "missions":
        missions.deal(table, dice)
    table.round, table.go = 1, Go(takers(table.seats, table.players)[0])
    table.events.append(Begun(clause="I1.4", player=table.go.player))
