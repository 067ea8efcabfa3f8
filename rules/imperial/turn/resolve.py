"""A phase: everybody's first bond, one player's turn, or one player's chance to buy a new bond."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.core.dice import Dice
from rules.core.events import of_kind
from rules.core.phase import Act, Awaiting, Ending, Outcome, Resolution, Sheet
from rules.core.records import cause
from rules.core.turns import Result, carry_out
from rules.imperial.model.events import Passed, Ruled, Won
from rules.imperial.model.orders import AnyAction, AnyOrder, BuildArmies, BuildFactory, Buy, Lay, Move, Tax
from rules.imperial.model.position import Card, Europe
from rules.imperial.model.turn import Table
from rules.imperial.orders.actions import bonds, building, war
from rules.imperial.orders.check import check
from rules.imperial.turn import first_bonds, rounds


def awaiting(europe: Europe) -> Awaiting:
    if europe.winners:
        return Awaiting(cause("game_over"), ())
    if europe.turn == 0:
        return Awaiting(
            cause("phase_setup"), tuple(id_ for id_ in europe.seats if europe.factions[id_].played)
        )
    name = cause(f"phase_{europe.stage}", round=europe.turn, player=europe.player)
    return Awaiting(
        name, (europe.player,), Ending.SUBMISSION, clock=f"{europe.turn} {europe.stage} {europe.player}"
    )


def resolve(
    europe: Europe, sheets: Mapping[str, Sheet[AnyOrder]], acts: Sequence[Act], dice: Dice
) -> Resolution[Europe]:
    table = Table(europe)
    face_down: dict[str, Card] = {}

    def obey(investor: str, order: AnyOrder) -> Result:
        check(table, investor, order)
        if isinstance(order, Lay):
            face_down[investor] = order.card
            return Result("M1.2")
        result = perform(table, investor, order, dice)
        rounds.pass_on(table)
        return result

    # The acting player's sheet comes last, so that passing the turn on lets nobody else's in.
    for investor in sorted(sheets, key=lambda id_: (id_ == europe.player, id_)):
        for verdict in carry_out(Ruled, investor, sheets[investor].reading, partial(obey, investor)):
            table.events.append(verdict)
    if europe.turn == 0:
        first_bonds.turn_up(table, face_down)
        rounds.begin_round(table)
    outcome = next((Outcome(won.winners, won.cause) for won in of_kind(Won, table.events)), None)
    ends_report = outcome is not None or table.round > europe.turn
    return Resolution(table.europe(), tuple(table.events), outcome=outcome, ends_report=ends_report)


def perform(table: Table, investor: str, order: AnyAction, dice: Dice) -> Result:
    """An order that has passed `check`."""
    investing = table.stage == "investing"
    if order.card:
        bonds.play(table, investor, order.card)
    match order:
        case Buy():
            return (bonds.invest if investing else bonds.buy)(table, investor, order)
        case Tax():
            return bonds.tax(table, order)
        case BuildFactory():
            return building.build_factory(table, order.place)
        case BuildArmies():
            return building.build_armies(table, order.places)
        case Move():
            return war.move(table, order.marches, dice)
    clause = "M3.4" if investing else "M2"
    table.events.append(Passed(clause=clause, player=investor))
    return Result(clause)
