"""The order of a turn (W5.3)."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.phase import Act, Awaiting, Resolution, Sheet
from rules.core.records import Cause, cause
from rules.missile_war.model.orders import AnyOrder
from rules.missile_war.model.position import War
from rules.missile_war.turn import ending, fire, founding, salvos, starvation

Sheets = Mapping[str, Sheet[AnyOrder]]


def awaiting(war: War) -> Awaiting:
    """A side that cannot fire is awaited too, or its enemy would know."""
    players = tuple(side for side, nation in war.factions.items() if nation.played and nation.alive)
    if war.turn == 0:
        return Awaiting(Cause("design_phase"), players, editor=True)
    return Awaiting(Cause("war_over") if war.over else cause("salvo_phase", turn=war.turn), players)


def resolve(war: War, sheets: Sheets, acts: Sequence[Act], dice: Dice) -> Resolution[War]:
    return _designs(war, sheets, dice) if war.turn == 0 else _exchange(war, sheets)


def _designs(war: War, sheets: Sheets, dice: Dice) -> Resolution[War]:
    log: list[Event] = []
    war = founding.found(war, sheets, log)  # W5.1
    war = founding.sabotage(war, dice, log)  # W4.5
    return Resolution(war.but(turn=1), tuple(log))


def _exchange(war: War, sheets: Sheets) -> Resolution[War]:
    log: list[Event] = []
    fed = starvation.starve(war, log)  # W3.1
    missiles = salvos.launch(fed, sheets)  # W5.1
    missiles = salvos.intercept(fed, missiles, log)  # W5.2
    war, missiles = salvos.hit(fed, missiles, log)  # W5.3
    war = fire.spread(war, fed, log)  # W5.3
    starvation.check_supply(war, log)  # W3.1
    salvos.give_verdicts(sheets, missiles, log)
    war, outcome = ending.judge(war, log)  # W5.4
    return Resolution(war.but(turn=war.turn + 1), tuple(log), outcome=outcome)
