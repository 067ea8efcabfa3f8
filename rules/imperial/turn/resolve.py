"""A phase: everybody's first bond, one player's turn, or one player's chance to buy a new bond."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.core.dice import Dice
from rules.core.events import of_kind
from rules.core.phase import Act, Awaiting, Ending, Outcome, Resolution, Sheet
from rules.core.records import cause
from rules.core.turns import Result, carry_out
from rules.imperial.model.events import Passed, Verdict, Won
from rules.imperial.model.orders import AnyAction, AnyOrder, BuildArmies, BuildFactory, Buy, Lay, Move, Tax
from rules.imperial.model.position import Card, Position
from rules.imperial.model.turn import Turn
from rules.imperial.orders.actions import bonds, building, war
from rules.imperial.orders.check import check
from rules.imperial.turn import first_bonds, rounds


def awaiting(position: Position) -> Awaiting:
    if position.winners:
        return Awaiting(cause("game_over"), ())
    if position.turn == 0:
        return Awaiting(
            cause("phase_setup"), tuple(id_ for id_ in position.seats if position.factions[id_].played)
        )
    name = cause(f"phase_{position.stage}", round=position.turn, player=position.player)
    return Awaiting(
        name,
        (position.player,),
        Ending.SUBMISSION,
        clock=f"{position.turn} {position.stage} {position.player}",
    )


def resolve(
    position: Position, sheets: Mapping[str, Sheet[AnyOrder]], acts: Sequence[Act], dice: Dice
) -> Resolution[Position]:
    turn = Turn(position)
    face_down: dict[str, Card] = {}

    def obey(investor: str, order: AnyOrder) -> Result:
        check(turn, investor, order)
        if isinstance(order, Lay):
            face_down[investor] = order.card
            return Result("M1.2")
        result = perform(turn, investor, order, dice)
        rounds.pass_on(turn)
        return result

    # The acting player's sheet comes last, so that passing the turn on lets nobody else's in.
    for investor in sorted(sheets, key=lambda id_: (id_ == position.player, id_)):
        for verdict in carry_out(Verdict, investor, sheets[investor].reading, partial(obey, investor)):
            turn.events.append(verdict)
    if position.turn == 0:
        first_bonds.turn_up(turn, face_down)
        rounds.begin_round(turn)
    outcome = next((Outcome(won.winners, won.cause) for won in of_kind(Won, turn.events)), None)
    ends_report = outcome is not None or turn.round > position.turn
    return Resolution(turn.position(), tuple(turn.events), outcome=outcome, ends_report=ends_report)


def perform(turn: Turn, investor: str, order: AnyAction, dice: Dice) -> Result:
    """An order that has passed `check`."""
    investing = turn.stage == "investing"
    if order.card:
        bonds.play(turn, investor, order.card)
    match order:
        case Buy():
            return (bonds.invest if investing else bonds.buy)(turn, investor, order)
        case Tax():
            return bonds.tax(turn, order)
        case BuildFactory():
            return building.build_factory(turn, order.place)
        case BuildArmies():
            return building.build_armies(turn, order.places)
        case Move():
            return war.move(turn, order.marches, dice)
    clause = "M3.4" if investing else "M2"
    turn.events.append(Passed(clause=clause, player=investor))
    return Result(clause)
