"""A phase: everybody's placing at the start, or one sheet of the player whose turn it is."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.core.dice import Dice
from rules.core.events import of_kind
from rules.core.phase import Act, Awaiting, Ending, Outcome, Resolution, Sheet
from rules.core.records import cause
from rules.core.turns import Result, carry_out
from rules.imperator.model.events import Begun, TurnEnded, Verdict, Won
from rules.imperator.model.orders import AnyOrder, EndTurn
from rules.imperator.model.position import Position
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import placement
from rules.imperator.orders.check import check
from rules.imperator.orders.perform import perform
from rules.imperator.turn import start, victory


def awaiting(position: Position) -> Awaiting:
    if position.winners:
        return Awaiting(cause("game_over"), ())
    if position.turn == 0:
        return Awaiting(
            cause("phase_setup"), tuple(id_ for id_ in position.seats if position.factions[id_].played)
        )
    player = position.go.player
    name = cause(f"phase_{position.go.stage}", round=position.turn, player=player)
    return Awaiting(name, (player,), Ending.SUBMISSION, clock=f"{position.turn} {player}")


def resolve(
    position: Position, sheets: Mapping[str, Sheet[AnyOrder]], acts: Sequence[Act], dice: Dice
) -> Resolution[Position]:
    turn = Turn(position)
    # The acting player's sheet comes last, so that ending their turn lets nobody else's in.
    for player in sorted(sheets, key=lambda id_: (id_ == position.go.player, id_)):
        for verdict in carry_out(Verdict, player, sheets[player].reading, partial(_obey, turn, player, dice)):
            turn.events.append(verdict)
    if turn.round == 0:
        start.begin_play(turn, dice)
    outcome = next((Outcome(won.winners, won.cause) for won in of_kind(Won, turn.events)), None)
    ends_report = any(isinstance(event, Begun | TurnEnded | Won) for event in turn.events)
    return Resolution(turn.position(), tuple(turn.events), outcome=outcome, ends_report=ends_report)


def _obey(turn: Turn, player: str, dice: Dice, order: AnyOrder) -> Result:
    check(turn, player, order)
    if turn.round == 0:
        return perform(turn, player, order, dice)
    if isinstance(order, EndTurn):
        # The last card's armies, and goals met since the deal, count before the turn passes.
        placement.begin(turn, player, dice)
        _take_stock(turn, player)
        return Result("I1.4") if turn.winners else perform(turn, player, order, dice)
    result = perform(turn, player, order, dice)
    _take_stock(turn, player)
    return result


def _take_stock(turn: Turn, player: str) -> None:
    victory.award_goals(turn, player)
    victory.look_for_winner(turn, player)
