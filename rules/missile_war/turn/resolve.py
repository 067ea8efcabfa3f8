"""The order of a turn (W5.3)."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.phase import Act, Awaiting, Resolution, Sheet
from rules.core.records import Cause, cause
from rules.missile_war.model.orders import AnyOrder
from rules.missile_war.model.position import Position
from rules.missile_war.turn import ending, fire, founding, salvos, starvation

Sheets = Mapping[str, Sheet[AnyOrder]]


def awaiting(position: Position) -> Awaiting:
    """A side that cannot fire is awaited too, or its enemy would know."""
    players = tuple(side for side, nation in position.factions.items() if nation.played and nation.alive)
    if position.turn == 0:
        return Awaiting(Cause("design_phase"), players, editor=True)
    return Awaiting(Cause("war_over") if position.over else cause("salvo_phase", turn=position.turn), players)


def resolve(position: Position, sheets: Sheets, acts: Sequence[Act], dice: Dice) -> Resolution[Position]:
    return _designs(position, sheets, dice) if position.turn == 0 else _exchange(position, sheets)


def _designs(position: Position, sheets: Sheets, dice: Dice) -> Resolution[Position]:
    log: list[Event] = []
    position = founding.found(position, sheets, log, dice)  # W5.1
    position = founding.sabotage(position, dice, log)  # W4.5
    return Resolution(position.but(turn=1), tuple(log))


def _exchange(position: Position, sheets: Sheets) -> Resolution[Position]:
    log: list[Event] = []
    fed = starvation.starve(position, log)  # W3.1
    missiles = salvos.launch(fed, sheets)  # W5.1
    missiles = salvos.intercept(fed, missiles, log)  # W5.2
    position, missiles = salvos.hit(fed, missiles, log)  # W5.3
    position = fire.spread(position, fed, log)  # W5.3
    starvation.check_supply(position, log)  # W3.1
    salvos.give_verdicts(sheets, missiles, log)
    position, outcome = ending.judge(position, log)  # W5.4
    return Resolution(position.but(turn=position.turn + 1), tuple(log), outcome=outcome)
