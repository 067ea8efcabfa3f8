"""A phase: everybody's placing at the start, or one sheet of the player whose turn it is."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.core.dice import Dice
from rules.core.events import of_kind
from rules.core.phase import Act, Awaiting, Ending, Outcome, Resolution, Sheet
from rules.core.records import cause
from rules.core.turns import Result, carry_out
from rules.imperator.model.events import Begun, Ruled, TurnEnded, Won
from rules.imperator.model.orders import AnyOrder, EndTurn
from rules.imperator.model.position import World
from rules.imperator.model.turn import Table
from rules.imperator.orders.actions import placement
from rules.imperator.orders.check import check
from rules.imperator.orders.perform import perform
from rules.imperator.turn import start, victory


def awaiting(world: World) -> Awaiting:
    if world.winners:
        return Awaiting(cause("game_over"), ())
    if world.turn == 0:
        return Awaiting(cause("phase_setup"), tuple(id_ for id_ in world.seats if world.factions[id_].played))
    player = world.go.player
    name = cause(f"phase_{world.go.stage}", round=world.turn, player=player)
    return Awaiting(name, (player,), Ending.SUBMISSION, clock=f"{world.turn} {player}")


def resolve(
    world: World, sheets: Mapping[str, Sheet[AnyOrder]], acts: Sequence[Act], dice: Dice
) -> Resolution[World]:
    table = Table(world)
    # The acting player's sheet comes last, so that ending their turn lets nobody else's in.
    for player in sorted(sheets, key=lambda id_: (id_ == world.go.player, id_)):
        for verdict in carry_out(Ruled, player, sheets[player].reading, partial(_obey, table, player, dice)):
            table.events.append(verdict)
    if table.round == 0:
        start.begin_play(table, dice)
    outcome = next((Outcome(won.winners, won.cause) for won in of_kind(Won, table.events)), None)
    ends_report = any(isinstance(event, Begun | TurnEnded | Won) for event in table.events)
    return Resolution(table.world(), tuple(table.events), outcome=outcome, ends_report=ends_report)


def _obey(table: Table, player: str, dice: Dice, order: AnyOrder) -> Result:
    check(table, player, order)
    if table.round == 0:
        return perform(table, player, order, dice)
    if isinstance(order, EndTurn):
        # The last card's armies, and goals met since the deal, count before the turn passes.
        placement.begin(table, player, dice)
        _take_stock(table, player)
        return Result("I1.4") if table.winners else perform(table, player, order, dice)
    result = perform(table, player, order, dice)
    _take_stock(table, player)
    return result


def _take_stock(table: Table, player: str) -> None:
    victory.award_goals(table, player)
    victory.look_for_winner(table, player)
