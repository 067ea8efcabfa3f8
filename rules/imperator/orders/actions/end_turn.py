"""I1.4: the end of a player's turn, and the end of a round."""

from rules.core.turns import Result, require, takers
from rules.imperator.model import points
from rules.imperator.model.events import TurnEnded
from rules.imperator.model.position import MOST_ENERGY, Go
from rules.imperator.model.turn import Table
from rules.imperator.orders.actions import pacts, placement


def check_end(table: Table, player: str) -> None:
    require(
        not placement.placeable(table, player), "I4.3", "unplaced", stock=placement.to_place(table, player)
    )


def end(table: Table, player: str) -> Result:
    held = table.players[player].held
    table.change(player, stock=0, held={r: held.get(r, 0) for r in table.whole_continents(player)})
    pacts.lapse(table, player)
    table.events.append(TurnEnded(clause="I1.4", player=player))
    playing = takers(table.seats, table.players)
    later = [id_ for id_ in table.seats[table.seats.index(player) + 1 :] if id_ in playing]
    table.go = Go((later or playing)[0])
    if not later:
        _end_round(table)
    return Result("I1.4")


def _end_round(table: Table) -> None:
    if table.rules.game == "points" and table.round >= table.rules.rounds:
        points.count_points(table)
        return
    table.round += 1
    if table.rules.energy:
        table.energy = {country: min(energy + 1, MOST_ENERGY) for country, energy in table.energy.items()}
