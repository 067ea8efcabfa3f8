"""I1.4: the start of play, the end of a player's turn, and the end of a round."""

from rules.core.dice import Dice
from rules.core.turns import Result, require, takers
from rules.imperator.events import Begun, TurnEnded
from rules.imperator.state import MOST_ENERGY, Go
from rules.imperator.steps import missions, pacts, placement, victory
from rules.imperator.table import Table


def begin_play(table: Table, dice: Dice) -> None:
    for player in table.seats:
        placement.place_rest(table, player)
        table.change(player, stock=0)
    if table.rules.game == "missions":
        missions.deal(table, dice)
    table.round, table.go = 1, Go(takers(table.seats, table.players)[0])
    table.events.append(Begun(clause="I1.4", player=table.go.player))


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
        victory.count_points(table)
        return
    table.round += 1
    if table.rules.energy:
        table.energy = {country: min(energy + 1, MOST_ENERGY) for country, energy in table.energy.items()}
